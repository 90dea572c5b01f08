"""Text files: their encoding, and their separator."""

import codecs
import csv
import io
import re
from collections import Counter
from itertools import islice

from state.errors import InputRefused
from tools.tables.grid import Grid, require_shape

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# In order of preference: a file with decimal commas splits evenly on commas too.
SEPARATORS = "\t;|,"
_SAMPLE_ROWS = 200


def decode(name: str, content: bytes) -> str:
    try:
        text = content.decode(_encoding(name, content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputRefused(f"{name}, row {line}: the text encoding is damaged. Save it as CSV UTF-8.") from None
    text = re.sub(r"\x1b\[[\d;]*m", "", text).rstrip("\x1a\x00")
    if stray := re.search(r"[\x00-\x08\x0e-\x1f]", text):
        line = text.count("\n", 0, stray.start()) + 1
        raise InputRefused(f"{name}, row {line}: holds binary data, so this is not a CSV, TSV, Excel or JSON table.")
    # A table copied from a chat comes inside a code fence. Its lines stay, so row numbers still match.
    return re.sub(r"(?m)^```\w*[ \t]*(?=\r?$)", "", text)


def wide_or_marked_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKED_ENCODINGS:
        if content.startswith(mark):
            return encoding
    head = content[:2000]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[offset::2].count(0) > len(head) / 4:
            return encoding
    return None


def _encoding(name: str, content: bytes) -> str:
    if encoding := wide_or_marked_encoding(content):
        return encoding
    lenient = content.decode("utf-8", errors="replace")
    damaged = lenient.count("\ufffd")
    if not damaged or len(re.findall(r"[^\x00-\x7f]", lenient)) > 3 * damaged:
        return "utf-8"
    # Western text has its accented letters among plain ones; runs of them mean another alphabet.
    if not re.search(rb"[\x80-\xff]{4}", content):
        return "cp1252"
    from charset_normalizer import from_bytes

    if (guess := from_bytes(content[:200_000]).best()) is None:
        raise InputRefused(f"{name} is not a CSV, TSV, Excel or JSON table in a known encoding. Save it as CSV UTF-8.")
    return guess.encoding


def delimited_grid(name: str, text: str) -> Grid:
    text = re.sub(r"\r\n?", "\n", text)
    require_shape(name, text.count("\n") - 1, 1)
    declared = re.match(r'"?sep=(.)"?[ \t]*\n', text, re.IGNORECASE)
    body = text[declared.end() :] if declared else text
    separator = declared[1] if declared else _find_separator(name, body)
    if separator == " ":
        body = re.sub(r"(?m)^ +| +$", "", body)
    # Spaces after a closing quote are harmless, but a quote that never closes would swallow rows.
    body = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', body)
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(io.StringIO(body), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise InputRefused(f"{name}, row {len(rows) + 1}: a quotation mark is misplaced ({error}).") from None
    require_shape(name, len(rows) - 1, max(map(len, rows), default=0))
    return Grid(rows, first_row_number=2 if declared else 1, separator=separator)


def _find_separator(name: str, text: str) -> str:
    sample = "\n".join(islice((line for line in text.split("\n", 5 * _SAMPLE_ROWS) if line.strip()), _SAMPLE_ROWS))

    def evenness(separator: str) -> float:
        try:
            rows = list(csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return 0
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return (sum(widths.values()) + max(widths.values(), default=0)) / (2 * len(rows) or 1)

    scores = {separator: evenness(separator) for separator in SEPARATORS}
    best = max(scores.values())
    if best >= 0.3:
        return next(separator for separator in SEPARATORS if scores[separator] >= 0.8 * best)
    if evenness(" ") > 0.95:
        return " "
    raise InputRefused(f"{name} is not a table: no comma, semicolon or tab divides its rows into columns.")
