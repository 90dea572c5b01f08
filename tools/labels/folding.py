"""A text in one spelling, with the way back to the text as it was given."""

import unicodedata
from dataclasses import dataclass
from functools import cache

import regex

from tools.language.words import fold

_LOOK_ALIKES = str.maketrans("аеорсухіѕјкмнтвԁӏαεορικντυχı—⁄", "aeopcyxisjkmhtbdlaeopikvtuxi-/")
# Hindi typists end an abbreviation with a zero: ई0सी0.
_ZERO_AS_STOP = regex.compile(r"(?<=[\p{Devanagari}--\d])0(?!\d|\.\d)|॰", regex.V1)


@dataclass(frozen=True)
class Folded:
    original: str
    text: str
    # For each folded character, and for the end, its place in the original.
    places: list[int]

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.places[start], max(self.places[end], self.places[end - 1] + 1)

    def as_written(self, start: int, end: int) -> str:
        return self.original[slice(*self.span(start, end))]


def folded(text: str) -> Folded:
    letters = [_folded_letter(letter) for letter in text]
    places = [place for place, letter in enumerate(letters) for _ in letter]
    return Folded(text, _ZERO_AS_STOP.sub(".", "".join(letters)), [*places, len(text)])


@cache
def _folded_letter(letter: str) -> str:
    if unicodedata.category(letter) == "Cf" or "\u0300" <= letter <= "\u036f":
        return ""
    # Decomposed, so that a vowel sign typed in two parts equals the one typed whole.
    return unicodedata.normalize("NFD", fold(letter)).translate(_LOOK_ALIKES)
