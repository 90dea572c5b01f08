"""Which heading stands under which, from their rank, their numbering and their repetition."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from tools.knowledge.reading.blocks import FRONT_MATTER, NUMBERING, Block, Heading, Line

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv"]
_CAPTION = regex.compile(r"(?i)(?:table|tabel|figure|figuur|fig|सारणी|तालिका)\W*\d|(?:note|नोट)\W*$")
_ANNEX = regex.compile(r"(?i)(?:annex(?:ure)?|appendix|bijlage|परिशिष्ट)\W*(?:\d+|[ivx]+|[a-z])\b")
# These say nothing alone: they are about the heading before them.
_DEPENDENT = regex.compile(
    r"(?:(?:chemical|biological|cultural|mechanical) )?(?:control|management|treatment|prevention)(?: measures?)?"
    r"|symptoms?|damage|bestrijding|symptomen|schade"
    r"|नियंत्रण|नियन्त्रण|रोकथाम|उपचार|लक्षण|(?:नियंत्रण|बचाव) के उपाय|प्रबंधन|पहचान"
)
_DEEPEST = 6
# A "B." that comes more headings than this after an "A." belongs to another list.
_FARTHEST_SUCCESSOR = 30


@dataclass
class _Entry:
    heading: Heading
    words: str
    # How it is numbered, as in "(A)" or "1.1", and its place in that series.
    series: str = ""
    number: int = 0
    # The start that it shares with its like, as in "Pests of rice" and "Pests of wheat".
    pattern: str = ""
    # The same words head other passages too, as "Sowing" does in a book of crops.
    recurs: bool = False
    # The next heading of its series is still to come, or one that depends on it.
    continued: bool = False
    minor: bool = False
    has_text: bool = False
    used: bool = False

    @property
    def name(self) -> str:
        return self.heading.text.rstrip(" :：-–")


def with_headings(blocks: Sequence[Block]) -> Iterator[tuple[list[str], Line]]:
    """Each line with the headings above it. A heading that has nothing under it comes as a line."""
    entries = iter(_entries([block for block in blocks if isinstance(block, Heading)]))
    path: list[_Entry] = []

    def close(depth: int) -> Iterator[tuple[list[str], Line]]:
        if path[depth:] and not path[-1].used:
            # A bold list item with nothing under it is just an item.
            empty = path.pop() if path[-1].heading.minor else path[-1]
            yield place(Line(empty.heading.text, empty.heading.page))
        del path[depth:]

    def place(line: Line) -> tuple[list[str], Line]:
        for entry in path:
            entry.used = True
        if path:
            path[-1].has_text = True
        return [entry.name for entry in path], line

    for block in blocks:
        if isinstance(block, Line):
            yield place(block)
            continue
        entry = next(entries)
        yield from close(min(_depth(path, entry), _DEEPEST - 1))
        if block.text:
            path.append(entry)
    yield from close(0)


def _entries(headings: Sequence[Heading]) -> list[_Entry]:
    entries = [_Entry(heading, _words(heading.text)) for heading in headings]
    counts = Counter(entry.words for entry in entries)
    starts = Counter(start for start, _ in {(_start(entry), entry.words) for entry in entries})
    latest: dict[str, tuple[int, _Entry]] = {}
    for index, entry in enumerate(entries):
        text, declared = entry.heading.text, entry.heading.declared
        entry.recurs = counts[entry.words] >= 3 and not regex.search(r"\d", entry.words)
        entry.minor = entry.heading.minor or bool(_CAPTION.match(text) or (not declared and FRONT_MATTER.match(text)))
        entry.pattern = _start(entry) if starts[_start(entry)] >= 3 else ""
        entry.series, entry.number = _numbering(text, {series: one.number for series, (_, one) in latest.items()})
        if entry.series and not entry.minor:
            at, before = latest.get(entry.series, (index, entry))
            follows = before.number + 1 == entry.number and before.heading.rank == entry.heading.rank
            before.continued = follows and index - at <= _FARTHEST_SUCCESSOR
            latest[entry.series] = index, entry
    _mark_owners(entries)
    return entries


def _mark_owners(entries: Sequence[_Entry]) -> None:
    """A "Control" after one pest is that pest's. After a list of pests, it is for them all."""
    for before, entry, after in zip([None, *entries], entries, entries[1:], strict=False):
        in_list = before is not None and before.minor and not _DEPENDENT.fullmatch(before.words)
        is_subject = not _DEPENDENT.fullmatch(entry.words) and not _CAPTION.match(entry.heading.text)
        if entry.heading.minor and is_subject and not in_list and _DEPENDENT.fullmatch(after.words):
            entry.continued = True


def _words(text: str) -> str:
    numbered = NUMBERING.match(text)
    return " ".join(regex.findall(r"[\p{L}\p{M}]+|\d+", text[numbered.end() if numbered else 0 :].casefold()))


def _start(entry: _Entry) -> str:
    words = entry.words.split()
    is_chapter = len(words) > 3 and entry.heading.text.isupper() and not NUMBERING.match(entry.heading.text)
    return " ".join(words[:3]) if is_chapter and not regex.search(r"\d", entry.words) else ""


def _numbering(text: str, latest: dict[str, int]) -> tuple[str, int]:
    if not (found := NUMBERING.match(text) or regex.match(r"\d{1,2}(?= (?:\p{Lu}\p{Ll}{3}|\p{Lo}))", text)):
        return "", 0
    parts = regex.findall(r"\w+", found[0])
    last, bracket = parts[-1], ")" * (")" in found[0])
    if last.isdigit():
        return "1" * len(parts) + bracket, int(last)
    letters, position = ("A" if last.isupper() else "a") + bracket, ord(last[0].lower()) - ord("a") + 1
    if last.lower() in _ROMAN and not (len(last) == 1 and latest.get(letters) == position - 1):
        return ("I" if last.isupper() else "i") + bracket, _ROMAN.index(last.lower()) + 1
    return letters, position


def _depth(path: Sequence[_Entry], new: _Entry) -> int:
    """How many of the open headings stay above the new one."""
    dependent = bool(_DEPENDENT.fullmatch(new.words))
    depth = len(path)
    if not new.heading.declared and _ANNEX.match(new.heading.text):
        return 0
    while depth and (path[depth - 1].heading.rank < new.heading.rank or path[depth - 1].minor):
        if dependent and path[depth - 1].minor and path[depth - 1].continued and not new.heading.declared:
            new.minor = True
            return depth
        depth -= 1
    if (new.minor and not FRONT_MATTER.match(new.heading.text)) or not new.heading.text:
        # "### Soil:" is itself a label, so the next label ends it.
        last = path[depth - 1] if depth else None
        ends = last and last.heading.declared and last.has_text and last.heading.text.endswith(":") and not dependent
        return depth - bool(ends)
    peers = [index for index in range(depth) if path[index].heading.rank == new.heading.rank]
    if not peers:
        return depth
    if new.heading.declared:
        return peers[0]
    if new.pattern:
        return next((index for index in peers if path[index].pattern == new.pattern), peers[0])
    if same_series := [index for index in peers if new.series and path[index].series == new.series]:
        return same_series[-1]
    # Two names with figures in them, such as two products, stand side by side.
    if not path[depth - 1].used and not all(regex.search(r"\d", one.words) for one in (path[depth - 1], new)):
        return depth
    return next((index for index in peers if not _holds(path[index], new, path[index + 1 : depth])), depth)


def _holds(outer: _Entry, new: _Entry, between: Sequence[_Entry]) -> bool:
    """Whether a heading that looks the same as the new one still stands above it."""
    if new.series.startswith("11") and outer.series.startswith("1"):
        return len(outer.series) < len(new.series)
    if outer.continued or any(one.continued for one in between):
        return True
    if outer.pattern and (new.series or new.recurs or not outer.has_text or between):
        return True
    if _DEPENDENT.fullmatch(new.words):
        return not _DEPENDENT.fullmatch(outer.words)
    if new.series:
        return new.number == 1 and not (outer.series.startswith("11") and new.series == "1")
    return new.recurs and not outer.recurs
