"""One application that has been made, or that the user wants checked."""

from tools.fertilizer.conversation.arguments import CHECK_PLAN, UPDATE_FARM
from tools.fertilizer.parser.clause import Clause, Part, Unreadable, where_of
from tools.fertilizer.parser.dates import month_day
from tools.fertilizer.parser.readers.rates import is_per_hectare, take_dose
from tools.fertilizer.parser.readers.wishes import take_place


def read_pass(clause: Clause) -> list[Part]:
    setting = clause.setting
    if not clause.has("amount", "number") or clause.has("at_most", "at_least", "above", "below"):
        return []
    earlier = setting.last("applied") or setting.last("applications")
    told = bool(clause.take_all("done")) and not clause.has("modal")
    nearby = any(token.kind == "done" for token in setting.sentence) and not clause.has("modal", "use")
    asks_leave = clause.is_asked and clause.tokens[0].kind == "modal" and not clause.says("je", "u", "you")
    if not (told or nearby or setting.asks_check or asks_leave):
        return []
    dose = take_dose(clause, earlier and {**earlier, "products": [earlier["product"]]})
    if len(products := dose.pop("products", [])) != 1:
        return []
    where = take_place(clause) or ({} if clause.has("whole") else where_of(earlier))
    if not (where or clause.has("whole")):
        raise Unreadable
    one = {**dose, "product": products[0], **where}
    one["per_hectare"] = is_per_hectare(clause, {**dose, "products": products}, placed=True)
    if (day := clause.take("date")) and day.value.first == day.value.last:
        one["date"] = month_day(day.value.first)
    elif day and not told:
        raise Unreadable
    if method := clause.take("method"):
        one["method"] = method.value
    clause.take("fertilize")
    if (told or nearby) and clause.is_asked:
        raise Unreadable
    if told or nearby:
        # In "op 1 is al 25 kuub uitgereden, 200 kg KAS op 3", the second may be a wish.
        if not (told or setting.link in ("and", "") or day or products[0] == earlier.get("product")):
            raise Unreadable
        return [Part(UPDATE_FARM, {"applied": [one]})]
    clause.take_all("check", "plan", "own", "question", "condition", "norms", "or", "exactly")
    clause.take_words("allowed", "toegestaan", "is ok", "is okay")
    if clause.left:
        raise Unreadable
    return [Part(CHECK_PLAN, {"applications": [one]})]
