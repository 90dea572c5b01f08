"""How near to each sentence a term stands: in it, beside it, or in the headings over it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.knowledge.search.index import Index, Place

Scores = NDArray[np.float32]
# Against 1 for the sentence itself.
OVER_IT: dict[Place, float] = {"heading": 1, "title": 1, "subject": 1, "columns": 0.85, "outer": 0.8}
_SENTENCE_BEFORE, _SENTENCE_AFTER, SAME_PASSAGE = 0.65, 0.55, 0.45
# A passage that comes back to a term this often is about it.
_REPEATS = 3


class Nearness(NamedTuple):
    # By sentence: it stands in the sentence itself, or that and how near.
    own: Scores
    strength: Scores
    # By passage: it stands in the heading or title, and that or the passage keeps coming back to it.
    headed: Scores
    aboutness: Scores


def nearness(terms: Mapping[str, float], index: Index, places: Iterable[Place] = OVER_IT) -> Nearness:
    """For the best of some alternative terms, each with how well it would do."""
    passage_of = index.passage_of
    own = np.zeros(len(passage_of), np.float32)
    around, headed = np.zeros((2, index.passage_count), np.float32)
    for term, fit in sorted(terms.items(), key=lambda pair: pair[1]):
        sentences = index.holding("sentence", term)
        own[sentences] = fit * index.brevity[sentences]
        raise_to(around, passage_of[sentences], fit * SAME_PASSAGE)
        headed[index.holding("heading", term)] = headed[index.holding("title", term)] = fit
        for place in places:
            raise_to(around, index.holding(place, term), fit * OVER_IT[place])
    strength = np.maximum(own, around[passage_of])
    np.maximum(strength[1:], own[:-1] * index.continues * np.float32(_SENTENCE_BEFORE), out=strength[1:])
    np.maximum(strength[:-1], own[1:] * index.continues * np.float32(_SENTENCE_AFTER), out=strength[:-1])
    repeats = np.bincount(passage_of[own > _SENTENCE_AFTER], minlength=index.passage_count) - 1
    aboutness = np.maximum(headed, np.clip(repeats / _REPEATS, 0, 0.9)).astype(np.float32)
    return Nearness(own, strength, headed, aboutness)


def raise_to(values: Scores, where: NDArray[np.int32], least: float) -> None:
    values[where] = np.maximum(values[where], least)
