"""Whether two sources give different figures for what was asked."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import regex

from tools.knowledge.clauses import Clause
from tools.knowledge.extractive.excerpts import Excerpt
from tools.knowledge.search import roles
from tools.labels.amounts import ACRE_HA

_PER_AREA = {"kilogram", "gram_weight", "quintal", "tonne", "litre", "millilitre", "bag"}
_ROUNDING = 0.04
_AMOUNT = regex.compile(
    r"(?<figure>\d+(?:\.\d+)?)(?: ?(?:-|–|\p{L}\p{M}?\p{L}?) ?(?<figure>\d+(?:\.\d+)?))? ?(?<unit>[\p{L}\p{M}.]+)"
)


def disagree(question: Clause, excerpts: Sequence[Excerpt]) -> bool:
    """Two options for one pest are no disagreement, and nor are two crops' figures."""
    if not question.ids & (roles.ASKS_AN_AMOUNT | roles.ASKS_A_TIME | {"fertiliser"}) or question.of_kind(["pest"]):
        return False
    return any(
        _differ(_figures(one.best_sentence), _figures(other.best_sentence)) or _in_other_months(one, other)
        for one, other in combinations(excerpts, 2)
        if one.passage.file != other.passage.file and one.passage.crops == other.passage.crops
    )


def _in_other_months(one: Excerpt, other: Excerpt) -> bool:
    ours, theirs = ([each.id for each in it.best_sentence.mentions if each.id in roles.MONTHS] for it in (one, other))
    return bool(ours and theirs) and ours[0] != theirs[0]


def _figures(sentence: Clause) -> dict[str, set[float]]:
    """By unit, and per hectare."""
    by_unit: dict[str, set[float]] = defaultdict(set)
    for amount in _AMOUNT.finditer(sentence.text):
        for unit in sentence.reworded(amount["unit"]).ids & (roles.UNITS - roles.AREA_UNITS):
            by_unit[unit].update(map(float, amount.captures("figure")))
    if sentence.ids & roles.AREA_UNITS == {"acre"}:
        for unit in by_unit.keys() & _PER_AREA:
            by_unit[unit] = {figure / ACRE_HA for figure in by_unit[unit]}
    return by_unit


def _differ(ours: dict[str, set[float]], theirs: dict[str, set[float]]) -> bool:
    return any(
        not _within(ours[unit], theirs[unit]) and not _within(theirs[unit], ours[unit])
        for unit in ours.keys() & theirs.keys()
    )


def _within(some: set[float], others: set[float]) -> bool:
    return all(any(math.isclose(one, other, rel_tol=_ROUNDING) for other in others) for one in some)
