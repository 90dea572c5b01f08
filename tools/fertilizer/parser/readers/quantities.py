"""Clauses about how much: a dose as a wish, as the user's own plan or as already spread; stock to use first; a budget."""

from tools.fertilizer.conversation.arguments import CHECK_PLAN, UPDATE_FARM
from tools.fertilizer.parser.clause import Arguments, Clause, Part, Unreadable, where_of
from tools.fertilizer.parser.dates import month_day
from tools.fertilizer.parser.readers.rates import is_per_hectare, take_dose
from tools.fertilizer.parser.readers.timing import take_window
from tools.fertilizer.parser.readers.wishes import take_passive, take_place, wished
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
    if not clause.has("amount", "number"):
        return []
    earlier = clause.setting.last_wish
    bound = take_bound(clause)
    dose = take_dose(clause, earlier if earlier.get("kind") != "avoid" or where_of(earlier) else {})
    if not dose:
        return []
    take_passive(clause)
    clause.take("fertilize")
    clause.take("becomes")
    where = take_place(clause)
    if not bound and earlier.get("kind") in ("at_most", "at_least") and not clause.has("use"):
        # In "max 120 kg N op mais en 250 op gras", the second is a limit too.
        alike = bool(dose.get("nutrient") and earlier.get("nutrient")) or dose.get("products") == earlier.get(
            "products"
        )
        bound = earlier["kind"] if alike or not where else ""
    placed = bool(where) or clause.has("whole")
    if not placed and where_of(earlier) and clause.setting.link != "comma":
        if earlier["kind"] in AMOUNT_KINDS:
            raise Unreadable
    if not placed and where_of(earlier) and earlier["kind"] in AMOUNT_KINDS and not clause.has("product", "nutrient"):
        where, placed = where_of(earlier), True
    per_hectare = is_per_hectare(clause, dose, placed=placed)
    if not bound and not placed and (per_hectare or not clause.has("use")) and "per_hectare" not in dose:
        # A bare "200 kg KAS" may be a rate for some field, a stock or an order.
        return []
    if not bound and clause.has("have") and not clause.has("modal", "use"):
        return []
    wish = {**dose, "kind": bound or "exactly", "per_hectare": per_hectare, **where}
    subject = {"products": dose.get("products", []), **where}
    extras = []
    if wish["kind"] == "exactly" and subject["products"]:
        extras += take_window(clause, negated=False) if clause.has("date") else []
    if subject["products"] and wish["kind"] == "exactly" and (method := clause.take("method")):
        extras.append({"kind": "method", "method": method.value})
    return wished(wish, *(extra | subject for extra in extras))


def read_pass(clause: Clause) -> list[Part]:
    """One application that has been made, or that the user wants checked."""
    setting = clause.setting
    if not clause.has("amount", "number") or clause.has(*AMOUNT_KINDS[:2], "above", "below"):
        return []
    earlier = _earlier_pass(clause)
    told = bool(clause.take_all("done")) and not clause.has("modal")
    nearby = any(token.kind == "done" for token in setting.sentence) and not clause.has("modal", "use")
    if not (told or nearby or setting.asks_check):
        return []
    dose = take_dose(clause, earlier and {**earlier, "products": [earlier["product"]]})
    if len(products := dose.pop("products", [])) != 1:
        return []
    where = take_place(clause) or ({} if clause.has("whole") else where_of(earlier))
    if not (where or clause.has("whole")):
        return []
    one = {**dose, "product": products[0], **where}
    one["per_hectare"] = is_per_hectare(clause, {**dose, "products": products}, placed=True)
    if (day := clause.take("date")) and day.value.first == day.value.last:
        one["date"] = month_day(day.value.first)
    elif day and not told:
        raise Unreadable
    if method := clause.take("method"):
        one["method"] = method.value
    clause.take("fertilize")
    if told or nearby:
        follows = setting.link in ("and", "") or day or products[0] == earlier.get("product")
        if not (told or follows):
            raise Unreadable
        return [Part(UPDATE_FARM, {"applied": [one]})]
    clause.take_all("check", "plan", "own", "question", "condition", "norms", "question_mark", "or", "exactly")
    return [Part(CHECK_PLAN, {"applications": [one]})]


def _earlier_pass(clause: Clause) -> Arguments:
    passes = [
        one
        for part in clause.setting.previous_parts
        for key in ("applied", "applications")
        for one in part.arguments.get(key, [])
    ]
    return passes[-1] if passes else {}


def read_use_first(clause: Clause) -> list[Part]:
    cues = clause.take_all("first", "use_up")
    stored = clause.take_all("store")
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
    elif not products and (
        earlier := [one for part in clause.setting.previous_parts for one in part.arguments.get("products", [])]
    ):
        products = [earlier[-1]["product"]]
    elif not products and clause.has("stock"):
        products = [one.id for one in clause.scene.products if one.stock_kg]
    if where and not (stored or clause.has("stock", "use_up")):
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
