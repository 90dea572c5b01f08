"""An inverted index of sentences, with the headings and subjects around them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain
from pathlib import PurePath
from typing import Any, Literal

import numpy as np
import regex
from numpy.typing import NDArray

from state.records import Passage
from state.store.documents import Document, Section
from state.untrusted import clean, clean_name
from tools.glossary.entries import Kind
from tools.glossary.spelling import consonant_key, sound_key
from tools.knowledge.search.sentences import sentence_spans
from tools.knowledge.search.subjects import document_subjects, ids_of, section_subjects
from tools.knowledge.search.terms import Analyser, entry_term, within_term

# Where a term stands. The first lists sentences; the others list passages.
Place = Literal["sentence", "heading", "outer", "columns", "title", "subject"]
Numbers = NDArray[np.int32]
_SUBJECTS: tuple[Kind, ...] = ("crop", "region", "scheme")
_FEWEST_CONSONANTS = 4
_LONG_SENTENCE = 220


@dataclass(frozen=True)
class Index:
    """Plain arrays, so that it is stored and loaded without running any code."""

    arrays: Mapping[str, NDArray[Any]]

    @property
    def passage_count(self) -> int:
        return len(self.arrays["document_of"])

    @property
    def passage_of(self) -> Numbers:
        """By sentence."""
        return self.arrays["passage_of"]

    @property
    def document_of(self) -> Numbers:
        """By passage."""
        return self.arrays["document_of"]

    @cached_property
    def _words(self) -> dict[str, Any]:
        return dict(json.loads(self.arrays["words"].tobytes()))

    @property
    def stems(self) -> dict[str, str]:
        """Every word in the library, with its stem."""
        return self._words["stems"]  # type: ignore[no-any-return]

    def holding(self, place: Place, term: str) -> Numbers:
        number, starts = self._words["terms"].get(f"{place} {term}"), self.arrays["starts"]
        return self.arrays["items"][slice(0) if number is None else slice(starts[number], starts[number + 1])]

    def sounding_like(self, word: str, *, loosely: bool) -> list[str]:
        """The stems of words that are this one in another script or romanisation; `loosely`, whatever their vowels."""
        keys = [key for key in _sound_keys(word) if loosely or key[0] != "-"]
        return [stem for key in keys for stem in self._words["sounds"].get(key, [])]

    def passage(self, number: int) -> Passage:
        start, end = self.arrays["passage_starts"][number : number + 2]
        return Passage.model_validate_json(self.arrays["passages"][start:end].tobytes())

    @cached_property
    def lengths(self) -> Numbers:
        """By sentence, in characters."""
        return np.diff(self.arrays["spans"]).ravel()

    @cached_property
    def document_sizes(self) -> NDArray[np.intp]:
        """By passage: how many passages its document has."""
        return np.bincount(self.document_of)[self.document_of]

    @cached_property
    def brevity(self) -> NDArray[np.float32]:
        """By sentence: below 1 for one so long that it holds many words by chance."""
        return (np.minimum(_LONG_SENTENCE / self.lengths, 1) ** 0.25).astype(np.float32)

    @cached_property
    def continues(self) -> NDArray[np.float32]:
        """For each sentence but the first: 1 if it is in the passage of the one before."""
        return np.equal(self.passage_of[1:], self.passage_of[:-1]).astype(np.float32)

    def span(self, sentence: int) -> tuple[int, int]:
        start, end = self.arrays["spans"][sentence]
        return int(start), int(end)


def build_index(documents: Iterable[tuple[Document, list[Section]]], analyser: Analyser) -> Index:
    builder = _Builder(analyser)
    for number, (document, sections) in enumerate(documents):
        builder.add(number, document, sections)
    return builder.index()


class _Builder:
    def __init__(self, analyser: Analyser) -> None:
        self._analyser = analyser
        self._items: dict[str, list[int]] = defaultdict(list)
        self._passages: list[bytes] = []
        self._document_of: list[int] = []
        self._passage_of: list[int] = []
        self._spans: list[tuple[int, int]] = []

    def add(self, number: int, document: Document, sections: list[Section]) -> None:
        glossary, first = self._analyser.glossary, len(self._passages)
        # "In" lets a file name open with a state's initials.
        name = "in " + regex.sub(r"[\W_]+|(?<=\p{Ll})(?=\p{Lu})", " ", PurePath(document.name).stem)
        title_terms, in_name = self._analyser.analyse(f"{name}\n{document.title}", document.language)
        sections = [one for one in sections if one.text not in one.headings]
        labels = {text for section in sections for text in (*section.headings, section.columns)}
        analysed = {text: self._analyser.analyse(text, document.language) for text in labels}
        file, cleaned = clean_name(document.name), {text: clean(text) for text in labels}
        texts, by_section = [clean(section.text) for section in sections], []
        for passage, (section, text) in enumerate(zip(sections, texts, strict=True), first):
            mentions = [one for heading in section.headings for one in analysed[heading][1]]
            for start, end in sentence_spans(text, table=bool(section.columns)):
                terms, found = self._analyser.analyse(text[start:end], document.language)
                self._post("sentence", terms, len(self._spans))
                self._spans.append((start, end))
                self._passage_of.append(passage)
                mentions += found
            by_section.append(mentions)
            self._post("title", title_terms, passage)
            self._post("columns", analysed[section.columns][0], passage)
            self._post("heading", {term for one in section.headings[-1:] for term in analysed[one][0]}, passage)
            self._post("outer", {term for one in section.headings[:-1] for term in analysed[one][0]}, passage)

        about = {kind: document_subjects(glossary, kind, in_name, by_section) for kind in _SUBJECTS}
        if document.region or ((about["scheme"] or document.origin == "starter") and not ids_of(in_name, "region")):
            # A scheme's guidelines name states in their examples only, and the starter library in its sources.
            about["region"] = [document.region] if document.region else []
        for passage, (section, text) in enumerate(zip(sections, texts, strict=True), first):
            by_heading = [analysed[heading][1] for heading in section.headings]
            own = {kind: section_subjects(glossary, kind, about[kind], by_heading) for kind in _SUBJECTS}
            subjects = list(chain.from_iterable(own.values()))
            above = {within_term(each) for one in subjects for each in glossary.broader(one)}
            self._post("subject", {*map(entry_term, subjects), *above, *(kind for kind in own if own[kind])}, passage)
            stored = Passage(
                file=file,
                page=section.page,
                text=text,
                headings=[cleaned[heading][:300] for heading in section.headings],
                columns=cleaned[section.columns],
                crops=own["crop"],
                regions=own["region"],
                origin=document.origin,
            )
            self._passages.append(stored.model_dump_json(exclude_defaults=True).encode())
            self._document_of.append(number)

    def _post(self, place: Place, terms: set[str], item: int) -> None:
        for term in terms:
            self._items[f"{place} {term}"].append(item)

    def index(self) -> Index:
        sounds = defaultdict(set)
        for word, stem in self._analyser.stems.items():
            for key in _sound_keys(word):
                sounds[key].add(stem)
        words = {
            "terms": {term: number for number, term in enumerate(self._items)},
            "stems": self._analyser.stems,
            "sounds": {key: sorted(stems) for key, stems in sounds.items()},
        }
        numbers = {
            "items": list(chain.from_iterable(self._items.values())),
            "starts": [0, *accumulate(map(len, self._items.values()))],
            "passage_starts": [0, *accumulate(map(len, self._passages))],
            "document_of": self._document_of,
            "passage_of": self._passage_of,
        }
        arrays: dict[str, NDArray[Any]] = {name: np.array(values, np.int32) for name, values in numbers.items()}
        arrays["spans"] = np.array(self._spans, np.int32)
        arrays["words"] = np.frombuffer(json.dumps(words).encode(), np.uint8)
        arrays["passages"] = np.frombuffer(b"".join(self._passages), np.uint8)
        return Index(arrays)


def _sound_keys(word: str) -> list[str]:
    if len(word) < 4 or word[0].isdigit():
        return []
    sound, consonants = sound_key(word), consonant_key(word)
    return [sound] * (len(sound) > 2) + [f"-{consonants}"] * (len(consonants) >= _FEWEST_CONSONANTS)
