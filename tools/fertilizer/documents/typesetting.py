"""The PDF's type, colours and tables. All text passes through here, so that none of it is read as markup."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple
from xml.sax.saxutils import escape

import matplotlib
from reportlab.graphics.shapes import Rect
from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import CondPageBreak, Flowable, LongTable, Paragraph, Table

REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
INK, MUTED, RULE, TINT = HexColor("#1f2a24"), HexColor("#5f6b64"), HexColor("#d5dbd6"), HexColor("#eff4ef")
GREEN, PALE_GREEN = HexColor("#2c5f45"), HexColor("#7fae8f")
RED, RED_TINT = HexColor("#a8231a"), HexColor("#fbeceb")
AMBER, AMBER_TINT = HexColor("#7d5200"), HexColor("#fdf4dd")
WIDTH_MM, ROW_MM = 174, 5.5
_MOST_ROWS_KEPT_TOGETHER = 40
_MISSING_GLYPH = "\ufffd"
_CELL_SIZE, _CELL_LEADING, _CELL_PADDING = 7.5, 9.8, 3.5


def _style(name: str, size: float, font: str = REGULAR, colour: Color = INK, **more: Any) -> ParagraphStyle:
    return ParagraphStyle(name, fontName=font, fontSize=size, leading=size * 1.38, textColor=colour, **more)


TITLE = _style("title", 23, BOLD, GREEN)
SUBTITLE = _style("subtitle", 14, spaceAfter=9)
SECTION = _style("section", 12, BOLD, GREEN, spaceBefore=17, spaceAfter=5)
SUBSECTION = _style("subsection", 9, BOLD, spaceBefore=9, spaceAfter=3)
BODY = _style("body", 8.5, spaceAfter=4)
BULLET = _style("bullet", 8.5, spaceAfter=3, leftIndent=11, bulletFontName=REGULAR, bulletFontSize=8.5)
SMALL = _style("small", _CELL_SIZE, spaceAfter=2)
NOTE = _style("note", 7, colour=MUTED, spaceBefore=4)
SOURCE = _style("source", 7, colour=MUTED, leftIndent=11, spaceAfter=7)
BAR_TITLE = _style("bar title", 9, BOLD, white)
BAR_DETAIL = _style("bar detail", 8, colour=white, alignment=TA_RIGHT)
FIGURE = _style("figure", 12, BOLD, GREEN)


@cache
def load_fonts() -> frozenset[int]:
    """Registers DejaVu Sans, which matplotlib ships, and gives the characters that both weights have."""
    folder = Path(matplotlib.get_data_path(), "fonts", "ttf")
    fonts = [TTFont(name, folder / f"{name}.ttf") for name in (REGULAR, BOLD)]
    for font in fonts:
        registerFont(font)
    # Nothing here sets text from right to left, and such a name must not come out backwards.
    return frozenset(
        code
        for code in set(fonts[0].face.charToGlyph) & set(fonts[1].face.charToGlyph)
        if code <= 0xFFFF and unicodedata.bidirectional(chr(code)) not in ("R", "AL")
    )


def printable(text: str) -> str:
    """On one line, with a visible mark for each character that the font lacks."""
    known = load_fonts()
    composed = unicodedata.normalize("NFC", re.sub(r"[^\S\xa0]+", " ", text).strip())
    return "".join(one if ord(one) in known else _MISSING_GLYPH for one in composed)


def clipped(text: str, font: str, size: float, width: float) -> str:
    text = printable(text)
    while stringWidth(text, font, size) > width and len(text) > 1:
        text = text[:-2] + "…"
    return text


def paragraph(text: str, style: ParagraphStyle = BODY, colour: Color | None = None) -> Paragraph:
    markup = "<br/>".join(escape(printable(line)) for line in text.splitlines())
    coloured = ParagraphStyle(style.name, style, textColor=colour) if colour else style
    return Paragraph(markup, coloured, bulletText="•" if style is BULLET else None)


def labelled(label: str, text: str) -> Paragraph:
    markup = f'<font color="{GREEN.hexval()}">{escape(printable(label))}:</font> {escape(printable(text))}'
    return Paragraph(markup, SMALL)


def box(x: float, y: float, width: float, height: float, fill: Color | None, edge: Color | None = None) -> Rect:
    shape = Rect(x, y, width, height)
    shape.setProperties({"fillColor": fill, "strokeColor": edge, "strokeWidth": 0.3})
    return shape


class Bookmark(Flowable):
    """An entry in the reader's outline."""

    def __init__(self, title: str, level: int = 0) -> None:
        super().__init__()
        self.title, self.level = printable(title), level

    def draw(self) -> None:
        key = f"place{id(self)}"
        self.canv.bookmarkHorizontal(key, 0, 0)
        self.canv.addOutlineEntry(self.title, key, self.level, closed=True)


def section(title: str, rows: int = 4) -> list[Flowable]:
    """A heading, on a new page unless that many table rows fit below it. A long table may run over."""
    return [_room_for(rows + 2), Bookmark(title), paragraph(title, SECTION)]


def subsection(title: str, rows: int = 1) -> list[Flowable]:
    return [_room_for(rows), paragraph(title, SUBSECTION)]


def _room_for(rows: int) -> Flowable:
    return CondPageBreak((16 + ROW_MM * (rows if rows <= _MOST_ROWS_KEPT_TOGETHER else 8)) * mm)


class Column(NamedTuple):
    heading: str
    width_mm: float
    right: bool = False
    muted: bool = False


class Cell(NamedTuple):
    text: str
    colour: Color


class Row(NamedTuple):
    """A `group` row heads the rows below it."""

    cells: Sequence[str | Cell | Flowable]
    kind: Literal["plain", "group", "total"] = "plain"


def table(columns: Sequence[Column], rows: Sequence[Row], *, padding: float = 2.6, extra: Sequence[Any] = ()) -> Table:
    """Its heading repeats on each page that it runs over."""
    commands: list[Any] = [
        ("FONT", (0, 0), (-1, -1), REGULAR, _CELL_SIZE, _CELL_LEADING),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
        *((f"{side}PADDING", (0, 0), (-1, -1), _CELL_PADDING) for side in ("LEFT", "RIGHT")),
        *((f"{side}PADDING", (0, 0), (-1, -1), padding) for side in ("TOP", "BOTTOM")),
        ("LINEBELOW", (0, 1), (-1, -1), 0.3, RULE),
        ("LINEBELOW", (0, 0), (-1, 0), 0.7, GREEN),
    ]
    for x, column in enumerate(columns):
        commands.append(("ALIGN", (x, 0), (x, -1), "RIGHT" if column.right else "LEFT"))
        commands.append(("TEXTCOLOR", (x, 0), (x, -1), MUTED if column.muted else INK))
    data = []
    for y, row in enumerate([Row([Cell(column.heading, GREEN) for column in columns]), *rows]):
        font = BOLD if row.kind != "plain" else REGULAR
        if row.kind != "plain":
            commands += [("FONTNAME", (0, y), (-1, y), BOLD), ("BACKGROUND", (0, y), (-1, y), TINT)]
            commands.append(
                ("NOSPLIT", (0, y), (-1, y + 1)) if row.kind == "group" else ("NOSPLIT", (0, y - 1), (-1, y))
            )
        commands += [("TEXTCOLOR", (x, y), (x, y), one.colour) for x, one in enumerate(row.cells) if type(one) is Cell]
        room = [Column("", WIDTH_MM)] if row.kind == "group" else columns
        cells = [_fitted(cell, column, font) for cell, column in zip(row.cells, room, strict=True)]
        data.append(cells + [""] * (len(columns) - len(cells)))
    widths = [column.width_mm * mm for column in columns]
    return LongTable(data, widths, style=[*commands, *extra], repeatRows=1, hAlign="LEFT")


def _fitted(cell: str | Cell | Flowable, column: Column, font: str) -> str | Flowable:
    """A paragraph only where the text must wrap: plain cells are far quicker to set."""
    if isinstance(cell, Flowable):
        return cell
    text, colour = cell if isinstance(cell, Cell) else (cell, MUTED if column.muted else INK)
    line = printable(text)
    if "\n" not in text and stringWidth(line, font, _CELL_SIZE) <= column.width_mm * mm - 2 * _CELL_PADDING:
        return line
    style = _style("cell", _CELL_SIZE, font, colour, alignment=TA_RIGHT if column.right else TA_LEFT)
    style.leading = _CELL_LEADING
    return paragraph(text, style)


def side_by_side(parts: Sequence[Sequence[Flowable]], widths_mm: Sequence[float], extra: Sequence[Any] = ()) -> Table:
    commands: list[Any] = [
        ("FONTNAME", (0, 0), (-1, -1), REGULAR),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *((f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    widths = [width * mm for width in widths_mm]
    return Table([[list(part) for part in parts]], widths, style=[*commands, *extra], hAlign="LEFT", spaceBefore=5)


def notice_box(title: str, text: str, colour: Color, tint: Color) -> Table:
    inside = [paragraph(title, _style("box", 10.5, BOLD, colour, spaceAfter=2)), paragraph(text)]
    frame = [
        ("BACKGROUND", (0, 0), (-1, -1), tint),
        ("LINEBEFORE", (0, 0), (0, -1), 3, colour),
        *((f"{side}PADDING", (0, 0), (-1, -1), 10) for side in ("LEFT", "RIGHT")),
        *((f"{side}PADDING", (0, 0), (-1, -1), 7) for side in ("TOP", "BOTTOM")),
    ]
    return side_by_side([inside], [WIDTH_MM], frame)
