"""One search: the best passages for a question and its other wordings."""

from collections import Counter

import numpy as np

from state.records import Passage
from state.research import Search
from tools.glossary.lookup import glossary
from tools.knowledge.search.index import Index
from tools.knowledge.search.question import read_question
from tools.knowledge.search.ranking import score_sentences
from tools.knowledge.search.shelves import operator_index, starter_index
from tools.spec import Request

MOST_PASSAGES = 8
# So that a long book does not crowd out a leaflet.
_MOST_FROM_A_FILE = 3
_MOST_FROM_STARTER = 3
_SENTENCES_CONSIDERED = 400
_WEAKEST_MATCH = 0.2


def shelves(request: Request) -> list[Index]:
    """The operator's library, then the starter library if it is switched on."""
    if request.documents is None:
        return []
    own = operator_index(request.documents, request.reference)
    return [own, *([starter_index(request.documents.cache_folder, request.reference)] * request.starter_library)]


def search_library(search: Search, request: Request) -> list[Passage]:
    """The best first. The starter library gets a few places at most."""
    found = [_search_index(search, index, request) for index in shelves(request) if index.passage_count]
    kept = [one for passages in found[:1] for one in passages] + [
        one for passages in found[1:] for one in passages[:_MOST_FROM_STARTER]
    ]
    return sorted(kept, key=lambda passage: -passage.match)[:MOST_PASSAGES]


def _search_index(search: Search, index: Index, request: Request) -> list[Passage]:
    words, home = glossary(request.reference), [request.field_memory.region] if request.field_memory.region else []
    asked = [read_question(text, index, request.reference) for text in (search.question, *search.wordings)]
    scores = np.max([score_sentences(question, index, words, home) for question in asked], axis=0)
    candidates = np.flatnonzero(scores >= _WEAKEST_MATCH)
    best = candidates[np.argsort(-scores[candidates], kind="stable")[:_SENTENCES_CONSIDERED]]
    passages: dict[int, Passage] = {}
    by_document: Counter[int] = Counter()
    for sentence in best:
        number = int(index.passage_of[sentence])
        document = int(index.document_of[number])
        if number not in passages and by_document[document] < _MOST_FROM_A_FILE:
            by_document[document] += 1
            found = {"match": round(float(scores[sentence]), 3), "focus": index.span(sentence)[0]}
            passages[number] = index.passage(number).model_copy(update=found)
            if len(passages) == MOST_PASSAGES:
                break
    return list(passages.values())
