"""The chance that a sentence answers a question: a logistic model of its evidence, fitted by evals/fit_relevance.py.

Unlike a BM25 score, it means the same for every question, and so also says when to decline.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np

from tools.knowledge.search.evidence import Evidence, Sentences
from tools.knowledge.search.index import Numbers
from tools.knowledge.search.nearness import Scores

WEIGHTS = Path(__file__).with_name("weights.json")
_WEAKEST_CANDIDATE = 0.15
# Set, not fitted: the harm is greater than the labels can tell.
_OTHER_PEST = 3
_SENTENCES_CONSIDERED, _FROM_A_PASSAGE, _FROM_A_DOCUMENT = 600, 3, 30


def candidates(evidence: Evidence) -> Sentences:
    """The roughly best sentences, of which a long book gets no more than its share."""
    rough, index = evidence.rough_scores, evidence.index
    found = np.flatnonzero(rough >= _WEAKEST_CANDIDATE)
    best = found[np.argsort(-rough[found], kind="stable")[:_SENTENCES_CONSIDERED]]
    best = best[_rank_within(index.passage_of[best]) < _FROM_A_PASSAGE]
    return best[_rank_within(index.document_of[index.passage_of[best]]) < _FROM_A_DOCUMENT]


def _rank_within(groups: Numbers) -> Sentences:
    """For each item, how many of its group come before it."""
    return np.asarray(np.tril(groups[:, None] == groups[None, :], -1).sum(axis=1))


def chances(evidence: Evidence, sentences: Sentences) -> Scores:
    weights = _weights()
    odds = weights["bias"] + sum(weights[name] * values for name, values in evidence.features(sentences).items())
    odds -= _OTHER_PEST * evidence.about_something_else(sentences)
    return np.asarray(1 / (1 + np.exp(-odds)), np.float32)


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))
