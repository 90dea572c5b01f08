"""The index of the operator's library and that of the starter library, each built once and then kept."""

import hashlib
import os
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from state.store.documents import Document, Documents, Section
from state.store.reference import ReadReference
from tools.glossary.lookup import glossary
from tools.knowledge.search.index import Index, build_index
from tools.knowledge.search.terms import Analyser

_TOOLS = Path(__file__).parents[2]
_SHAPED_BY = ("glossary", "labels", "language", "knowledge/search", "knowledge/starter", "knowledge/reading")
_TABLES = ("glossary", "labels", "bans", "brands")
_loaded: dict[str, tuple[str, Index]] = {}


def operator_index(documents: Documents, reference: ReadReference) -> Index:
    return _kept("library", documents.fingerprint(), documents.with_sections, documents.cache_folder, reference)


def starter_index(cache_folder: Path, reference: ReadReference) -> Index:
    def read() -> Iterable[tuple[Document, list[Section]]]:
        from tools.knowledge.library import starter_documents

        # Each opens with the notice that it is model-written, which answers nothing.
        return [(document, sections[1:]) for document, sections in starter_documents()]

    return _kept("starter", "", read, cache_folder, reference)


def _kept(
    shelf: str,
    content: str,
    read: Callable[[], Iterable[tuple[Document, list[Section]]]],
    folder: Path,
    reference: ReadReference,
) -> Index:
    tables = [table and table.sha256 for table in map(reference, _TABLES)]
    key = hashlib.sha256(repr([content, tables, _installed_version()]).encode()).hexdigest()[:24]
    loaded = _loaded.get(shelf)
    if loaded and loaded[0] == key:
        return loaded[1]
    path = folder / f"{shelf}-{key}.npz"
    try:
        with np.load(path) as stored:
            index = Index(dict(stored))
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        index = build_index(read(), Analyser(glossary(reference), cache(reference)))
        # A full or read-only disk only costs the next process the time to build it again.
        with suppress(OSError):
            _save(index, path, shelf)
    _loaded[shelf] = key, index
    return index


def _save(index: Index, path: Path, shelf: str) -> None:
    path.parent.mkdir(exist_ok=True)
    for older in path.parent.glob(f"{shelf}-*.npz"):
        older.unlink(missing_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        np.savez(file, allow_pickle=False, **index.arrays)
    Path(file.name).replace(path)


@cache
def _installed_version() -> list[tuple[int, int]]:
    """Changes with any code or word list that shapes an index, so that an upgrade needs no step."""
    paths = sorted(path for folder in _SHAPED_BY for path in (_TOOLS / folder).rglob("*.*") if path.suffix != ".pyc")
    return [(stat.st_size, stat.st_mtime_ns) for stat in map(os.stat, paths)]
