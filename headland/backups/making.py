"""Makes a backup of one moment, without stopping the processes that use the home."""

import os
import shutil
import sqlite3
import tempfile
import zipfile
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from headland.backups.archive import (
    DATABASES,
    FORMAT,
    LOCAL_OUTBOX,
    MANIFEST,
    STORE,
    Manifest,
    read_manifest,
    require_sound,
)
from state.errors import InputRefused
from state.store.database import connect_sqlite


def make_backup(home: Path, target: Path, now: datetime) -> tuple[Path, Manifest]:
    """A folder gets a file named for the time. Only an earlier backup is ever replaced, and only by a whole one."""
    if not (home / STORE).is_file():
        raise InputRefused(f"HEADLAND_HOME: {home} holds no store, so there is nothing to back up.")
    if target.is_dir():
        target /= f"headland-{now:%Y%m%dT%H%M%SZ}.zip"
    if target.exists():
        try:
            read_manifest(target)
        except InputRefused:
            raise InputRefused(f"{target} exists and is no Headland backup. Choose another name.") from None
    try:
        with tempfile.TemporaryDirectory(prefix=".headland-backup-", dir=target.parent) as folder:
            copies = Path(folder)
            version = _copy_one_moment(home, copies)
            names = sorted(path.name for path in copies.iterdir())
            for name in set(names) & set(DATABASES):
                require_sound(copies / name, home)
            manifest = Manifest(
                format=FORMAT, made_at=now.isoformat(timespec="seconds"), store_version=version, files=names
            )
            _pack(copies, manifest).replace(target)
    except OSError as error:
        raise InputRefused(f"{target} cannot be written: {error.strerror or error}.") from None
    except sqlite3.Error as error:
        raise InputRefused(f"The store in {home} cannot be copied: {error}.") from None
    return target, manifest


def _copy_one_moment(home: Path, copies: Path) -> str:
    """Writers wait only while a snapshot of each file is opened, and not while it is copied."""
    names = [name for name in DATABASES if (home / name).exists()]
    outbox = home / LOCAL_OUTBOX
    with ExitStack() as stack:
        readers = {name: stack.enter_context(closing(connect_sqlite(home / name))) for name in names}
        with ExitStack() as locks:
            for name in names:
                locks.enter_context(closing(connect_sqlite(home / name))).execute("BEGIN IMMEDIATE")
            for reader in readers.values():
                reader.execute("BEGIN")
                reader.execute("SELECT count(*) FROM sqlite_master").fetchone()
            # It only grows, and only under the store's lock.
            outbox_bytes = outbox.stat().st_size if outbox.exists() else 0
        for name, reader in readers.items():
            with closing(sqlite3.connect(copies / name)) as copy:
                reader.backup(copy)
        if outbox_bytes:
            os.truncate(shutil.copyfile(outbox, copies / LOCAL_OUTBOX), outbox_bytes)
        return str(readers[STORE].execute("SELECT version_num FROM alembic_version").fetchone()[0])


def _pack(copies: Path, manifest: Manifest) -> Path:
    packed = copies / "backup.zip"
    packed.touch(mode=0o600)
    with packed.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
            for name in manifest.files:
                archive.write(copies / name, name)
        file.flush()
        os.fsync(file.fileno())
    return packed
