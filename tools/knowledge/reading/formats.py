"""Recognises a file's format by its content, and hands it to that format's reader."""

import io
import zipfile
import zlib
from pathlib import PurePath

import regex

from state.errors import InputRefused
from tools.knowledge.reading.blocks import Reading

MOST_BYTES = 100_000_000
MOST_TEXT_BYTES = 20_000_000
_MOST_WORD_XML_BYTES = 60_000_000
_MOST_UNPACKED_BYTES = 300_000_000

_KINDS = "The library takes PDF, Word (.docx), HTML, Markdown and text files."
_SAVE_AS = "Save it as .docx or PDF."
_OTHER_FORMATS = (
    (rb"\{\\rtf", f"is an RTF file. {_SAVE_AS}"),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP",
        "is a picture. Run OCR on it, and add the text.",
    ),
    (rb"\x1f\x8b|Rar!|7z\xbc\xaf|BZh\d|\xfd7zXZ", "is an archive. Unpack it, and add the folder."),
    (rb"%!PS", "is a PostScript file. Convert it to PDF."),
    (rb"(?:From: <Saved by|MIME-Version:)", "is a web archive or an e-mail. Save it as HTML or PDF."),
)
_DATA_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".geojson", ".xml", ".yaml", ".yml", ".js", ".css", ".svg"}
_HTML = regex.compile(r"(?is)\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype\s+html|html|head|body|meta|title)\b")
_TAG = regex.compile(r"(?i)</(?:p|div|h[1-6]|li|td|table|span)>|<br\s*/?>|<p>")
_MARKDOWN = regex.compile(r"(?m)^#{1,6} \S|^\*\*[^*\n]+\*\*")


def read_any(name: str, content: bytes) -> Reading:
    if len(content) > MOST_BYTES:
        raise InputRefused(f"{name} is larger than the limit of {MOST_BYTES // 10**6} MB. Split it.")
    if not content.strip():
        raise InputRefused(f"{name} is empty.")
    if regex.search(rb"(?:^|[\r\n\xbf])\s*%PDF-\d", content[:1024]):
        from tools.knowledge.reading.pdf.document import read_pdf

        return read_pdf(name, content)
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_zip(name, content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise InputRefused(f"{name} is encrypted. Open it with its password, and save a copy without one.")
        raise InputRefused(f"{name} is in an old Office format (.doc, .xls or .ppt). {_SAVE_AS}")
    for signature, cause in _OTHER_FORMATS:
        if regex.match(signature, content, regex.DOTALL):
            raise InputRefused(f"{name} {cause}")
    try:
        return _read_text(name, content)
    except RecursionError:
        raise InputRefused(f"{name} has markup that is nested too deeply. Print it to PDF, and add that.") from None


def _read_zip(name: str, content: bytes) -> Reading:
    from tools.knowledge.reading.word import read_word

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
        if not any(part.startswith("word/") for part in sizes):
            if "[Content_Types].xml" in sizes or "mimetype" in sizes:
                raise InputRefused(f"{name} is a workbook, slides, an e-book or an OpenDocument file. {_SAVE_AS}")
            raise InputRefused(f"{name} is an archive. Unpack it, and add the folder.")
        xml_bytes = sum(size for part, size in sizes.items() if part.endswith((".xml", ".rels")))
        if xml_bytes > _MOST_WORD_XML_BYTES or sum(sizes.values()) > _MOST_UNPACKED_BYTES:
            raise InputRefused(f"{name} unpacks to {sum(sizes.values()) // 10**6:,} MB, which is too large. Split it.")
        return read_word(content)
    # lxml's errors are SyntaxErrors, and zipfile raises a RuntimeError for a part with a password.
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, SyntaxError, RuntimeError, AttributeError):
        raise InputRefused(f"{name} is a damaged or incomplete Word file. Save it again as .docx.") from None


def _read_text(name: str, content: bytes) -> Reading:
    from tools.knowledge.reading.html import read_html
    from tools.knowledge.reading.markdown import read_markdown
    from tools.knowledge.reading.plain_text import read_plain_text

    text, suffix = _decoded(name, content), PurePath(name).suffix.lower()
    is_markdown = suffix in (".md", ".markdown")
    if _HTML.match(text[:5000]) or (
        not is_markdown and _TAG.search(text) and (suffix in (".htm", ".html") or text.lstrip().startswith("<"))
    ):
        return read_html(text)
    if suffix in _DATA_SUFFIXES:
        raise InputRefused(f"{name} holds data or code, and is no document. {_KINDS}")
    return read_markdown(text) if is_markdown or _MARKDOWN.search(text) else read_plain_text(text)


def _decoded(name: str, content: bytes) -> str:
    from tools.tables.delimited import decode

    if len(content) > MOST_TEXT_BYTES:
        raise InputRefused(
            f"{name} is no PDF or Word file, and text may be {MOST_TEXT_BYTES // 10**6} MB at most. Split it."
        )
    try:
        text = decode(name, content)
    except InputRefused:
        raise InputRefused(
            f"{name} is damaged, or is no text in a known encoding. {_KINDS} Save text as UTF-8."
        ) from None
    return regex.sub(r"\r\n?|[\f\x85\u2028\u2029]", "\n", text)
