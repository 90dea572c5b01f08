"""Short follow-ups that change the last wish."""

from tools.fertilizer.conversation.arguments import MAKE_PLAN
from tools.fertilizer.parser.clause import Arguments, Clause, Part
from tools.fertilizer.parser.dates import month_day
from tools.fertilizer.parser.standing import places
from tools.fertilizer.parser.tokens import Token
from tools.fertilizer.wishes import Wish


def read_new_value(clause: Clause) -> list[Part]:
    """As in "maak er 150 van"."""
    if not (clause.take("make_it") and clause.scene.wishes) or clause.setting.previous_parts:
        return []
    last, token = clause.scene.wishes[-1], clause.take("number", "amount", "money", "date")
    change = _change(last, token) if token else {}
    return [Part(MAKE_PLAN, {"wishes": [last.model_dump(exclude_defaults=True) | change]})] if change else []


def _change(wish: Wish, token: Token) -> Arguments:
    value = token.value
    match token.kind:
        case "date" if wish.date and value.first == value.last:
            return {"date": month_day(value.first)}
        case "number" if wish.amount is not None:
            return {"amount": value}
        case "amount" if value.unit == wish.unit and (wish.per_hectare or not value.per_hectare):
            return {"amount": value.value}
        case "money" if wish.kind == "budget" and not value.per:
            return {"amount": value.euros}
    return {}


def read_other_place(clause: Clause) -> list[Part]:
    """A correction, "ik bedoelde perceel 8", moves the wish. "Hetzelfde voor perceel 8" repeats it."""
    cue, where, scene = clause.take("mean", "same"), clause.take_where(), clause.scene
    if not (cue and where and scene.wishes) or clause.setting.previous_parts:
        return []
    *earlier, last = (wish.model_dump(exclude_defaults=True) for wish in scene.wishes)
    # Of several wishes about that place, all may be meant or only one.
    if len(places(last, scene)) != 1 or any(places(one, scene) == places(last, scene) for one in earlier):
        return []
    if cue.kind == "same" and last["kind"] == "only_on_these_fields":
        return []
    moved: Arguments = {**last, "fields": [], "crops": [], **where}
    return [Part(MAKE_PLAN, {"wishes": [moved], "drop_wishes": [len(scene.wishes)] * (cue.kind == "mean")})]
