"""The index of the operator's library and that of the starter library, each built once and then kept."""

import hashlib
import os
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import numpy as np

from state.store.documents import Document, Documents
from state.store.reference import ReadReference
from tools.glossary.lookup import glossary
from tools.knowledge.search.index import Index, merged
from tools.knowledge.search.indexing import index_document
from tools.knowledge.search.terms import Analyser

_TOOLS = Path(__file__).parents[2]
_SHAPED_BY = ("glossary", "labels", "language", "knowledge/search", "knowledge/starter", "knowledge/reading")
_TABLES = ("glossary", "labels", "bans", "brands")
# By shelf: the file's name, and its index.
_loaded: dict[str, tuple[str, Index]] = {}


def operator_index(documents: Documents, reference: ReadReference) -> Index:
    def build() -> Index:
        analyser = _analyser(reference)

        def of_one(document: Document) -> Index:
            return index_document(document, documents.sections(document.name), analyser)

        paths = [(one, _path(documents.cache_folder, "document", repr(one), reference)) for one in documents.listed()]
        parts = [_stored(path, partial(of_one, document)) for document, path in paths]
        _remove_others(documents.cache_folder, "document", {path for _, path in paths})
        return merged(parts)

    return _kept("library", _path(documents.cache_folder, "library", documents.fingerprint(), reference), build)


def starter_index(cache_folder: Path, reference: ReadReference) -> Index:
    def build() -> Index:
        from tools.knowledge.library import starter_documents

        analyser = _analyser(reference)
        # Each opens with the notice that it is model-written, which answers nothing.
        return merged([index_document(one, sections[1:], analyser) for one, sections in starter_documents()])

    return _kept("starter", _path(cache_folder, "starter", "", reference), build)


def _analyser(reference: ReadReference) -> Analyser:
    return Analyser(glossary(reference), cache(reference))


def _path(folder: Path, kind: str, content: str, reference: ReadReference) -> Path:
    tables = [table and table.sha256 for table in map(reference, _TABLES)]
    key = hashlib.sha256(repr([content, tables, _installed_version()]).encode()).hexdigest()
    return folder / f"{kind}-{key[:24]}.npz"


def _kept(shelf: str, path: Path, build: Callable[[], Index]) -> Index:
    loaded = _loaded.get(shelf)
    if not loaded or loaded[0] != path.name:
        loaded = _loaded[shelf] = path.name, _stored(path, build)
        _remove_others(path.parent, shelf, {path})
    return loaded[1]


def _stored(path: Path, build: Callable[[], Index]) -> Index:
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), np.load(path) as stored:
        return Index(dict(stored))
    index = build()
    # A full or read-only disk only costs the next process the time to build it again.
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            np.savez(file, allow_pickle=False, **index.arrays)
        Path(file.name).replace(path)
    return index


def _remove_others(folder: Path, kind: str, current: set[Path]) -> None:
    for older in set(folder.glob(f"{kind}-*.npz")) - current:
        with suppress(OSError):
            older.unlink()


@cache
def _installed_version() -> str:
    """Changes with any code or word list that shapes an index, so that an upgrade needs no step."""
    paths = sorted(path for folder in _SHAPED_BY for path in (_TOOLS / folder).rglob("*.*") if path.suffix != ".pyc")
    return hashlib.sha256(repr([(one.st_size, one.st_mtime_ns) for one in map(os.stat, paths)]).encode()).hexdigest()
