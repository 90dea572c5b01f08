"""Which heading stands under which, from their rank, their numbering and their repetition."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from tools.knowledge.reading.blocks import NUMBERING, Block, Heading, Line, in_capitals

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv"]
_CAPTION = regex.compile(r"(?i)(?:table|tabel|figure|figuur|fig|note|सारणी|तालिका|नोट)(?![\p{L}\p{M}])")
_DEEPEST = 6


@dataclass
class _Entry:
    heading: Heading
    # How it is numbered, as in "(A)" or "1.1", and its place in that series.
    series: str = ""
    number: int = 0
    # The same words head other passages too, as "Control measures" does.
    recurs: bool = False
    # The next heading of its series is still to come.
    continued: bool = False
    has_text: bool = False
    used: bool = False

    @property
    def name(self) -> str:
        return (
            self.heading.text.rstrip(" :：-–ः") if regex.search(r"[:：\-–]$", self.heading.text) else self.heading.text
        )

    @property
    def minor(self) -> bool:
        return self.heading.minor or (not self.heading.declared and bool(_CAPTION.match(self.heading.text)))


def with_headings(blocks: Sequence[Block]) -> Iterator[tuple[list[str], Line]]:
    """Each line with the headings above it. A heading that has nothing under it comes as a line."""
    entries = iter(_entries([block for block in blocks if isinstance(block, Heading)]))
    path: list[_Entry] = []

    def close(depth: int) -> Iterator[tuple[list[str], Line]]:
        if path[depth:] and not path[-1].used:
            yield from place(Line(path[-1].heading.text, path[-1].heading.page))
        del path[depth:]

    def place(line: Line) -> Iterator[tuple[list[str], Line]]:
        for entry in path:
            entry.used = True
        if path:
            path[-1].has_text = True
        yield [entry.name for entry in path], line

    for block in blocks:
        if isinstance(block, Line):
            yield from place(block)
            continue
        entry = next(entries)
        yield from close(min(_depth(path, entry), _DEEPEST - 1))
        if block.text:
            path.append(entry)
    yield from close(0)


def _entries(headings: Sequence[Heading]) -> list[_Entry]:
    keys = [" ".join(regex.findall(r"[\p{L}\p{M}]+|\d+", one.text.casefold())) for one in headings]
    counts = Counter(keys)
    entries: list[_Entry] = []
    latest: dict[str, _Entry] = {}
    for heading, key in zip(headings, keys, strict=True):
        series, number = _numbering(heading.text, latest)
        entry = _Entry(heading, series, number, recurs=counts[key] > 1 and not series and not regex.search(r"\d", key))
        if series:
            if series in latest and latest[series].number + 1 == number:
                latest[series].continued = True
            latest[series] = entry
        entries.append(entry)
    return entries


def _numbering(text: str, latest: dict[str, _Entry]) -> tuple[str, int]:
    if not (found := NUMBERING.match(text)):
        return "", 0
    parts = regex.findall(r"\w+", found[0])
    last, bracket = parts[-1], ")" * (")" in found[0])
    if last.isdigit():
        return "1" * len(parts) + bracket, int(last)
    letters, position = ("A" if last.isupper() else "a") + bracket, ord(last[0].lower()) - ord("a") + 1
    follows_letter = len(last) == 1 and letters in latest and latest[letters].number + 1 == position
    if last.lower() in _ROMAN and not follows_letter:
        return ("I" if last.isupper() else "i") + bracket, _ROMAN.index(last.lower()) + 1
    return letters, position


def _depth(path: Sequence[_Entry], new: _Entry) -> int:
    """How many of the open headings stay above the new one."""
    depth = len(path)
    while depth and (path[depth - 1].heading.rank < new.heading.rank or path[depth - 1].minor):
        depth -= 1
    if new.minor or not new.heading.text:
        # "### Soil:" is itself a label, so the next label ends it.
        last = path[depth - 1] if depth else None
        return depth - bool(last and last.heading.declared and last.has_text and last.heading.text.endswith(":"))
    peers = [index for index in range(depth) if path[index].heading.rank == new.heading.rank]
    if not peers:
        return depth
    if new.heading.declared:
        return peers[0]
    if same_series := [index for index in peers if new.series and path[index].series == new.series]:
        return same_series[-1]
    if not path[depth - 1].used:
        return depth
    return next((index for index in peers if not _holds(path[index], new, path[index + 1 : depth])), depth)


def _holds(outer: _Entry, new: _Entry, between: Sequence[_Entry]) -> bool:
    """Whether a heading that looks the same as the new one still stands above it."""
    if new.series.startswith("11") and outer.series.startswith("1"):
        return len(outer.series) < len(new.series)
    if outer.continued or any(one.continued for one in between):
        return True
    if new.recurs:
        return not outer.recurs
    if new.series:
        return new.number == 1 and not outer.recurs and not (outer.series.startswith("11") and new.series == "1")
    return in_capitals(outer.heading.text) and not in_capitals(new.heading.text) and not outer.has_text
