"""The outbox: every message for a phone, from the moment that it is worded."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, insert

from state.outreach import MessageState, Outgoing
from state.store.schema.outreach import outbox


def outbox_row(message_id: str, message: Outgoing, state: MessageState, now: str, **links: object) -> dict[str, Any]:
    """`links` are its campaign, row_number, thread_id, approval_id and approved_by."""
    unlinked = dict.fromkeys(("campaign", "row_number", "thread_id", "approval_id", "approved_by"))
    content = message.content.model_dump_json(exclude_defaults=True)
    own = {"id": message_id, "content": content, "state": state, "reason": "", "created_at": now}
    return dict(message) | own | unlinked | links


def write_messages(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        connection.execute(insert(outbox), rows)
