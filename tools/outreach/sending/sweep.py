"""Clears the backlog of what should no longer go: stale messages, and advice that a later campaign has replaced."""

import json

from state.store import Store
from state.store.backlog import Backlog, advice_with_later_rows
from state.store.outbox import change_messages, doubt_abandoned


def sweep(store: Store, backlog: Backlog) -> int:
    """Returns how many it skipped."""
    approved = sorted(store.campaigns.all("approved"), key=lambda one: (one.request.day, one.requested_at))
    names = [campaign.name for campaign in approved]
    with store.database.writing() as connection:
        now_s = store.database.clock().timestamp()
        doubt_abandoned(connection, now_s)
        skipped = backlog.skip_stale(connection, now_s)
        unsent = backlog.sizes(connection)
        for place, name in enumerate(names):
            for later in reversed(names[place + 1 :] if name in unsent else []):
                skip = {"state": "skipped", "reason": f"Campaign {later} has newer advice for this crop."}
                pairs = advice_with_later_rows(connection, name, later)
                replaced = {message_id: skip for message_id, old, new in pairs if _crop(old) == _crop(new)}
                change_messages(connection, replaced)
                skipped += len(replaced)
    return skipped


def _crop(member: str) -> tuple[object, object]:
    """A campaign for the farmer's cotton says nothing of their wheat, nor of cotton sown on another day."""
    plot = json.loads(member)["plot"]
    return plot["crop"], plot["sown_on"]
