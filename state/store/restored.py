"""A restored store knows nothing of what was sent after its backup was made."""

from typing import NamedTuple

from sqlalchemy import func, select, update

from state.store.database import Database
from state.store.schema.outreach import outbox

_REASON = "It was unsent when the restored backup was made, and may have gone out since."


class Unsent(NamedTuple):
    in_doubt: int
    held: int


def doubt_unsent(database: Database) -> Unsent:
    """A stale message is never sent anyway. A held one stays held, since settling a doubt would pass its officer by."""
    fresh = outbox.c.stale_at_s.is_(None) | (outbox.c.stale_at_s > database.clock().timestamp())
    with database.writing() as connection:
        ready = update(outbox).where(outbox.c.state.in_(("ready", "sending")), fresh)
        doubted = connection.execute(ready.values(state="in_doubt", reason=_REASON)).rowcount
        return Unsent(
            doubted, connection.execute(select(func.count()).where(outbox.c.state == "held", fresh)).scalar_one()
        )
