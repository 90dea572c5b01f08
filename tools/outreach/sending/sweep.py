"""Clears the backlog of what should no longer go: stale messages, and advice that is replaced or has gone already."""

import json
from itertools import permutations

from sqlalchemy import Connection

from state.outreach import Content
from state.store import Store
from state.store.backlog import Backlog, advice_with_later_rows, advice_with_sent_advice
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
        for campaign, other in permutations(approved, 2):
            if campaign.name in unsent and campaign.request.day == other.request.day:
                skipped += _skip_repeats(connection, campaign.name, other.name)
    return skipped


def _skip_repeats(connection: Connection, name: str, other: str) -> int:
    """An officer who mends a few rows runs the whole roster again."""
    skip = {"state": "skipped", "reason": f"The same advice has gone to this phone in campaign {other}."}
    pairs = advice_with_sent_advice(connection, name, other)
    repeats = {message_id: skip for message_id, new, old in pairs if _gist(new) == _gist(old)}
    change_messages(connection, repeats)
    return len(repeats)


def _gist(stored: str) -> object:
    """The last template is the built-in one, so a model's framing makes no difference."""
    content = Content.model_validate_json(stored)
    return content.templates[-1:] or content.text


def _crop(member: str) -> tuple[object, object]:
    """A campaign for the farmer's cotton says nothing of their wheat, nor of cotton sown on another day."""
    plot = json.loads(member)["plot"]
    return plot["crop"], plot["sown_on"]
