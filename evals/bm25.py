"""The baseline for search: BM25 over 200-word passages every 150 words, with no stemming, glossary or file names."""

import regex
from rank_bm25 import BM25Okapi

from evals.corpus import Page
from state.statements import Citation

_WORDS, _STEP = 200, 150


def _tokens(text: str) -> list[str]:
    return regex.findall(r"[\p{L}\p{M}\d]+", text.lower())


class PlainBM25:
    def __init__(self, pages: dict[Page, str]) -> None:
        self._passages = [
            Citation(file=file, page=page, quote=" ".join(words[start : start + _WORDS]))
            for (file, page), text in pages.items()
            for words in [text.split()]
            for start in range(0, len(words), _STEP)
        ]
        self._index = BM25Okapi([_tokens(passage.quote) for passage in self._passages])

    def top(self, question: str, count: int) -> list[Citation]:
        scores = self._index.get_scores(_tokens(question))
        return [self._passages[number] for number in scores.argsort()[::-1][:count] if scores[number] > 0]
