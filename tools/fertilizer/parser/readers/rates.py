"""An amount of a product or a nutrient, and whether it is meant per hectare."""

from tools.fertilizer.catalogue import handling
from tools.fertilizer.parser.clause import Arguments, Clause, Unreadable
from tools.fertilizer.parser.standing import meant_products
from tools.fertilizer.parser.tokens import Amount, Token

_HIGHEST_NUTRIENT_KG_HA = 500
_LOWEST_NUTRIENT_TOTAL_KG = 1000
# As multiples of the most that one pass can spread. In between, either reading is possible.
_HIGHEST_RATE, _LOWEST_TOTAL = 2, 3


def take_dose(clause: Clause, earlier: Arguments, span: Token | None = None) -> Arguments:
    """Amount, unit, products and nutrient. What a clause leaves unsaid comes from the dose before it."""
    token = span or clause.take("amount") or clause.take("number")
    if not token or token.value is None:
        return {}
    amount = token.value if token.kind != "number" else Amount(token.value, None)
    products, nutrient = clause.take_products(), clause.take("nutrient")
    if products and nutrient:
        # "60 kg N als KAS" is of the nutrient. In "200 kg KAS voor de stikstof" it is not.
        if clause.beside(token, 1) != "nutrient":
            raise Unreadable
        clause.take("as", "off")
    dose: Arguments = {
        "amount": amount.value,
        "unit": amount.unit,
        "products": products,
        "nutrient": nutrient and nutrient.value,
    }
    if not (products or nutrient) and earlier.get("unit") and amount.unit in (None, earlier["unit"]):
        dose |= {key: earlier.get(key) for key in ("unit", "products", "nutrient")}
    elif amount.unit == "m3" and products in ([], ["manure"]):
        dose["products"] = ["slurry"]
    elif not (products or nutrient):
        dose["products"] = earlier.get("products")
    if not dose["unit"]:
        units = {handling(one).unit.removesuffix("/ha") for one in meant_products(dose["products"] or [], clause.scene)}
        dose["unit"] = "kg" if nutrient else units.pop() if len(units) == 1 else None
    if not dose["unit"] or not (dose["products"] or dose["nutrient"]):
        raise Unreadable
    per_hectare, total = bool(clause.take("per_hectare")) or amount.per_hectare, bool(clause.take("total"))
    stated = {"per_hectare": per_hectare} if per_hectare or total else {}
    return {key: value for key, value in dose.items() if value or key == "amount"} | stated


def is_per_hectare(clause: Clause, dose: Arguments, *, placed: bool) -> bool:
    if "per_hectare" in dose:
        return bool(dose["per_hectare"])
    amount, unit = dose["amount"], dose["unit"]
    if dose.get("nutrient"):
        if _HIGHEST_NUTRIENT_KG_HA < amount < _LOWEST_NUTRIENT_TOTAL_KG:
            raise Unreadable
        return bool(amount <= _HIGHEST_NUTRIENT_KG_HA)
    kg = amount * (1000 if unit in ("t", "m3") else 1)
    spread = [handling(one) for one in meant_products(dose["products"] or [], clause.scene)]
    usual = [one for one in spread if one.unit == f"{unit}/ha"] or spread
    passes = kg / max((one.max_kg_ha for one in usual), default=kg or 1)
    # Nobody gives a rate of granules in tonnes, and a few tonnes of anything may be all that a farm wants to buy.
    doubtful = unit == "t" and not placed
    if passes <= _HIGHEST_RATE and not doubtful:
        return True
    if passes >= _LOWEST_TOTAL and not clause.says("overal", "everywhere", "elk perceel", "each field", "every field"):
        return False
    raise Unreadable
