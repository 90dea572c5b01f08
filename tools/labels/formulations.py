"""A formulation, such as 18.5% SC: its strengths and its code."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import regex

from tools.labels.folding import folded
from tools.labels.vocabulary import LETTER, any_of, formulation_codes, pattern_of

_CODES = "EC SC SL SP SG WP WG WDG WS WSC WSP FS GR CG CS DP DS DC DF OD EW ME ZC SE AS ULV RB CB AF EG WSG DUST"
_SAME_AS = {"WDG": "WG", "DF": "WG", "G": "GR", "CG": "GR", "WSC": "SL", "WSG": "SG", "WSP": "SP", "DUST": "DP"}
# Also ordinary words, so they count only in capitals.
_WORDS_TOO = ("as", "me", "se")
STRENGTH = r"\d{1,3}(?:[.,]\d{1,3})?"
_STRONGEST_GRANULES_PCT = 10
_ROUNDING = 0.01


@dataclass(frozen=True)
class Formulation:
    strengths_pct: tuple[float, ...] = ()
    code: str = ""

    def __bool__(self) -> bool:
        return bool(self.strengths_pct)

    def __str__(self) -> str:
        return f"{' + '.join(f'{one:g}%' for one in self.strengths_pct)} {self.code}".strip()

    def fits(self, other: "Formulation") -> bool:
        """The same strengths, and the same code where both have one."""
        codes = {_SAME_AS.get(code, code) for code in (self.code, other.code) if code}
        ours, theirs = sorted(self.strengths_pct), sorted(other.strengths_pct)
        alike = all(math.isclose(one, two, rel_tol=_ROUNDING) for one, two in zip(ours, theirs, strict=False))
        return bool(ours) and len(ours) == len(theirs) and alike and len(codes) < 2


@cache
def _spellings() -> dict[str, str]:
    latin = {".".join(code.lower()): code for code in _CODES.split() if code.lower() not in _WORDS_TOO}
    return latin | formulation_codes()


@cache
def formulation_pattern() -> regex.Pattern[str]:
    percent = rf"(?:%|{any_of('percent')})"
    by = r"(?:\(?[wm]/[wvm]\)?\s*)?"
    # "3 G" is granules, and "3 g/kg" a dose. `read_match` tells them apart.
    code = rf"(?P<code>{pattern_of(list(_spellings()))}|(?:{'|'.join(_WORDS_TOO)}|g)(?!{LETTER}))"
    strengths = rf"(?P<strength>{STRENGTH})(?:\s*{percent}?\s*\+\s*(?P<strength>{STRENGTH}))*"
    return regex.compile(rf"(?<![\d.]){strengths}(?!\d)\s*(?P<percent>{percent})?\s*{by}{code}?")


def read_match(match: regex.Match[str], code_as_written: str) -> Formulation:
    """The code is empty where the letters after the strength are none."""
    strengths = tuple(float(one.replace(",", ".")) for one in match.captures("strength"))
    written = match["code"] or ""
    if written in (*_WORDS_TOO, "g"):
        weighs = sum(strengths) > _STRONGEST_GRANULES_PCT or _opens_a_basis(match.string, match.end())
        is_dose = written == "g" and not match["percent"] and weighs
        is_code = (code_as_written.isupper() or (written == "g" and match["percent"])) and not is_dose
        return Formulation(strengths, written.upper() if is_code else "")
    return Formulation(strengths, _code_by_letters().get(regex.sub(r"[.\s]", "", written), ""))


def _opens_a_basis(text: str, place: int) -> bool:
    return bool(regex.match(rf"\.?\s*(?:/|{any_of('per', 'pump', 'acre', 'ha')})", text, pos=place))


@cache
def _code_by_letters() -> dict[str, str]:
    return {regex.sub(r"[.\s]", "", spelling): code for spelling, code in _spellings().items()}


@lru_cache(maxsize=1024)
def formulation_of(text: str) -> Formulation:
    """Of a table's cell. Empty if it is none."""
    match = formulation_pattern().fullmatch(folded(text).text.strip(" ."))
    return read_match(match, "CODE") if match else Formulation()
