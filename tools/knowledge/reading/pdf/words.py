"""A page's words in pdfium's order, each with its place and type."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium
import regex

# pdfium puts one of these marks in place of a hyphen that ends a line, and leaves out the line break.
_WORD = regex.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_BOLD_NAME = regex.compile(r"(?i)bold|black|heavy|demi|cmbx")
_LARGEST_BULLET_PT = 7


class Word(NamedTuple):
    """In points, turned so that the page's text runs from left to right. `y` is the baseline, from the top down."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool
    # It is the first half of a word that runs over two lines.
    broken: bool = False


@dataclass
class Page:
    number: int
    words: list[Word]
    top: float
    bottom: float
    # The centres of small drawn shapes, which may be bullets.
    dots: list[tuple[float, float]]
    # It shows a large picture or many drawn shapes, as a scan or outlined text does.
    pictured: bool


def read_page(page: Any, number: int) -> Page:
    text_page = page.get_textpage()
    handle, count = text_page.raw, text_page.count_chars()
    text = text_page.get_text_range()
    if len(text) != count:
        text = "".join(chr(min(pdfium.FPDFText_GetUnicode(handle, index), 0x10FFFF) or 32) for index in range(count))
    found = list(_WORD.finditer(text))
    types = _Types(handle)
    looks = [types.at(one.start()) for one in found]
    turns = Counter(look[2] for look in looks).most_common(1)[0][0] if looks else 0
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    words = []
    for one, (size, bold, _) in zip(found, looks, strict=True):
        pdfium.FPDFText_GetCharOrigin(handle, one.start(), x, y)
        pdfium.FPDFText_GetLooseCharBox(handle, one.end() - 1, box)
        left, baseline = _upright(x.value, y.value, turns)
        right = max(left, _upright(box.right, box.top, turns)[0], _upright(box.left, box.bottom, turns)[0])
        broken = one[0][-1] in "\x02\ufffe"
        words.append(Word(one[0][:-1] + "-" if broken else one[0], left, right, baseline, size, bold, broken))
    text_page.close()
    x0, y0, x1, y1 = page.get_bbox()
    top, bottom = sorted((_upright(x0, y0, turns)[1], _upright(x1, y1, turns)[1]))
    shapes = list(_shapes(page.raw))
    dots = [
        _upright(across, up, turns)
        for kind, across, up, width, height in shapes
        if kind == pdfium.FPDF_PAGEOBJ_PATH and 1.5 < width < _LARGEST_BULLET_PT and 0.7 < height / width < 1.4
    ]
    covered = sum(width * height for kind, _, _, width, height in shapes if kind != pdfium.FPDF_PAGEOBJ_PATH)
    return Page(number, words, top, bottom, dots, covered > 0.25 * (x1 - x0) * (y1 - y0) or len(shapes) > 200)


def _upright(x: float, y: float, quarter_turns: int) -> tuple[float, float]:
    return ((x, -y), (y, x), (-x, y), (-y, -x))[quarter_turns]


def _shapes(page: Any) -> Iterator[tuple[int, float, float, float, float]]:
    """The kind, centre, width and height of all that is not text."""
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for index in range(pdfium.FPDFPage_CountObjects(page)):
        shape = pdfium.FPDFPage_GetObject(page, index)
        kind = pdfium.FPDFPageObj_GetType(shape)
        if kind != pdfium.FPDF_PAGEOBJ_TEXT and pdfium.FPDFPageObj_GetBounds(shape, left, bottom, right, top):
            width, height = right.value - left.value, top.value - bottom.value
            yield kind, left.value + width / 2, bottom.value + height / 2, width, height


class _Types:
    """The size, weight and direction of a page's characters."""

    def __init__(self, text_page: Any) -> None:
        self._text_page = text_page
        self._matrix = pdfium.FS_MATRIX()
        self._bold_fonts: dict[bytes, bool] = {}

    def at(self, index: int) -> tuple[float, bool, int]:
        matrix = self._matrix
        pdfium.FPDFText_GetMatrix(self._text_page, index, matrix)
        size = abs(pdfium.FPDFText_GetFontSize(self._text_page, index)) * math.hypot(matrix.c, matrix.d)
        run = pdfium.FPDFText_GetTextObject(self._text_page, index)
        font = pdfium.FPDFTextObj_GetFont(run)
        if (address := bytes(font)) not in self._bold_fonts:
            self._bold_fonts[address] = bool(font) and _is_bold(font)
        # Without a bold font, writers draw the letters' outline as well.
        stroked = pdfium.FPDFTextObj_GetTextRenderMode(run) == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
        turns = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
        return max(round(size, 1), 1.0), self._bold_fonts[address] or stroked, turns


def _is_bold(font: Any) -> bool:
    """The weight that pdfium gives is a guess from stem widths, so the name and the embedded font come first."""
    name = ctypes.create_string_buffer(200)
    pdfium.FPDFFont_GetBaseFontName(font, name, len(name))
    if _BOLD_NAME.search(name.value.decode("latin-1")):
        return True
    size = ctypes.c_size_t()
    if pdfium.FPDFFont_GetIsEmbedded(font) == 1 and pdfium.FPDFFont_GetFontData(font, None, 0, size):
        buffer = (ctypes.c_uint8 * size.value)()
        pdfium.FPDFFont_GetFontData(font, buffer, size.value, size)
        data = bytes(buffer)
        if (entry := data.find(b"head", 12, 500)) > 0:
            # Bit 0 of macStyle, in a TrueType font's "head" table.
            style = int.from_bytes(data[entry + 8 : entry + 12]) + 44
            return bool(int.from_bytes(data[style : style + 2]) & 1)
    return bool(700 <= pdfium.FPDFFont_GetWeight(font) <= 900) and b"Italic" not in name.value
