"""Which product a word or a few words spell, by their letters or by their sound."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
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
from tools.labels.vocabulary import is_plain_word, listed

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
# The lengths from which no, one, two and three letters may be wrong, by (several words, beside a dose).
_SLIPS_FROM_LENGTH = {
    (False, False): (6, 7, 10, 14),
    (False, True): (4, 5, 8, 10),
    (True, False): (9, 11, 16),
    (True, True): (8, 9, 13),
}
_LIKENESS_BY_CONSONANTS = {2: 1.0, 3: 0.9, 4: 0.87, 5: 0.72}
_LEAST_LIKENESS = 0.62
_LIKENESS_A_DOUBT = 0.06
# The lengths of a banned name from which no, one and two letters may be wrong beside a word of advice.
_SUSPECT_BY_LETTERS = (5, 6, 8)
_SUSPECT_BY_SOUND = (6, 7, 9)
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


@lru_cache(maxsize=_MOST_CACHED)
def _consonants(sound: str) -> str:
    return regex.sub(r"[aeiouv]", "", sound).replace("m", "n")


def _slips(length: int, steps: tuple[int, ...]) -> int:
    """-1 for a word too short to go by its sound at all."""
    return sum(length >= step for step in steps) - 1


@lru_cache(maxsize=_MOST_CACHED)
def _opening(letters: str) -> str:
    return _consonants(_sound(letters)).translate(_UNVOICED)[:3]


class Names:
    def __init__(self, spellings: Iterable[tuple[str, Product]], bans: Sequence[BanRow]) -> None:
        self._exact = {letters_of(spelling): product for spelling, product in spellings}
        latin = {name: one for name, one in self._exact.items() if name.isascii() and name.isalpha() and len(name) > 4}
        self._by_sound = {_sound(name): one for name, one in latin.items() if not one.ordinary_word}
        self._sounds = list(self._by_sound)
        self._consonants = [_consonants(sound) for sound in self._sounds]
        self._unvoiced = [one.translate(_UNVOICED) for one in self._consonants]
        chemicals = (name for name, one in self._by_sound.items() if one.kind == "pesticide")
        self._long = [name for name in chemicals if len(name) >= _SHORTEST_INSIDE_A_WORD]
        self._starts = {name[:length] for name in self._exact for length in range(1, len(name))}
        self._openings = {one[:length] for one in self._unvoiced for length in range(4)}
        self.match = lru_cache(maxsize=_MOST_CACHED)(self._match)
        self._listed = {ban.ingredient for ban in bans}
        self._banned = {ban.ingredient for ban in bans if ban.standing != "restricted"}
        self._spelt = {name: one for name, one in self._exact.items() if not one.ordinary_word}
        self._sounded = {_sound(name): one for name, one in self._spelt.items()}
        self.suspect = lru_cache(maxsize=_MOST_CACHED)(self._suspect)

    def is_banned(self, product: Product) -> bool:
        return not self._banned.isdisjoint(parts_of(product.ingredient))

    def _is_listed(self, product: Product) -> bool:
        return not self._listed.isdisjoint(parts_of(product.ingredient))

    def _suspect(self, letters: str) -> Match | None:
        """The banned or restricted product that these letters spell badly, if they are nearer to no other."""
        if is_plain_word(letters) or letters in listed("salt") or letters.endswith(listed("ordinary_endings")):
            return None
        usual = self.match(letters, 1, False)
        if usual and not usual.product.ordinary_word and not letters.isascii():
            return replace(usual, score=usual.score - 1) if self._is_listed(usual.product) else None
        for key, known, steps in (
            (letters, self._spelt, _SUSPECT_BY_LETTERS),
            (_sound(letters), self._sounded, _SUSPECT_BY_SOUND),
        ):
            near = process.extract(key, list(known), scorer=OSA.distance, score_cutoff=len(steps) - 1)
            for name, distance, _ in near:
                product = known[name]
                # A letter of an Indian script may be a whole syllable.
                doubts = bool(product.brand) + (not letters.isascii())
                if self._is_listed(product) and distance == near[0][1] <= _slips(len(name), steps) - doubts:
                    return Match(product, len(_sound(name)) - 2 * distance - 1)
        return None

    def exactly(self, name: str) -> Product | None:
        return self._exact.get(letters_of(name))

    def could_begin(self, letters: str) -> bool:
        """Whether it is worth trying these letters with the next word."""
        if letters in self._starts:
            return True
        return not is_plain_word(letters) and not letters[-1].isdigit() and _opening(letters) in self._openings

    def _match(self, letters: str, words: int, beside_a_dose: bool) -> Match | None:
        """`letters` are those of `words` words, run together. Beside a dose, a worse spelling will do."""
        stems = [letters, *_stems(letters)]
        for stem in stems:
            if (product := self._exact.get(stem)) and (stem == letters or len(stem) > 2):
                return Match(product, len(_sound(stem)) + 1, exact=True)
        if is_plain_word(letters):
            return None
        if letters.isascii():
            return self._misspelt(letters, words, beside_a_dose)
        if letters.endswith(listed("ordinary_endings")):
            return None
        found = (self._transliterated(stem, words, beside_a_dose) for stem in stems)
        return max(filter(None, found), key=lambda one: one.score, default=None)

    def _misspelt(self, letters: str, words: int, beside_a_dose: bool) -> Match | None:
        if not letters.isalpha() and (words > 1 or not letters[0].isalpha()):
            return None
        sound = _sound(letters.translate(_DIGITS_AS_LETTERS))
        steps = _SLIPS_FROM_LENGTH[words > 1, beside_a_dose]
        # "Formation" is one letter from formothion.
        if letters.endswith(listed("ordinary_endings")):
            return self._nearest(sound, steps[:1])
        return self._nearest(sound, steps) or (self._run_together(sound) if words == 1 else None)

    def _nearest(self, sound: str, steps: tuple[int, ...]) -> Match | None:
        most, found = _slips(len(sound), steps), []
        near = process.extract(sound, self._sounds, scorer=OSA.distance, score_cutoff=most) if most >= 0 else []
        for name, distance, _ in near:
            product = self._by_sound[name]
            # Brands, fertilisers and organisms lie closer to ordinary words than chemical names do.
            allowed = _slips(min(len(sound), len(name)), steps) - (bool(product.brand) or product.kind != "pesticide")
            long_enough = distance == 0 and len(name) > 5
            if (distance <= allowed or long_enough) and (distance < 2 or name[0] == sound[0]):
                found.append(Match(product, len(name) - 2 * distance))
        return max(found, key=lambda one: one.score, default=None)

    def _run_together(self, sound: str) -> Match | None:
        """A name inside a longer word. If the rest is a name too, they are a mixture."""
        name = max((one for one in self._long if one in sound), key=len, default="")
        if not name:
            return None
        before, _, after = sound.partition(name)
        rest = (
            self._nearest(one, _SLIPS_FROM_LENGTH[False, True]) or self._run_together(one) for one in (before, after)
        )
        first, last = (one.product if one and one.product.kind == "pesticide" else None for one in rest)
        parts = [one for one in (first, self._by_sound[name], last) if one]
        mixed = Product(" + ".join(one.ingredient for one in parts), "pesticide")
        return Match(mixed if len(parts) > 1 else parts[0], len(name) - 1)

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
            product = self._by_sound[name]
            likeness = fuzz.ratio(sound, name.translate(table)) / 100
            doubts = bool(distance) + bool(product.brand) - 2 * beside_a_dose
            needed = _LIKENESS_BY_CONSONANTS.get(len(known[index]), _LEAST_LIKENESS) + _LIKENESS_A_DOUBT * doubts
            score = len(name) * (likeness + 1) / 2 - 2 * distance
            if likeness >= needed and (best is None or score > best.score):
                best = Match(product, score)
        return best


def _stems(letters: str) -> list[str]:
    """Without a verb run into it, or without an ending, which may have taken the place of the name's last sign."""
    if letters.isascii():
        return [letters.removeprefix(verb) for verb in listed("advice") if letters.startswith(verb)]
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
    all_bans = [*built_in("bans", BanRow), *loaded(bans, BanRow)]
    rows: list[BanRow | LabelRow | BrandRow] = [*all_bans, *loaded(labels, LabelRow), *all_brands]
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
    return Names((spellings | ingredients).items(), all_bans)
