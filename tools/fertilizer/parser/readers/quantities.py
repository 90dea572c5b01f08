"""Wishes about how much: a dose, stock to use first, or a budget."""

from itertools import pairwise

from tools.fertilizer.parser.clause import Arguments, Clause, Part, Unreadable, where_of
from tools.fertilizer.parser.readers.rates import is_per_hectare, take_dose
from tools.fertilizer.parser.readers.timing import take_window
from tools.fertilizer.parser.readers.wishes import take_passive, take_place, wished
from tools.fertilizer.parser.tokens import PLACES
from tools.fertilizer.wishes import AMOUNT_KINDS


def take_bound(clause: Clause) -> str:
    """at_most, at_least, exactly, or nothing where the clause does not say."""
    if side := clause.take("above", "below"):
        return "at_most" if (side.kind == "above") == bool(clause.take("not")) else "at_least"
    bounds = {token.kind for token in clause.take_all(*AMOUNT_KINDS)}
    if len(bounds) > 1:
        raise Unreadable
    return bounds.pop() if bounds else ""


def read_dose(clause: Clause) -> list[Part]:
    if not clause.has("amount", "number", "span"):
        return []
    earlier, span = clause.setting.last_wish, clause.take("span")
    bound = "at_most" if span else take_bound(clause)
    dose = take_dose(clause, earlier if earlier.get("kind") != "avoid" else {}, span)
    if not dose:
        return []
    take_passive(clause)
    clause.take("fertilize")
    clause.take("becomes")
    # "Verlaag naar 150 kg" states the new rate, and "verlaag met 50 kg" does not.
    if any(one.text in ("naar", "to") and other.kind in ("amount", "number") for one, other in pairwise(clause.tokens)):
        clause.take("reduce", "raise")
    where = take_place(clause) or _earlier_place(clause, dose)
    placed = bool(where) or clause.has("whole")
    bound = bound or _earlier_bound(clause, dose, placed=clause.has("whole", *PLACES))
    per_hectare = is_per_hectare(clause, dose, placed=placed)
    # A bare "200 kg KAS" may be a rate for some field, a stock or an order.
    is_bare = not placed and "per_hectare" not in dose and (per_hectare or not clause.has("use"))
    reports = clause.has("have") and not clause.has("modal", "use")
    if not bound and (is_bare or reports or clause.says("nog", "still", "zeker")):
        return []
    wish = {**dose, "kind": bound or "exactly", "per_hectare": per_hectare, **where}
    if span:
        return wished(wish | {"kind": "at_least", "amount": span.value.lowest}, wish)
    if wish["kind"] != "exactly" or not dose.get("products"):
        # "Max 30 kuub voor 1 april" limits a period, which no wish can.
        return wished(wish)
    extras = take_window(clause, negated=False) if clause.has("date") else []
    extras += [{"kind": "method", "method": method.value}] if (method := clause.take("method")) else []
    return wished(wish, *({**extra, "products": dose["products"], **where} for extra in extras))


def _earlier_place(clause: Clause, dose: Arguments) -> Arguments:
    earlier = clause.setting.last_wish
    if earlier.get("kind") not in AMOUNT_KINDS or not where_of(earlier) or clause.has("whole", "total"):
        return {}
    if not clause.has("product", "nutrient"):
        return where_of(earlier)
    if is_per_hectare(clause, dose, placed=False):
        # After "max 120 kg N op mais", a second rate may be for the maize or for the farm.
        raise Unreadable
    return {}


def _earlier_bound(clause: Clause, dose: Arguments, *, placed: bool) -> str:
    """In "max 120 kg N op mais en 250 op gras", the second is a limit too."""
    earlier = clause.setting.last_wish
    if earlier.get("kind") not in ("at_most", "at_least") or clause.has("use"):
        return ""
    alike = (dose.get("nutrient") and earlier.get("nutrient")) or dose.get("products") == earlier.get("products")
    return str(earlier["kind"]) if alike or not placed else ""


def read_use_first(clause: Clause) -> list[Part]:
    cues = clause.take_all("first", "use_up")
    stored = clause.take_all("store")
    clause.take_words("up")
    if not cues and not (clause.says("op") and clause.tokens[-1].text == "op" and clause.has("modal", "make")):
        return []
    clause.take_all("stock", "off", "own", "make", "becomes")
    take_passive(clause)
    wish: Arguments = {"kind": "use_first"}
    if token := clause.take("amount"):
        if token.value.per_hectare:
            return []
        wish |= {"amount": token.value.value, "unit": token.value.unit}
    products, where = clause.take_products(), clause.take_where()
    if (stored or wish.get("unit") == "m3") and products in ([], ["manure"]):
        products = ["slurry"]
    elif not products and (earlier := clause.setting.last("products")):
        products = [earlier["product"]]
    elif not products and clause.has("stock"):
        products = [one.id for one in clause.scene.products if one.stock_kg]
    if where and not (stored or clause.has("stock")):
        # "Eerst 25 kuub op perceel 3" tells the order of the work.
        raise Unreadable
    return wished({**wish, "products": products, **where}) if products else []


def read_budget(clause: Clause) -> list[Part]:
    named, bound = clause.take_all("budget"), take_bound(clause)
    token = clause.take("money") or (clause.take("number") if named or clause.has("price") else None)
    if not token or bound not in ("", "at_most") or not (named or bound):
        return []
    if token.kind == "money" and token.value.per:
        return []
    clause.take_all("price", "total", "plan", "fertilize", "stock", "becomes")
    euros = token.value.euros if token.kind == "money" else token.value
    wish = {"kind": "budget", "amount": euros, "per_hectare": bool(clause.take("per_hectare"))}
    return wished({**wish, "products": clause.take_products(), **clause.take_where()})
