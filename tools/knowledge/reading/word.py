"""Word files (.docx)."""

import io
from collections.abc import Iterator
from typing import Any

import docx
import regex

from tools.knowledge.reading.blocks import Reading
from tools.knowledge.reading.flow import Paragraph, Part, Table, read_flow

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Text that was deleted under tracked changes, and the second copy that Word keeps of a text box.
_NOT_SHOWN = (f"{_W}del", f"{_W}moveFrom", "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")
_CHARACTERS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_BODY_TEXT_LEVEL = 9


def read_word(content: bytes) -> Reading:
    """Walks the XML, because python-docx's paragraphs leave out tracked insertions, form fields and text boxes."""
    document = docx.Document(io.BytesIO(content))
    body = document.element.body
    for element in list(body.iter(*_NOT_SHOWN)):
        element.getparent().remove(element)
    styles = {style.get(f"{_W}styleId"): style for style in document.styles.element.iter(f"{_W}style")}
    return read_flow(list(_parts(body, styles)), document.core_properties.title or "")


def _parts(parent: Any, styles: dict[str, Any]) -> Iterator[Part]:
    for element in parent:
        if element.tag == f"{_W}p":
            yield from _paragraphs(element, styles)
        rows = _within(element, "tr", "tbl") if element.tag == f"{_W}tbl" else []
        if len(rows) > 1 and any(len(_within(row, "tc", "tr")) > 1 for row in rows):
            yield _table(rows)
        else:
            yield from _parts(element, styles)


def _within(parent: Any, name: str, parent_name: str) -> list[Any]:
    """The descendants that belong to no table or paragraph nested in this one."""
    return [one for one in parent.iter(_W + name) if next(one.iterancestors(_W + parent_name)) is parent]


def _value(element: Any, *path: str) -> str | None:
    found = element.find("/".join(_W + name for name in path))
    return None if found is None else str(found.get(f"{_W}val", ""))


def _is_on(element: Any, name: str) -> bool:
    return _value(element, "rPr", name) not in (None, "0", "false")


def _runs(paragraph: Any) -> Iterator[tuple[str, bool]]:
    for run in _within(paragraph, "r", "p"):
        if not _is_on(run, "vanish"):
            text = "".join((one.text or "") if one.tag == f"{_W}t" else _CHARACTERS.get(one.tag, "") for one in run)
            yield text, _is_on(run, "b") or _value(run, "rPr", "rStyle") == "Strong"


def _paragraphs(paragraph: Any, styles: dict[str, Any]) -> Iterator[Paragraph]:
    # The paragraph's own settings come first, then its style's, then those of the style's ancestors.
    chain, style_id = [paragraph], _value(paragraph, "pPr", "pStyle")
    while style_id in styles and styles[style_id] not in chain:
        chain.append(styles[style_id])
        style_id = _value(chain[-1], "basedOn")
    style_name = (_value(chain[1], "name") or "").lower() if chain[1:] else ""
    if regex.fullmatch(r"toc (?:\d|heading)", style_name):
        return
    runs = list(_runs(paragraph))
    text = "".join(run for run, _ in runs)
    outline = next((int(level) for one in chain if (level := _value(one, "pPr", "outlineLvl"))), _BODY_TEXT_LEVEL)
    if style_name == "title" or outline < _BODY_TEXT_LEVEL:
        yield Paragraph(text, level=0 if style_name == "title" else outline + 1)
        return
    plain = next((index for index, (run, bold) in enumerate(runs) if run.strip() and not bold), len(runs))
    bold = text if any(_is_on(style, "b") for style in chain[1:]) else "".join(run for run, _ in runs[:plain])
    listed = any(_value(one, "pPr", "numPr") is not None for one in chain)
    for index, line in enumerate(text.split("\n")):
        yield Paragraph(line, bold="" if index else bold.split("\n")[0], listed=listed)


def _table(rows: list[Any]) -> Table:
    """A cell that spans rows stands in each of them, so that a row can be read alone."""
    table: list[list[str]] = []
    for row in rows:
        cells: list[str] = []
        for cell in _within(row, "tc", "tr"):
            text = " ".join("".join(run for run, _ in _runs(one)) for one in cell.iter(f"{_W}p"))
            if table and _value(cell, "tcPr", "vMerge") in ("", "continue"):
                text = "".join(table[-1][len(cells) : len(cells) + 1])
            cells += [text, *[""] * (min(int(_value(cell, "tcPr", "gridSpan") or 1), 63) - 1)]
        table.append(cells)
    return Table(table)
