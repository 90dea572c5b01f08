"""Finds the numbers in a text, in digits of any script or in words."""

import math
from dataclasses import dataclass, field
from functools import cache

import regex

from tools.language.lexicons import lexicons
from tools.language.words import WORD, fold

_DIGITS = regex.compile(r"(?:(?<![\p{L}\d.,])\.)?\d+(?:[.,]\d+)*")
_GROUPED = r"[1-9]\d{{0,2}}(?:{0}\d\d)*{0}\d{{3}}(?:{1}\d+)?"


@dataclass(frozen=True)
class Number:
    """`start` and `end` index the folded text. `readings` holds every value that the spelling could mean."""

    value: float
    start: int
    end: int
    spelled: bool = False
    multiple: bool = False
    readings: frozenset[float] = field(default_factory=frozenset)


def find_numbers(folded: str, language: str) -> list[Number]:
    found = [number for match in _DIGITS.finditer(folded) for number in _in_digits(match, language)]
    return _with_fractions(folded, sorted(found + _in_words(folded, language), key=lambda number: number.start))


def values_in(text: str, language: str) -> set[float]:
    """Every value that the text could be read to state."""
    return {value for number in find_numbers(fold(text), language) for value in (number.value, *number.readings)}


def is_among(value: float, known: set[float]) -> bool:
    return any(math.isclose(abs(value), abs(other), rel_tol=1e-9) for other in known)


@cache
def measures() -> frozenset[str]:
    return frozenset().union(*(lexicon.measures for lexicon in lexicons().values()))


def _with_fractions(folded: str, numbers: list[Number]) -> list[Number]:
    """ "Sadhe 3" is 3.5, "sawa do" 2.25 and "paune do" 1.75."""
    shifts, pattern = _fraction_words()
    words = {match.end(): match for match in pattern.finditer(folded)} if numbers else {}
    found: list[Number] = []
    for number in numbers:
        if (word := words.get(number.start)) and number.value in range(1, 100):
            # "Sawa" alone is a number too.
            found = [one for one in found if one.end <= word.start()]
            number = Number(number.value + shifts[word[1]], word.start(), number.end, spelled=number.spelled)
        found.append(number)
    return found


@cache
def _fraction_words() -> tuple[dict[str, float], regex.Pattern[str]]:
    shifts: dict[str, float] = {}
    for one in lexicons().values():
        for words, shift in (
            (one.plus_half_before, 0.5),
            (one.plus_quarter_before, 0.25),
            (one.less_quarter_before, -0.25),
        ):
            shifts |= dict.fromkeys(words, shift)
    return shifts, regex.compile(r"(?<![\p{L}\p{M}])(\L<words>) +", words=list(shifts))


def _in_digits(match: regex.Match[str], language: str) -> list[Number]:
    text = match[0][:30]
    thousands, point = (".", ",") if lexicons()[language].decimal_comma else (",", ".")
    readings = [
        float(text.replace(group, "").replace(mark, "."))
        for group, mark in ((thousands, point), (point, thousands))
        if regex.fullmatch(_GROUPED.format(regex.escape(group), regex.escape(mark)), text)
    ]
    if regex.fullmatch(r"\d*[.,]?\d+", text):
        plain = float(text.replace(",", "."))
        readings.insert(0 if point in text else len(readings), plain)
    if readings:
        return [Number(readings[0], *match.span(), readings=frozenset(readings))]
    # A list without spaces, such as 50,100,150, or a date.
    parts = regex.finditer(r"\d+(?:\.\d+)?", text)
    return [Number(float(part[0]), match.start() + part.start(), match.start() + part.end()) for part in parts]


@dataclass(frozen=True)
class _NumberWords:
    """People mix languages, so every language's words count, except those that mean something else here."""

    values: dict[str, float]
    multiples: dict[str, float]
    compound: regex.Pattern[str]

    def parts(self, word: str) -> list[float]:
        if word in self.values:
            return [self.values[word]]
        match = self.compound.fullmatch(word)
        return [self.values.get(part, 1) for part in match.captures(1)] if match and len(match.captures(1)) > 1 else []


@cache
def _number_words(language: str) -> _NumberWords:
    known, ordinary = lexicons().values(), lexicons()[language].not_numbers
    stems = "|".join(word for lexicon in known if lexicon.compounds for word in lexicon.numbers)
    return _NumberWords(
        {word: value for lexicon in known for word, value in lexicon.numbers.items() if word not in ordinary},
        {word: value for lexicon in known for word, value in lexicon.multiples.items() if word not in ordinary},
        regex.compile(rf"(?:({stems})(?:en(?!$))?)+"),
    )


def _in_words(folded: str, language: str) -> list[Number]:
    vocabulary = _number_words(language)
    tokens = list(WORD.finditer(folded))
    found: list[Number] = []
    for index, token in enumerate(tokens):
        if found and token.start() < found[-1].end:
            continue
        if token[0] in vocabulary.multiples:
            value = vocabulary.multiples[token[0]]
            # Halving is also stated as 50%, and doubling as 100% more.
            percentages = frozenset({100 * value, abs(100 * (value - 1))})
            found.append(Number(value, *token.span(), spelled=True, multiple=True, readings=percentages))
        elif vocabulary.parts(token[0]) and (number := _read_words(folded, tokens, index, vocabulary)):
            found.append(number)
    return found


def _read_words(folded: str, tokens: list[regex.Match[str]], first: int, vocabulary: _NumberWords) -> Number | None:
    known = lexicons().values()

    def word(index: int) -> str:
        """The word at an index, if only spaces or a hyphen part it from the one before."""
        follows = 0 < index < len(tokens) and not folded[tokens[index - 1].end() : tokens[index].start()].strip(" -")
        return tokens[index][0] if follows else ""

    parts, last = vocabulary.parts(tokens[first][0]), first
    while True:
        joined = parts[-1] >= 100 and any(word(last + 1) in lexicon.joiners for lexicon in known)
        more = vocabulary.parts(word(last + 1 + joined))
        if not more or not (more[0] >= 100 or parts[-1] >= 100 or (parts[-1] >= 20 and sum(more) < 10)):
            break
        parts, last = parts + more, last + 1 + joined

    before = tokens[first - 1][0] if word(first) else ""
    if any(before in lexicon.plus_half_before for lexicon in known):
        parts[0] += 0.5
    value, after = _add_up(parts), " ".join(word(last + step) for step in (1, 2, 3))
    if any(after in lexicon.plus_half_after for lexicon in known):
        value, last = value + 0.5, last + 3
    elif any(word(last + 1) in lexicon.decimal_point for lexicon in known) and vocabulary.parts(word(last + 2)):
        value, last = float(f"{int(value)}.{int(vocabulary.parts(word(last + 2))[0])}"), last + 2

    ambiguous = first == last and any(tokens[first][0] in lexicon.ambiguous for lexicon in known)
    if ambiguous and word(last + 1) not in measures():
        return None
    return Number(value, tokens[first].start(), tokens[last].end(), spelled=True)


def _add_up(parts: list[float]) -> float:
    total = current = 0.0
    for part in parts:
        if part >= 1000:
            total, current = total + (current or 1) * part, 0
        elif part == 100:
            current = (current or 1) * 100
        else:
            current += part
    return total + current
