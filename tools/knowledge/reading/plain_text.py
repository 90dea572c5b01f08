"""Plain text, with a paragraph on each line or wrapped at a fixed width."""

from collections.abc import Iterator

from tools.knowledge.reading.blocks import NUMBERING, SENTENCE_END, Reading, without_bullet
from tools.knowledge.reading.flow import Paragraph, Part, Table, read_flow
from tools.knowledge.reading.text_tables import split_tables

_WRAP_WIDTHS = range(40, 133)


def read_plain_text(text: str) -> Reading:
    parts: list[Part] = []
    for piece in split_tables(text):
        parts += [piece] if isinstance(piece, Table) else _paragraphs([line.strip() for line in piece.split("\n")])
    return read_flow(parts)


def _paragraphs(lines: list[str]) -> Iterator[Paragraph]:
    width = max(map(len, lines))
    gathered: list[str] = []
    for line in (*lines, ""):
        # A rule under a heading, or between parts.
        line = line if line.strip("-=_*~ ") else ""
        if gathered and not _continues(gathered[-1], line, width):
            yield Paragraph(" ".join(gathered), listed=without_bullet(gathered[0]) != gathered[0])
            gathered = []
        if line:
            gathered.append(line)


def _continues(above: str, line: str, width: int) -> bool:
    if not line or NUMBERING.match(line) or without_bullet(line) != line or above.endswith(":"):
        return False
    full = width in _WRAP_WIDTHS and len(above) + 1 + len(line.split()[0]) > 0.9 * width
    if SENTENCE_END.search(above):
        return full and line[0].islower()
    return full or (line[0].islower() and len(above) >= _WRAP_WIDTHS.start)
