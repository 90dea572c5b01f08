"""Which product a word or a few words spell, by their letters or by their sound."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import regex
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from state.store.reference import ReadReference, ReferenceTable
from tools.glossary.spelling import romanised
from tools.labels.figures import built_in, loaded
from tools.labels.folding import folded
from tools.labels.rows import BanRow, BrandRow, FertiliserRow, IngredientRow, LabelRow
from tools.labels.vocabulary import listed

Kind = Literal["pesticide", "biological", "fertiliser", "unknown"]
_SOUNDS = [
    (regex.compile(pattern), sound)
    for pattern, sound in (
        ("ph", "f"), ("c(?=[eiy])", "s"), ("[cq]", "k"), ("x", "ks"), ("[zj]", "s"), ("y|ee", "i"), ("w", "v"),
        ("oo", "u"), ("h", ""), (r"(.)\1+", r"\1"), ("e$", ""),
    )
]  # fmt: skip
# Tamil has one letter for each of these groups.
_UNVOICED = str.maketrans("gdbf", "ktpp")
_TAMIL = regex.compile(r"\p{Tamil}")
_DIGITS_AS_LETTERS = str.maketrans("01345", "oieas")
_SHORTEST_INSIDE_A_WORD = 8
_MOST_CACHED = 1 << 16


@dataclass(frozen=True)
class Product:
    """The ingredients of a mixture are joined by " + "."""

    ingredient: str
    kind: Kind
    formulation: str = ""
    brand: str = ""
    ordinary_word: bool = False


@dataclass(frozen=True)
class Match:
    product: Product
    # The letters that agree, less those that do not: of two matches that overlap, the higher wins.
    score: float
    exact: bool = False


def letters_of(text: str) -> str:
    return regex.sub(r"[^\p{L}\p{M}\d]", "", folded(text).text)


def parts_of(ingredient: str) -> list[str]:
    return [part.strip() for part in ingredient.split("+")]


@lru_cache(maxsize=_MOST_CACHED)
def _sound(letters: str) -> str:
    key = letters if letters.isascii() else romanised(unicodedata.normalize("NFC", letters)).replace("ch", "s")
    for pattern, sound in _SOUNDS:
        key = pattern.sub(sound, key)
    return key


def _consonants(sound: str) -> str:
    return regex.sub(r"[aeiouv]", "", sound).replace("m", "n")


def _slips(length: int, steps: tuple[int, ...]) -> int:
    """-1 for a word too short to go by its sound at all."""
    return sum(length >= step for step in steps) - 1


class Names:
    def __init__(self, spellings: Iterable[tuple[str, Product]]) -> None:
        self._exact = {letters_of(spelling): product for spelling, product in spellings}
        latin = {name: one for name, one in self._exact.items() if name.isascii() and name.isalpha() and len(name) > 4}
        self._by_sound = {_sound(name): one for name, one in latin.items() if not one.ordinary_word}
        self._sounds = list(self._by_sound)
        self._consonants = [_consonants(sound) for sound in self._sounds]
        self._unvoiced = [one.translate(_UNVOICED) for one in self._consonants]
        self._long = [one for one in self._sounds if len(one) >= _SHORTEST_INSIDE_A_WORD]
        self.match = lru_cache(maxsize=_MOST_CACHED)(self._match)

    def exactly(self, name: str) -> Product | None:
        return self._exact.get(letters_of(name))

    def _match(self, letters: str, words: int, beside_a_dose: bool) -> Match | None:
        """`letters` are those of `words` words, run together. Beside a dose, a worse spelling will do."""
        stems = [letters] if letters.isascii() else [letters, *_stems(letters)]
        for stem in stems:
            if product := self._exact.get(stem):
                return Match(product, len(_sound(stem)) + 1, exact=True)
        if letters in listed("ordinary") and not beside_a_dose:
            return None
        if letters.isascii():
            return self._misspelt(letters, words, beside_a_dose)
        found = (self._transliterated(stem, words, beside_a_dose) for stem in stems)
        return max(filter(None, found), key=lambda one: one.score, default=None)

    def _misspelt(self, letters: str, words: int, beside_a_dose: bool) -> Match | None:
        if not letters.isalpha() and (words > 1 or not letters[0].isalpha()):
            return None
        sound = _sound(letters.translate(_DIGITS_AS_LETTERS))
        steps = (4, 6, 8, 10) if beside_a_dose else (5, 7, 9, 13)
        slips = _slips(len(sound), steps if words == 1 else (8, 10, 13) if beside_a_dose else (8, 11, 16))
        if slips < 0:
            return None
        for name, distance, _ in process.extract(sound, self._sounds, scorer=OSA.distance, score_cutoff=slips):
            product = self._by_sound[name]
            # Brands and fertilisers lie closer to ordinary words than chemical names do.
            allowed = slips - (bool(product.brand) or product.kind == "fertiliser")
            if distance <= allowed and (distance < 2 or name[0] == sound[0]):
                return Match(product, len(name) - 2 * distance)
        inside = [name for name in self._long if name in sound] if words == 1 else []
        pesticides = [name for name in inside if self._by_sound[name].kind == "pesticide"]
        return Match(self._by_sound[name], len(name) - 1) if (name := max(pesticides, key=len, default="")) else None

    def _transliterated(self, letters: str, words: int, beside_a_dose: bool) -> Match | None:
        """Vowels are anyone's guess in another script, so the consonants choose and the vowels only confirm."""
        table = _UNVOICED if _TAMIL.search(letters) else {}
        sound = _sound(letters).translate(table)
        consonants = _consonants(sound)
        steps = ((3, 5, 8) if beside_a_dose else (4, 6, 9)) if words == 1 else (6, 9, 12)
        slips = _slips(len(consonants), steps)
        if slips < 0 or any(map(str.isdigit, letters)):
            return None
        known, best = self._unvoiced if table else self._consonants, None
        for _, distance, index in process.extract(consonants, known, scorer=OSA.distance, score_cutoff=slips):
            name = self._sounds[index]
            likeness = fuzz.ratio(sound, name.translate(table)) / 100
            needed = (0.8 if len(consonants) < 5 else 0.64) + 0.06 * bool(distance) - 0.06 * beside_a_dose
            score = len(name) * (likeness + 1) / 2 - 2 * distance
            if likeness >= needed and (best is None or score > best.score):
                best = Match(self._by_sound[name], score)
        return best


def _stems(letters: str) -> list[str]:
    """Without an ending, which may have taken the place of the name's last sign."""
    stems = [letters.removesuffix(ending) for ending in listed("endings") if letters.endswith(ending)]
    # In each Indic block the virama stands at the same place.
    return [one for stem in stems if stem for one in (stem, stem + chr(ord(stem[-1]) & ~0x7F | 0x4D))]


def names(reference: ReadReference) -> Names:
    return _with_tables(reference("labels"), reference("bans"), reference("brands"))


@lru_cache(maxsize=4)
def _with_tables(labels: ReferenceTable | None, bans: ReferenceTable | None, brands: ReferenceTable | None) -> Names:
    spellings: dict[str, Product] = {}
    for fertiliser in built_in("fertilisers", FertiliserRow):
        product = Product(fertiliser.product, "fertiliser")
        spellings |= dict.fromkeys(map(letters_of, [fertiliser.product, *fertiliser.also_written]), product)
    for row in built_in("ingredients", IngredientRow):
        spellings |= dict.fromkeys(
            map(letters_of, [row.ingredient, *row.also_written]), Product(row.ingredient, row.kind)
        )
    all_brands = [*built_in("brands", BrandRow), *loaded(brands, BrandRow)]
    rows: list[BanRow | LabelRow | BrandRow] = [*built_in("bans", BanRow), *loaded(bans, BanRow)]
    rows += [*loaded(labels, LabelRow), *all_brands]
    for part in (part for one in rows for part in parts_of(one.ingredient)):
        spellings.setdefault(letters_of(part), Product(part, "pesticide"))
    ingredients = dict(spellings)
    for brand in all_brands:
        parts = [ingredients[letters_of(part)] for part in parts_of(brand.ingredient)]
        kind = "pesticide" if any(part.kind == "pesticide" for part in parts) else parts[0].kind
        ingredient = " + ".join(part.ingredient for part in parts)
        product = Product(ingredient, kind, brand.formulation, brand.brand, brand.ordinary_word)
        spellings |= dict.fromkeys(map(letters_of, [brand.brand, *brand.also_written]), product)
    # No brand can give an ingredient's name another meaning.
    return Names((spellings | ingredients).items())
