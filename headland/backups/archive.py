"""What a backup holds. Caches are rebuilt, and the store itself says which chunks of a campaign are left."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

from pydantic import BaseModel, ValidationError

from state.errors import InputRefused

FORMAT = 1
MANIFEST = "headland-backup.json"
STORE, CHECKPOINTS, LOCAL_OUTBOX = "headland.sqlite", "checkpoints.sqlite", "local-outbox.jsonl"
DATABASES = (STORE, CHECKPOINTS)
FILES = (*DATABASES, LOCAL_OUTBOX)


class Manifest(BaseModel):
    format: int
    made_at: str
    store_version: str
    files: list[str]


def read_manifest(path: Path) -> Manifest:
    try:
        with zipfile.ZipFile(path) as archive:
            return Manifest.model_validate_json(archive.read(MANIFEST))
    except OSError as error:
        raise InputRefused(f"{path}: {error.strerror or error}.") from None
    except (KeyError, ValidationError):
        raise InputRefused(f"{path} is not a Headland backup.") from None
    except Exception:
        # Damage surfaces as errors of zipfile, zlib and more.
        raise InputRefused(f"{path} is not a Headland backup, or it is damaged or incomplete.") from None


def require_sound(database: Path, origin: Path) -> None:
    try:
        with closing(sqlite3.connect(database)) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise InputRefused(f"{origin}: {database.name} is damaged: {verdict}.")
