"""Holds the providers' own logs against the store."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from evals.loopback.carriers import Received
from state.store import Store


class Count(NamedTuple):
    due: int
    arrived: int
    # Due, never arrived, and not shown as in doubt either.
    lost: int
    # Arrivals beyond a farmer's first.
    doubled: int
    # Arrived for a farmer who was due nothing, or whose advice no officer had approved.
    not_due: int
    # Arrived, while the store says neither that nor that it is in doubt.
    unrecorded: int
    in_doubt: int
    in_doubt_arrived: int

    @property
    def is_clean(self) -> bool:
        return self.due > 0 and not (self.lost or self.doubled or self.not_due or self.unrecorded)


def count(due: Collection[str], accepted: Iterable[Received], store: Store) -> Count:
    """By phone, which owes nothing to Headland's own ids. Each phone in `due` is due one message."""
    arrivals = Counter(f"+{one.to}" for one in accepted)
    states = {message.phone: message.state for message in store.outbox.all()}
    in_doubt = {phone for phone, state in states.items() if state == "in_doubt"}
    return Count(
        due=len(due),
        arrived=len(arrivals),
        lost=len(set(due) - arrivals.keys() - in_doubt),
        doubled=arrivals.total() - len(arrivals),
        not_due=len(arrivals.keys() - set(due)),
        unrecorded=sum(states.get(phone) not in ("sent", "delivered", "in_doubt") for phone in arrivals),
        in_doubt=len(in_doubt),
        in_doubt_arrived=len(in_doubt & arrivals.keys()),
    )
