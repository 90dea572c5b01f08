"""Restores a backup. It is unpacked, checked and migrated apart, so a bad one leaves the home as it was."""

import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from headland.backups.archive import DATABASES, FILES, FORMAT, STORE, Manifest, read_manifest, require_sound
from state.errors import InputRefused
from state.store import Store, schema
from state.store.restored import Unsent, doubt_unsent

# The queue of chunks belongs to the store that it was made for.
_OF_A_STORE = [f"{name}{part}" for name in (*FILES, "workflows.sqlite") for part in ("", "-wal", "-shm")]


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    unsent: Unsent
    set_aside: Path | None


def restore_backup(backup: Path, home: Path, now: datetime, *, replace: bool, nothing_sent_since: bool) -> Restored:
    manifest = read_manifest(backup)
    if manifest.format > FORMAT or manifest.store_version > schema.VERSION:
        raise InputRefused(f"{backup} is from a newer Headland. Upgrade to restore it.")
    if (home / STORE).exists() and not replace:
        raise InputRefused(f"{home} holds a store already. Set another HEADLAND_HOME, or give --replace.")
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".restoring-", dir=home) as folder:
            unpacked = Path(folder)
            _unpack(backup, manifest, unpacked)
            store = Store(unpacked)
            with closing(store.database):
                unsent = Unsent(0, 0) if nothing_sent_since else doubt_unsent(store.database)
            set_aside = _set_aside(home, now)
            # The store comes last: a home without it is one to restore into again.
            for name in sorted(manifest.files, key=lambda name: name == STORE):
                (unpacked / name).rename(home / name)
    except OSError as error:
        raise InputRefused(f"HEADLAND_HOME: cannot write to {home}: {error.strerror or error}.") from None
    return Restored(manifest, unsent, set_aside)


def _unpack(backup: Path, manifest: Manifest, folder: Path) -> None:
    # Only names of our own are written, whatever the archive lists.
    if not {STORE} <= set(manifest.files) <= set(FILES) or len(set(manifest.files)) < len(manifest.files):
        raise InputRefused(f"{backup} is not a Headland backup.")
    try:
        with zipfile.ZipFile(backup) as archive:
            for name in manifest.files:
                with archive.open(name) as packed, (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except (KeyError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise InputRefused(f"{backup} is damaged or incomplete: {error}.") from None
    for name in set(manifest.files) & set(DATABASES):
        require_sound(folder / name, backup)


def _set_aside(home: Path, now: datetime) -> Path | None:
    if (home / STORE).exists() and _is_open(home / STORE):
        raise InputRefused(f"{home} is in use. Stop every Headland process first. Nothing was changed.")
    if not (present := [home / name for name in _OF_A_STORE if (home / name).exists()]):
        return None
    aside = Path(tempfile.mkdtemp(prefix=f"replaced-{now:%Y%m%dT%H%M%SZ}-", dir=home))
    for path in present:
        path.rename(aside / path.name)
    return aside


def _is_open(database: Path) -> bool:
    """Every connection to a database in WAL mode holds a shared lock, also while it is idle."""
    try:
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # A damaged store is the very one to replace.
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
