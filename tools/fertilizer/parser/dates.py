"""Days of the year, as people write them."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date

import regex

from tools.fertilizer.parser.tokens import Token, joined, kind_at

# Any year that is no leap year: a wish holds only month and day.
_YEAR = 2025
_IN_DIGITS = regex.compile(r"(?:20\d\d-(?P<month>\d\d)-(?P<day>\d\d)|(\d\d?)([-/])(\d\d?)(?:\4(?:20)?\d\d)?)(?![\d/-])")
_ORDINALS = ("e", "ste", "de", "st", "nd", "rd", "th", "of", "van", "the", "-")


@dataclass(frozen=True)
class Days:
    """One day, or a whole month."""

    first: date
    last: date


def month_day(day: date) -> str:
    return f"{day:%m-%d}"


def read_date(tokens: list[Token], index: int, text: str, language: str) -> tuple[Token, int] | None:
    return _in_digits(tokens, index, text, language) or _with_month(tokens, index)


def _in_digits(tokens: list[Token], index: int, text: str, language: str) -> tuple[Token, int] | None:
    match = _IN_DIGITS.match(text, tokens[index].start) if tokens[index].kind == "number" else None
    if not match:
        return None
    end = next((at for at in range(index, len(tokens)) if tokens[at].start >= match.end()), len(tokens))
    day, month = (int(match["day"]), int(match["month"])) if match["day"] else (int(match[3]), int(match[5]))
    if month > 12 and language == "en":
        day, month = month, day
    elif language == "en" and not match["day"] and day != month and day <= 12:
        # 4/5 is in April to some readers of English and in May to others.
        return joined(tokens[index:end], "word"), end
    if kind_at(tokens, end) == "unit":
        return joined(tokens[index:end], "word"), end
    return _one_day(tokens[index:end], month, day), end


def _with_month(tokens: list[Token], index: int) -> tuple[Token, int] | None:
    token, at = tokens[index], _past_ordinals(tokens, index + 1)
    if token.kind in ("number", "part_of_month") and kind_at(tokens, at) == "month":
        month, end = int(tokens[at].value), _past_year(tokens, at + 1)
        if token.kind == "part_of_month":
            return _one_day(tokens[index:end], month, min(int(token.value), monthrange(_YEAR, month)[1])), end
        return _one_day(tokens[index:end], month, int(token.text) if token.text.isdecimal() else 0), end
    if token.kind != "month":
        return None
    month = int(token.value)
    counts = kind_at(tokens, at + 1) in ("unit", "product", "nutrient", "euro")
    if kind_at(tokens, at) == "number" and regex.fullmatch(r"\d\d?", tokens[at].text) and not counts:
        glued = at + 1 < len(tokens) and tokens[at + 1].start == tokens[at].end and tokens[at + 1].text in _ORDINALS
        end = _past_year(tokens, at + 1 + glued)
        return _one_day(tokens[index:end], month, int(tokens[at].text)), end
    end = _past_year(tokens, index + 1)
    days = Days(date(_YEAR, month, 1), date(_YEAR, month, monthrange(_YEAR, month)[1]))
    return joined(tokens[index:end], "date", days), end


def _one_day(tokens: list[Token], month: int, day: int) -> Token:
    try:
        return joined(tokens, "date", Days(date(_YEAR, month, day), date(_YEAR, month, day)))
    except ValueError:
        return joined(tokens, "word")


def _past_ordinals(tokens: list[Token], index: int) -> int:
    while index < len(tokens) and tokens[index].text in _ORDINALS:
        index += 1
    return index


def is_year(tokens: list[Token], index: int) -> bool:
    counts = kind_at(tokens, index + 1) in ("unit", "euro", "nutrient")
    return kind_at(tokens, index) == "number" and bool(regex.fullmatch(r"20[1-3]\d", tokens[index].text)) and not counts


def _past_year(tokens: list[Token], index: int) -> int:
    return index + is_year(tokens, index)
