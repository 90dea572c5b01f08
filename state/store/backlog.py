"""The ready messages that one run of the sender is about."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Row, bindparam, case, exists, func, literal, select, update

from state.outreach import Channel
from state.store.outbox import OLDEST_FIRST, StoredMessage
from state.store.schema.campaigns import campaign_rows
from state.store.schema.outreach import contacts, outbox, reached

STALE = "It went stale before it could be sent."
# The advice may yet go out, so its offer waits.
UNDECIDED = ("held", "ready", "sending", "in_doubt")

_ADVICE = outbox.alias("advice")
_STATE_OF_ADVICE = (
    select(_ADVICE.c.state)
    .where(_ADVICE.c.campaign == outbox.c.campaign, _ADVICE.c.row_number == outbox.c.row_number)
    .where(_ADVICE.c.purpose == "advice")
    .limit(1)
    .scalar_subquery()
)
_AWAITS_ADVICE = (outbox.c.purpose == "offer") & func.coalesce(_STATE_OF_ADVICE, "").in_(UNDECIDED)
_ADVICE_OF_ROW = select(outbox.c.state, outbox.c.channel).where(
    outbox.c.campaign == bindparam("campaign"), outbox.c.row_number == bindparam("row"), outbox.c.purpose == "advice"
)
# Somebody is waiting for a reply, and nobody for an offer.
_RANK = case({"reply": 0, "offer": 2}, value=outbox.c.purpose, else_=1)


@dataclass(frozen=True)
class Backlog:
    campaign: str | None = None
    thread_id: str | None = None

    def due(
        self, connection: Connection, now_s: float, channel: Channel | None = None, wrote_since_s: float | None = None
    ) -> list[str]:
        """Ids, most urgent first. With `wrote_since_s`, only those that need no new place in the daily limit."""
        query = select(outbox.c.id).where(*self._ready(channel), outbox.c.not_before_s <= now_s, ~_AWAITS_ADVICE)
        if wrote_since_s is not None:
            query = query.where(_needs_no_place(wrote_since_s))
        order = (_RANK, outbox.c.urgency.desc(), *OLDEST_FIRST)
        return list(connection.scalars(query.order_by(*order)))

    def next_due_s(self, connection: Connection, channel: Channel, after_s: float) -> float | None:
        later = outbox.c.not_before_s > after_s
        first = select(func.min(outbox.c.not_before_s)).where(*self._ready(channel), later)
        due_s: float | None = connection.scalar(first)
        return due_s

    def sizes(self, connection: Connection) -> dict[str | None, int]:
        """By campaign."""
        query = select(outbox.c.campaign, func.count()).where(*self._ready()).group_by(outbox.c.campaign)
        return dict(connection.execute(query).all())

    def reasons(self, connection: Connection) -> dict[str, int]:
        query = select(outbox.c.reason, func.count()).where(*self._ready()).group_by(outbox.c.reason)
        return dict(connection.execute(query).all())

    def skip_stale(self, connection: Connection, now_s: float) -> int:
        """The reason keeps what the message was waiting for."""
        reason = func.trim(literal(f"{STALE} ") + outbox.c.reason)
        stale = update(outbox).where(*self._ready(), outbox.c.stale_at_s <= now_s)
        return connection.execute(stale.values(state="skipped", reason=reason)).rowcount

    def explain_offers(self, connection: Connection, reason: str) -> None:
        self._explain(connection, reason, None, _AWAITS_ADVICE)

    def explain_channel(self, connection: Connection, channel: Channel, reason: str) -> None:
        self._explain(connection, reason, channel, ~_AWAITS_ADVICE)

    def explain_daily_limit(self, connection: Connection, wrote_since_s: float, reason: str) -> None:
        self._explain(connection, reason, "whatsapp", ~_AWAITS_ADVICE & ~_needs_no_place(wrote_since_s))

    def _explain(
        self, connection: Connection, reason: str, channel: Channel | None, which: ColumnElement[bool]
    ) -> None:
        untold = update(outbox).where(*self._ready(channel), outbox.c.reason != reason, which)
        connection.execute(untold.values(reason=reason))

    def _ready(self, channel: Channel | None = None) -> list[ColumnElement[bool]]:
        wanted = {"state": "ready", "channel": channel, "campaign": self.campaign, "thread_id": self.thread_id}
        return [outbox.c[name] == value for name, value in wanted.items() if value is not None]


def _needs_no_place(wrote_since_s: float) -> ColumnElement[bool]:
    in_window = exists().where(contacts.c.phone == outbox.c.phone, contacts.c.wrote_at_s > wrote_since_s)
    return in_window | exists().where(reached.c.phone == outbox.c.phone)


def advice_of(connection: Connection, offer: StoredMessage) -> tuple[str, str] | None:
    """The state and channel of the advice in the offer's row."""
    found = connection.execute(_ADVICE_OF_ROW, {"campaign": offer.campaign, "row": offer.row_number}).first()
    return (found.state, found.channel) if found else None


def advice_with_later_rows(connection: Connection, campaign: str, later: str) -> list[Row[str, str, str]]:
    """Each ready advice of `campaign`, with its member and each member of that phone on whom `later` has spoken."""
    old, new = campaign_rows.alias("old_row"), campaign_rows.alias("new_row")
    its_row = (_ADVICE.c.campaign == new.c.campaign) & (_ADVICE.c.row_number == new.c.row_number)
    state = select(_ADVICE.c.state).where(its_row, _ADVICE.c.purpose == "advice").limit(1).scalar_subquery()
    has_spoken = (new.c.outcome == "no_action") | state.in_(("ready", "sending", "in_doubt", "sent", "delivered"))
    query = (
        select(outbox.c.id, old.c.member, new.c.member)
        .join(old, (old.c.campaign == outbox.c.campaign) & (old.c.row_number == outbox.c.row_number))
        .join(new, new.c.phone == outbox.c.phone)
        .where(outbox.c.campaign == campaign, outbox.c.state == "ready", outbox.c.purpose == "advice")
        # The empty suffix makes the database find these rows by phone, and not by campaign.
        .where(new.c.campaign + "" == later, has_spoken)
    )
    return list(connection.execute(query))


def advice_with_sent_advice(connection: Connection, campaign: str, other: str) -> list[Row[str, str, str]]:
    """Each ready advice of `campaign`, with its content and that of each advice that its phone has had from `other`."""
    query = (
        select(outbox.c.id, outbox.c.content, _ADVICE.c.content)
        .join(_ADVICE, _ADVICE.c.phone == outbox.c.phone)
        .where(outbox.c.campaign == campaign, outbox.c.state == "ready", outbox.c.purpose == "advice")
        # The empty suffixes make the database find these by phone.
        .where(_ADVICE.c.campaign + "" == other, _ADVICE.c.purpose == "advice")
        .where((_ADVICE.c.state + "").in_(("sending", "in_doubt", "sent", "delivered")))
    )
    return list(connection.execute(query))
