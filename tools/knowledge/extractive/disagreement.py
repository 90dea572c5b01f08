"""Whether two sources give different figures for what was asked."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import regex

from tools.knowledge.extractive.clauses import Clause
from tools.knowledge.extractive.excerpts import Excerpt
from tools.knowledge.search import roles

_AMOUNT = regex.compile(
    r"(?<figure>\d+(?:\.\d+)?)(?: ?(?:-|–|\p{L}\p{M}?\p{L}?) ?(?<figure>\d+(?:\.\d+)?))? ?(?<unit>[\p{L}\p{M}.]+)"
)


def disagree(question: Clause, excerpts: Sequence[Excerpt]) -> bool:
    """Two options for one pest are no disagreement, and nor are two crops' figures."""
    if not question.ids & (roles.ASKS_AN_AMOUNT | roles.ASKS_A_TIME | {"fertiliser"}) or question.of_kind(["pest"]):
        return False
    return any(
        _differ(_figures(one.best_sentence), _figures(other.best_sentence))
        for one, other in combinations(excerpts, 2)
        if one.passage.file != other.passage.file and one.passage.crops == other.passage.crops
    )


def _figures(sentence: Clause) -> dict[str, set[float]]:
    """By unit."""
    by_unit: dict[str, set[float]] = defaultdict(set)
    for amount in _AMOUNT.finditer(sentence.text):
        for unit in sentence.reworded(amount["unit"]).ids & (roles.UNITS - roles.AREA_UNITS):
            by_unit[unit].update(map(float, amount.captures("figure")))
    return by_unit


def _differ(ours: dict[str, set[float]], theirs: dict[str, set[float]]) -> bool:
    return any(not (ours[unit] <= theirs[unit] or theirs[unit] <= ours[unit]) for unit in ours.keys() & theirs.keys())
