"""Questions about time: when the law allows spreading, and when the plan does it."""

from tools.fertilizer.conversation.arguments import LEGAL_NORMS, MONTHS, SHOW_PLAN
from tools.fertilizer.parser.clause import Clause, Part

_WHEN = (
    *("wanneer", "tot wanneer", "vanaf wanneer", "tot hoe lang", "hoe lang", "hoelang"),
    *("when", "until when", "from when", "till when", "how long"),
)
_MAY = ("mag", "mogen", "mag ik", "kan ik", "toegestaan", "may i", "can i", "allowed", "allowed to", "legal")
_ASKS_LEAVE = ("mag", "mogen", "mag ik", "may i", "can i")
_OF_MANURE = ("uitrijden", "uit rijden", "uit te rijden", "rijden")
_OF_MINERALS = ("strooien",)
_OF_BOTH = ("bemesten", "spread", "spreading", "fertilize", "fertilise", "fertilizing", "fertilising")
_WHAT = ("wat", "welk", "what", "which")


def read_when(clause: Clause) -> list[Part]:
    where, products, days = clause.take_where(), clause.take_products(), clause.take_all("date")
    says_when, named = clause.says(*_WHEN), clause.take("spreading_period")
    # "Mag het na 1 april?" may as well be a wish, so leave is asked only about a product on a day.
    asks_leave = clause.is_asked and clause.tokens[0].text in _ASKS_LEAVE and not clause.has("before", "after", "from")
    spreads = clause.says(*_OF_MANURE, *_OF_MINERALS, *_OF_BOTH)
    is_now = bool(days) or clause.says("nu", "al", "now", "yet", "already", "still")
    if named or (says_when and clause.says(*_MAY)) or (asks_leave and is_now and spreads):
        if not (products or spreads or named or clause.has("begin")):
            return []
        clause.take_all("question", "show", "begin", "fertilize", "allow", "done", "check", "norms", "first")
        clause.take_words("begint", "eindigt", "loopt", "starts", "ends", "open")
        return [Part(LEGAL_NORMS, {"periods_of": products or _groups(clause), **where})]

    is_whole_months = all(one.value.first != one.value.last for one in days)
    opener = clause.tokens[0]
    asks_what = says_when or opener.kind == "show" or clause.has("topic")
    asks_what |= opener.kind in ("question", "make") and opener.text.startswith(_WHAT)
    asks_what &= not clause.says(*_MAY)
    # With a place, "wanneer moet ik de mais bemesten" is answered by that field's own passes.
    if not (clause.scene.has_plan and asks_what and is_whole_months and (days or (says_when and not where))):
        return []
    if any(token.kind == "topic" and token.value != "calendar" for token in clause.tokens):
        return []
    clause.take_all(
        "question", "show", "begin", "fertilize", "plan", "happens", "topic", "first", *["and"] * (len(days) > 1)
    )
    clause.take_words("komen", "wat moet ik strooien", "wat moet ik uitrijden", "what should i spread")
    months = [MONTHS[one.value.first.month - 1] for one in days]
    return [Part(SHOW_PLAN, {"topic": "calendar", "products": products, "months": months, **where})]


def _groups(clause: Clause) -> list[str]:
    if clause.says(*_OF_MINERALS):
        return ["mineral"]
    return ["manure"] if clause.says(*_OF_MANURE) else ["manure", "mineral"]
