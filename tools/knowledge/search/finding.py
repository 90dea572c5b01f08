"""One search: the best passages for a question and its other wordings."""

from collections import Counter

from state.records import Passage
from state.research import Search
from state.settings import Settings
from state.store import Store
from tools.glossary.lookup import glossary
from tools.knowledge.search.evidence import Evidence
from tools.knowledge.search.index import Index
from tools.knowledge.search.question import read_question
from tools.knowledge.search.relevance import candidates, chances
from tools.knowledge.search.shelves import operator_index, starter_index
from tools.spec import Request

MOST_PASSAGES = 8
# So that a long book does not crowd out a leaflet.
_MOST_FROM_A_FILE = 3
_MOST_FROM_STARTER = 3


def shelves(request: Request) -> list[Index]:
    """The operator's library, then the starter library if it is switched on."""
    if request.documents is None:
        return []
    own = operator_index(request.documents, request.reference)
    if not request.settings.starter_library:
        return [own]
    return [own, starter_index(request.documents.cache_folder, request.reference)]


def search_library(search: Search, request: Request) -> list[Passage]:
    """The best first. The starter library gets a few places at most."""
    found = [_search_index(search, index, request) for index in shelves(request) if index.passage_count]
    kept = [one for passages in found[:1] for one in passages] + [
        one for passages in found[1:] for one in passages[:_MOST_FROM_STARTER]
    ]
    return sorted(kept, key=lambda passage: -passage.match)[:MOST_PASSAGES]


def search_text(store: Store, settings: Settings, text: str) -> list[Passage]:
    """Outside any conversation. The passages have passed no label check."""
    request = Request(
        text, "en", [], store.files.content, reference=store.reference.get, documents=store.documents, settings=settings
    )
    return search_library(Search(question=text[:1000]), request)


def _search_index(search: Search, index: Index, request: Request) -> list[Passage]:
    words, home = glossary(request.reference), [request.field_memory.region] if request.field_memory.region else []
    scored: list[tuple[float, int]] = []
    for text in dict.fromkeys((search.question, *search.wordings)):
        evidence = Evidence(read_question(text, index, request.reference), index, words, home)
        sentences = candidates(evidence)
        scored += zip(chances(evidence, sentences).tolist(), sentences.tolist(), strict=True)
    passages: dict[int, Passage] = {}
    by_document: Counter[int] = Counter()
    for chance, sentence in sorted(scored, key=lambda pair: -pair[0]):
        number = int(index.passage_of[sentence])
        document = int(index.document_of[number])
        if number not in passages and by_document[document] < _MOST_FROM_A_FILE:
            by_document[document] += 1
            found = {"match": round(chance, 3), "focus": index.span(sentence)[0]}
            passages[number] = index.passage(number).model_copy(update=found)
            if len(passages) == MOST_PASSAGES:
                break
    return list(passages.values())
