"""An uploaded file's name and content. The name is a label, never a path."""

import unicodedata
from pathlib import PurePosixPath

from fastapi import HTTPException, UploadFile

from state.errors import InputRefused
from tools.tables.reader import MAX_BYTES

LONGEST_NAME_BYTES = 150
# Control characters, lone surrogates, line breaks, and the marks that reverse a text. Devanagari needs its joiners.
_UNSHOWN, _JOINERS = ("Cc", "Cs", "Cf", "Zl", "Zp"), "\u200c\u200d"


def read_upload(file: UploadFile, limit_bytes: int = MAX_BYTES) -> tuple[str, bytes]:
    name = _cleaned(file.filename or "")
    content = file.file.read(limit_bytes + 1)
    if len(content) > limit_bytes:
        raise HTTPException(413, f"{name} is larger than {limit_bytes:,} bytes.")
    return name, content


def _cleaned(given: str) -> str:
    shown = "".join(one for one in given if one in _JOINERS or unicodedata.category(one) not in _UNSHOWN)
    name = unicodedata.normalize("NFC", shown).replace("\\", "/").rpartition("/")[2].strip()
    if not name.strip("."):
        raise InputRefused("An uploaded file needs a name.")
    if len(name.encode()) <= LONGEST_NAME_BYTES:
        return name
    # The ending says what kind of file it is.
    ending = PurePosixPath(name).suffix[:12]
    return name.encode()[: LONGEST_NAME_BYTES - len(ending.encode())].decode(errors="ignore") + ending
