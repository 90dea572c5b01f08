"""What every format is read into, in reading order."""

from dataclasses import dataclass, field

import regex

_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\ufeff\u200b\u00ad\ufffe\uffff]")
# Word draws its bullets with private-use characters of the Symbol and Wingdings fonts.
BULLET = regex.compile(r"[•◦▪▫■□●○◆◇❖➢➤►▶✓✔‣⁃∙·\uf020-\uf0ff]")
_LEADING_BULLET = regex.compile(rf"^(?:{BULLET.pattern}(?!\p{{Co}})\s*|[-*–]\s+(?=\p{{L}}))")
NUMBERING = regex.compile(
    r"(?:\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5}|[क-ज])\)|(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5})\.(?=\s|$)"
    r"|[A-H]-(?= \p{Lu})|\d{1,2}\.(?=\p{L})|\d{1,2}(?:\.\d{1,2})+\.?(?=\s+\p{Lu}|$))"
)
FRONT_MATTER = regex.compile(
    r"(?i)(?:forewords?|preface|(?:list of )?abbreviations|acknowledge?ments?|voorwoord|afkortingen|प्रस्तावना)\W*$"
)
SENTENCE_END = regex.compile(r"[.!?।॥][\"'”’)]*$")


@dataclass(frozen=True)
class Heading:
    """One without text only ends the headings of its own rank and below."""

    text: str
    # A heading never stands under one of a lower rank.
    rank: float
    page: int | None = None
    # The file states its level. Otherwise the level is inferred.
    declared: bool = False
    # A label at the start of a paragraph or list item: it has no headings under it.
    minor: bool = False


@dataclass(frozen=True)
class Line:
    """A paragraph, a list item, or a table's row."""

    text: str
    page: int | None = None
    columns: str = ""


Block = Heading | Line


@dataclass
class Reading:
    blocks: list[Block]
    title: str = ""
    pages: int | None = None
    # Pages by the cause for which they were left out.
    left_out: dict[str, list[int]] = field(default_factory=dict)


def tidy(text: str) -> str:
    return " ".join(_CONTROL.sub("", " ".join(text.split())).split())


def without_bullet(text: str) -> str:
    return _LEADING_BULLET.sub("", text)


def in_capitals(text: str) -> bool:
    return text.isupper() and len(regex.findall(r"\p{Lu}", text)) >= 4
