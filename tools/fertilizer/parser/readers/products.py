"""What a user states about a product: its stock, its price, and whose it is."""

from tools.fertilizer.parser.clause import Arguments, Clause, Part, Unreadable
from tools.fertilizer.parser.readers.facts import stated
from tools.fertilizer.parser.tokens import PLACES


def read_product_facts(clause: Clause) -> list[Part]:
    earlier = clause.setting.last("products")
    facts = _take_stock(clause, follows="stock" in earlier) | _take_price(clause)
    products = clause.take_products()
    if products and (facts or clause.has("be")) and clause.take("own"):
        facts["own_manure"] = bool(facts) or not clause.take("not")
        clause.take_all("cows")
        if clause.take_products() not in ([], ["manure"]):
            return []
    if products in ([], ["manure"]) and (clause.has("store") or facts.get("stock_unit") == "m3"):
        products = ["slurry"]
    elif not products and earlier and not facts.keys() & earlier.keys():
        products = [earlier["product"]]
    is_available = clause.says("beschikbaar", "available") and clause.take("stock")
    if not (facts or is_available) or not products or (len(products) > 1 and facts.get("stock")):
        return []
    return stated(products=[{"product": name, **facts} for name in products])


def _take_stock(clause: Clause, *, follows: bool) -> Arguments:
    has_none = clause.has("stock") or (clause.has("have") and not clause.has("modal", "use"))
    if clause.take("sold_out") or (has_none and clause.take("not")):
        clause.take_all("any_more", "stock")
        return {"stock": 0, "stock_unit": "kg"}
    is_held = clause.has("stock", "store", "have") or clause.says("ligt", "zit", "staat", "over") or follows
    # "Er is 1500 kuub drijfmest", but not "er is 25 kuub uitgereden".
    is_held |= (
        (clause.says("er") or clause.says("there")) and clause.has("be") and not clause.has("use", "modal", *PLACES)
    )
    token = clause.take("amount") if is_held and not clause.says("gebruik", "use", "gebruiken") else None
    if not token:
        return {}
    clause.take_all("stock", "store", "total", "only", "becomes")
    return {} if token.value.per_hectare else {"stock": token.value.value, "stock_unit": token.value.unit}


def _take_price(clause: Clause) -> Arguments:
    token = clause.take("money")
    if not token:
        return {}
    clause.take_all("price", "becomes")
    clause.take_words("duurder", "goedkoper", "inmiddels", "al")
    money = token.value
    is_paid = bool(clause.take("paid") or (clause.says("toe") and clause.take("allow")))
    if not money.per or (clause.says("krijg", "krijgen", "get") and not is_paid):
        raise Unreadable
    return {
        "price_eur": -abs(money.euros) if is_paid else money.euros,
        "price_per": money.per,
        "price_per_amount": money.per_amount,
    }
