"""The local outbox: a JSON-lines file that stands in for the providers, and says so on every line.

The file is written under the store's write lock, and the store knows how much of it is accounted for. Lines beyond
that were written just before a crash, and are taken as sent. So each message is there once, and none is in doubt.

On PostgreSQL no folder is every process's, so there is no file: the outbox's own rows say what would have gone.
"""

import json
import os
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from sqlalchemy import Connection, delete, insert, select

from state.errors import InputRefused
from state.store import Store
from state.store.backlog import Backlog
from state.store.contacts import read_contacts
from state.store.engines import is_postgres
from state.store.outbox import change_message, change_messages, read_messages
from state.store.schema.outreach import local_outbox
from state.store.templates import unusable_templates
from tools.outreach.sending.rules import by_voice_or_failed, choose_form, hindrance, why_no_form, window_is_open

FILE_NAME = "local-outbox.jsonl"
SENT_LOCALLY = f"Written to the local outbox ({FILE_NAME}): nothing left this machine."
KEPT_IN_STORE = "Kept in the local outbox: no account is set up, so nothing was sent to anybody."
_MESSAGES_PER_WRITE = 250


def local_path(store: Store) -> Path:
    return store.database.home / FILE_NAME


def drain_locally(store: Store, backlog: Backlog, tally: Callable[[Counter[str]], None], stop: threading.Event) -> None:
    while not stop.is_set():
        with store.database.reading() as connection:
            due = backlog.due(connection, store.database.clock().timestamp())
        if not due:
            return
        for start in range(0, len(due), _MESSAGES_PER_WRITE):
            if not stop.is_set():
                tally(_write(store, due[start : start + _MESSAGES_PER_WRITE]))


def catch_up(store: Store) -> None:
    """Accounts for what a crashed sender wrote, and for a file that has been moved away."""
    if is_postgres(store.database):
        return
    if local_path(store).exists():
        with store.database.writing() as connection, _opened(store) as file:
            _adopt_lines(connection, file)
    else:
        with store.database.writing() as connection:
            if not local_path(store).exists():
                connection.execute(delete(local_outbox))


def _write(store: Store, message_ids: Sequence[str]) -> Counter[str]:
    if is_postgres(store.database):
        with store.database.writing() as connection:
            lines, counts = _lines(connection, message_ids, store.database.clock().timestamp(), store.database.now())
            _mark_sent(connection, lines, KEPT_IN_STORE)
        return counts
    with store.database.writing() as connection, _opened(store) as file:
        _adopt_lines(connection, file)
        lines, counts = _lines(connection, message_ids, store.database.clock().timestamp(), store.database.now())
        file.write("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode())
        file.flush()
        os.fsync(file.fileno())
        _account_for(connection, lines, file.tell())
    return counts


def _lines(
    connection: Connection, message_ids: Sequence[str], now_s: float, now: str
) -> tuple[list[dict[str, Any]], Counter[str]]:
    messages = [message for message in read_messages(connection, message_ids) if message.state == "ready"]
    contacts = read_contacts(connection, [message.phone for message in messages])
    unusable = unusable_templates(connection, {one.name for message in messages for one in message.content.templates})
    lines: list[dict[str, Any]] = []
    counts: Counter[str] = Counter()
    for message in messages:
        contact = contacts.get(message.phone)
        if change := hindrance(connection, message, contact, now_s):
            values: dict[str, object] = change._asdict()
        elif form := choose_form(message, unusable, in_window=window_is_open(message, contact, now_s)):
            head = {"note": "Local outbox: nothing left this machine.", "written_at": now}
            own = message.model_dump(include={"id", "purpose", "campaign", "phone", "channel"})
            lines.append(head | own | {"language": message.content.language, "form": form.name, "text": form.text})
            counts["sent"] += 1
            continue
        else:
            values = by_voice_or_failed(message, why_no_form(message), can_call=True)
        change_message(connection, message.id, **values)
        counts[str(values["state"])] += 1
    return lines, counts


def _opened(store: Store) -> BinaryIO:
    try:
        return local_path(store).open("a+b")
    except OSError as error:
        raise InputRefused(f"HEADLAND_HOME: cannot write {local_path(store)}: {error.strerror}") from None


def _adopt_lines(connection: Connection, file: BinaryIO) -> None:
    size = file.seek(0, os.SEEK_END)
    known_bytes = connection.scalar(select(local_outbox.c.known_bytes)) or 0
    if known_bytes == size:
        return
    start = file.seek(min(known_bytes, size))
    whole, newline, _ = file.read().rpartition(b"\n")
    file.truncate(start + len(whole + newline))
    lines = []
    for written in whole.split(b"\n"):
        # Somebody may have edited the file, and a line that is not ours stands for no message.
        with suppress(ValueError, KeyError, TypeError):
            line = json.loads(written)
            lines.append({key: str(line[key]) for key in ("id", "form", "text")})
    _account_for(connection, lines, file.seek(0, os.SEEK_END))


def _mark_sent(connection: Connection, lines: Sequence[dict[str, Any]], reason: str) -> None:
    sent = {"state": "sent", "reason": reason}
    change_messages(connection, {one["id"]: sent | {"form": one["form"], "sent_text": one["text"]} for one in lines})


def _account_for(connection: Connection, lines: Sequence[dict[str, Any]], known_bytes: int) -> None:
    _mark_sent(connection, lines, SENT_LOCALLY)
    connection.execute(delete(local_outbox))
    connection.execute(insert(local_outbox).values(known_bytes=known_bytes))
