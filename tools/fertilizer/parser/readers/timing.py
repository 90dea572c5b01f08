"""The first and last day that a clause allows."""

from datetime import timedelta

from tools.fertilizer.parser.clause import Arguments, Clause, Unreadable
from tools.fertilizer.parser.dates import Days, month_day
from tools.fertilizer.parser.tokens import Token

_RELATIONS = ("before", "after", "from", "until", "up_to_and_including")
_DAY = timedelta(days=1)


def take_window(clause: Clause, *, negated: bool) -> list[Arguments]:
    """A not_before wish, a not_after wish or both, still without their products and place."""
    dates = clause.take_all("date")
    if len(dates) == 1:
        return _from_one(clause, dates[0], negated=negated)
    if len(dates) != 2:
        raise Unreadable
    relations = [token.kind for token in clause.take_all("between", *_RELATIONS)]
    clause.take("and")
    first, last = dates[0].value.first, dates[1].value.last
    if negated and relations == ["before", "after"] and first < last:
        clause.take("or")
    elif negated or first > last or not set(relations[:1]) <= {"between", "from", "after"} or not relations:
        raise Unreadable
    elif relations[1:] in (["before"], ["until"]):
        last = dates[1].value.first
    return [{"kind": "not_before", "date": month_day(first)}, {"kind": "not_after", "date": month_day(last)}]


def _from_one(clause: Clause, token: Token, *, negated: bool) -> list[Arguments]:
    days: Days = token.value
    relations = {one.kind for one in clause.take_all(*_RELATIONS)}
    starts = clause.take("begin")
    if starts and starts.text in ("wacht", "wachten", "wait"):
        negated = not negated
    elif starts and not relations and not negated:
        relations = {"from"}
    elif starts and negated != (relations <= {"before", "until"}):
        # "Voor 1 april beginnen" sets no last day.
        raise Unreadable
    if negated and not relations and clause.says("stop met", "stop", "stop using"):
        relations = {"after"}
    if not relations and not negated:
        return [
            {"kind": "not_before", "date": month_day(days.first)},
            {"kind": "not_after", "date": month_day(days.last)},
        ]
    if len(relations) != 1:
        raise Unreadable
    whole_month = days.first != days.last
    kind, day = {
        ("before", True): ("not_before", days.first),
        ("until", True): ("not_before", days.first),
        ("up_to_and_including", True): ("not_before", days.last + _DAY),
        ("after", True): ("not_after", days.last),
        ("from", True): ("not_after", days.first - _DAY),
        ("before", False): ("not_after", days.first - _DAY * whole_month),
        ("until", False): ("not_after", days.first - _DAY * whole_month),
        ("up_to_and_including", False): ("not_after", days.last),
        ("after", False): ("not_before", days.last + _DAY * whole_month),
        ("from", False): ("not_before", days.first),
    }[relations.pop(), negated]
    if day.year != days.first.year:
        raise Unreadable
    return [{"kind": kind, "date": month_day(day)}]
