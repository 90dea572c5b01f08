"""An inverted index of sentences, with the headings and subjects around them."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from state.records import Passage
from tools.glossary.spelling import consonant_key, sound_key

# Where a term stands. The first lists sentences; the others list passages.
Place = Literal["sentence", "heading", "outer", "columns", "title", "subject"]
Numbers = NDArray[np.int32]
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
    def words(self) -> dict[str, Any]:
        """`terms`, each with its number; `stems`, by word; and `sounds`, the stems by sound key."""
        return dict(json.loads(self.arrays["words"].tobytes()))

    @property
    def stems(self) -> dict[str, str]:
        """Every word in the library, with its stem."""
        return self.words["stems"]  # type: ignore[no-any-return]

    def holding(self, place: Place, term: str) -> Numbers:
        number, starts = self.words["terms"].get(f"{place} {term}"), self.arrays["starts"]
        return self.arrays["items"][slice(0) if number is None else slice(starts[number], starts[number + 1])]

    def sounding_like(self, word: str, *, loosely: bool) -> list[str]:
        """The stems of words that are this one in another script or romanisation; `loosely`, whatever their vowels."""
        keys = [key for key in sound_keys(word) if loosely or key[0] != "-"]
        return [stem for key in keys for stem in self.words["sounds"].get(key, [])]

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


def sound_keys(word: str) -> list[str]:
    if len(word) < 4 or word[0].isdigit():
        return []
    sound, consonants = sound_key(word), consonant_key(word)
    return [sound] * (len(sound) > 2) + [f"-{consonants}"] * (len(consonants) >= _FEWEST_CONSONANTS)


def packed(words: dict[str, Any], passages: bytes, **numbers: ArrayLike) -> Index:
    arrays: dict[str, NDArray[Any]] = {name: np.asarray(values, np.int32) for name, values in numbers.items()}
    texts = {"words": json.dumps(words).encode(), "passages": passages}
    return Index(arrays | {name: np.frombuffer(text, np.uint8) for name, text in texts.items()})


def merged(parts: Sequence[Index]) -> Index:
    """One index from those of single documents, so that a new document costs only its own."""
    terms: dict[str, int] = {}
    stems: dict[str, str] = {}
    sounds: dict[str, set[str]] = defaultdict(set)
    columns: dict[str, list[NDArray[Any]]] = defaultdict(lambda: [np.zeros(0, np.int32)])
    sentences = passages = 0
    for number, part in enumerate(parts):
        own, counts = part.words["terms"], np.diff(part.arrays["starts"])
        columns["terms"].append(np.repeat([terms.setdefault(term, len(terms)) for term in own], counts))
        offsets = np.repeat([sentences if term.startswith("sentence ") else passages for term in own], counts)
        columns["items"].append(part.arrays["items"] + offsets)
        columns["passage_of"].append(part.passage_of + passages)
        columns["document_of"].append(part.document_of + number)
        columns["sizes"].append(np.diff(part.arrays["passage_starts"]))
        columns["spans"].append(part.arrays["spans"].ravel())
        stems |= part.words["stems"]
        for key, alike in part.words["sounds"].items():
            sounds[key].update(alike)
        sentences, passages = sentences + len(part.passage_of), passages + part.passage_count
    owners, sizes = (np.concatenate(columns[name]).astype(np.int32) for name in ("terms", "sizes"))
    return packed(
        {"terms": terms, "stems": stems, "sounds": {key: sorted(alike) for key, alike in sounds.items()}},
        b"".join(part.arrays["passages"].tobytes() for part in parts),
        items=np.concatenate(columns["items"])[np.argsort(owners, kind="stable")],
        starts=np.append(0, np.cumsum(np.bincount(owners))),
        passage_starts=np.append(0, np.cumsum(sizes)),
        document_of=np.concatenate(columns["document_of"]),
        passage_of=np.concatenate(columns["passage_of"]),
        spans=np.concatenate(columns["spans"]).reshape(-1, 2),
    )
