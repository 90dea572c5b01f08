"""The index of the operator's library and that of the starter library, each built once and then kept."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from state.array_cache import source_fingerprint, stored, stored_for_installation
from state.store.documents import Document, Documents
from state.store.reference import ReadReference
from tools.glossary.lookup import glossary
from tools.knowledge.search.index import Index, merged
from tools.knowledge.search.indexing import index_document
from tools.knowledge.search.terms import Analyser

_TOOLS = Path(__file__).parents[2]
_SHAPED_BY = ("glossary", "labels", "language", "knowledge", "../state/records.py", "../state/untrusted.py")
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
    if not any(map(reference, _TABLES)):
        return _starter_as_installed()
    return _kept("starter", _path(cache_folder, "starter", "", reference), partial(_index_starter, reference))


@cache
def _starter_as_installed() -> Index:
    """Without an operator's table it is the same for every home."""
    version = _installed_version()
    return Index(stored_for_installation("starter", version, lambda: _index_starter(lambda _: None).arrays))


def _index_starter(reference: ReadReference) -> Index:
    from tools.knowledge.library import starter_documents

    analyser = _analyser(reference)
    # Each opens with the notice that it is model-written, which answers nothing.
    return merged([index_document(one, sections[1:], analyser) for one, sections in starter_documents()])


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
    return Index(stored(path, lambda: build().arrays))


def _remove_others(folder: Path, kind: str, current: set[Path]) -> None:
    for older in set(folder.glob(f"{kind}-*.npz")) - current:
        with suppress(OSError):
            older.unlink()


@cache
def _installed_version() -> str:
    return source_fingerprint(_TOOLS / folder for folder in _SHAPED_BY)
