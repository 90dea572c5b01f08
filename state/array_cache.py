"""Keeps on disk what takes seconds to work out. Only plain arrays, so that loading one runs no code."""

import hashlib
import logging
import os
import tempfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Arrays = Mapping[str, NDArray[Any]]
# Several installations may share the user's cache folder.
_MOST_VERSIONS = 4


def stored(path: Path, build: Callable[[], Arrays]) -> Arrays:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            arrays = dict(archive)
        # Checksums cover each array, but not the list of them.
        if arrays.pop("_names").tolist() == list(arrays):
            return arrays
    except Exception as error:
        # Damage surfaces as a dozen kinds of error, and building again mends them all.
        logging.getLogger(__name__).info("building %s: %r", path.name, error)
    built = build()
    # A full or read-only disk only costs the next process the time to build it again.
    with suppress(OSError):
        _write(path, built)
    return built


def stored_for_installation(kind: str, key: str, build: Callable[[], Arrays]) -> Arrays:
    """For what is made from Headland's own files alone. Every home shares it, so it may hold nothing of a user's."""
    try:
        folder = user_cache_path("headland")
    except RuntimeError:
        # An account without a home folder.
        return build()

    def build_and_make_room() -> Arrays:
        with suppress(OSError):
            for older in sorted(folder.glob(f"{kind}-*.npz"), key=os.path.getmtime)[: 1 - _MOST_VERSIONS]:
                older.unlink()
        return build()

    return stored(folder / f"{kind}-{hashlib.sha256(key.encode()).hexdigest()[:24]}.npz", build_and_make_room)


def source_fingerprint(sources: Iterable[Path]) -> str:
    """Changes with any of these files, or any file in these folders, so that an upgrade needs no step."""
    digest = hashlib.sha256()
    for source in sources:
        for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(os.fsencode(path.relative_to(source.parent)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _write(path: Path, arrays: Arrays) -> None:
    """Under another name first, so that no other process reads half a file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            np.savez(file, allow_pickle=False, _names=np.array(list(arrays)), **arrays)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
