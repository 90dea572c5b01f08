"""A campaign's roster rows. Each moves from `pending` through `assessed` to an outcome, and never back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, FromClause, bindparam, case, func, insert, select, update

from state.store.approvals import Approval
from state.store.contacts import Listed, write_listed
from state.store.database import Database
from state.store.outbox import write_messages
from state.store.schema.campaigns import campaign_rows as rows
from state.store.schema.campaigns import campaigns
from state.store.schema.conversations import approvals, threads
from state.store.schema.outreach import contacts, outbox

Outcome = Literal["pending", "assessed", "skipped", "no_action", "failed", "messaged"]
STATUSES = ("skipped", "no_action", "awaiting_approval", "rejected", "ready", "sent", "delivered", "failed", "in_doubt")

ADVICE, _OFFER = outbox.alias("advice_message"), outbox.alias("offer_message")
# Nobody can tell a message that is being sent from one whose sender has just died.
ROW_STATUS = case(
    {
        "pending": "awaiting_approval",
        "assessed": "awaiting_approval",
        "held": "awaiting_approval",
        "sending": "in_doubt",
    },
    value=func.coalesce(ADVICE.c.state, rows.c.outcome),
    else_=func.coalesce(ADVICE.c.state, rows.c.outcome),
)


def is_of_row(messages: FromClause, purpose: str) -> ColumnElement[bool]:
    same_row = (messages.c.campaign == rows.c.campaign) & (messages.c.row_number == rows.c.row_number)
    return same_row & (messages.c.purpose == purpose)


class Row(NamedTuple):
    """`member` and `advice` are JSON. `code` groups the reasons, and `flags` holds caution codes between spaces."""

    row_number: int
    farmer_id: str
    name: str
    phone: str
    region: str
    member: str | None = None
    advice: str | None = None
    segment: str | None = None
    urgency: float = 0
    outcome: Outcome = "pending"
    code: str = ""
    reason: str = ""
    flags: str = ""


_COLUMNS = [rows.c[name] for name in Row._fields]


@dataclass(frozen=True)
class CampaignRows:
    database: Database

    def last_row_number(self, name: str) -> int:
        with self.database.reading() as connection:
            return connection.scalar(select(func.max(rows.c.row_number)).where(rows.c.campaign == name)) or 0

    def add_chunk(self, name: str, chunk: Sequence[Row], listed: Sequence[Listed], source: str) -> None:
        """A chunk goes by the number of its first row."""
        place = {"campaign": name, "chunk": chunk[0].row_number}
        with self.database.writing() as connection:
            write_listed(connection, listed, source, self.database.now())
            connection.execute(insert(rows), [row._asdict() | place for row in chunk])

    def chunks(self, name: str, outcome: Outcome) -> list[int]:
        query = select(rows.c.chunk).distinct().where(rows.c.campaign == name, rows.c.outcome == outcome)
        with self.database.reading() as connection:
            return sorted(connection.scalars(query))

    def of_chunk(self, name: str, chunk: int, outcome: Outcome) -> list[Row]:
        return list(self._where(rows.c.campaign == name, rows.c.chunk == chunk, rows.c.outcome == outcome))

    def of_campaign(self, name: str, *outcomes: Outcome) -> Iterator[Row]:
        return self._where(rows.c.campaign == name, *([rows.c.outcome.in_(outcomes)] if outcomes else []))

    def advance(
        self,
        name: str,
        before: Outcome,
        changed: Sequence[Row],
        messages: Sequence[Mapping[str, Any]] = (),
        held: Sequence[Approval] = (),
    ) -> None:
        """All or nothing, and nothing if another process has done these rows meanwhile."""
        first = (rows.c.campaign == name) & (rows.c.row_number == changed[0].row_number)
        each = update(rows).where(rows.c.campaign == name, rows.c.row_number == bindparam("number"))
        results = Row._fields[Row._fields.index("advice") :]
        values = [{"number": row.row_number} | {part: getattr(row, part) for part in results} for row in changed]
        with self.database.writing() as connection:
            if connection.scalar(select(rows.c.outcome).where(first).with_for_update()) == before:
                connection.execute(each, values)
                write_messages(connection, messages)
                self._open_approvals(connection, name, held)

    def counts(self, name: str) -> dict[str, int]:
        status = ROW_STATUS.label("status")
        query = select(status, func.count()).select_from(rows.outerjoin(ADVICE, is_of_row(ADVICE, "advice")))
        with self.database.reading() as connection:
            found = dict(connection.execute(query.where(rows.c.campaign == name).group_by(status)).all())
        return {one: found[one] for one in STATUSES if one in found}

    def people(self, name: str) -> int:
        query = select(func.count(rows.c.phone.distinct())).where(rows.c.campaign == name, rows.c.phone != "")
        with self.database.reading() as connection:
            return int(connection.execute(query).scalar_one())

    def with_messages(self, name: str, row_numbers: Sequence[int] | None = None) -> Iterator[Mapping[Any, Any]]:
        """Each row in the roster's order, with its status and what the outbox holds of its advice and its offer."""
        own = ("id", "state", "reason", "channel", "content", "sent_text", "approval_id", "approved_by")
        query = select(
            *_COLUMNS,
            ROW_STATUS.label("status"),
            *(ADVICE.c[part].label(f"message_{part}") for part in own),
            *(_OFFER.c[part].label(f"offer_{part}") for part in ("state", "content")),
        ).select_from(rows.outerjoin(ADVICE, is_of_row(ADVICE, "advice")).outerjoin(_OFFER, is_of_row(_OFFER, "offer")))
        chosen = [] if row_numbers is None else [rows.c.row_number.in_(row_numbers)]
        with self.database.reading() as connection:
            in_order = query.where(rows.c.campaign == name, *chosen).order_by(rows.c.row_number)
            yield from connection.execution_options(yield_per=2000).execute(in_order).mappings()

    def has_any_of(self, name: str, farmer_ids: Sequence[str]) -> bool:
        wanted = {one.casefold() for one in farmer_ids}
        with self.database.reading() as connection:
            listed = connection.scalars(select(rows.c.farmer_id).where(rows.c.campaign == name))
            return not wanted.isdisjoint(map(str.casefold, listed))

    def phones_heard_since(self, name: str, since_s: float) -> set[str]:
        query = select(contacts.c.phone).join(rows, rows.c.phone == contacts.c.phone)
        with self.database.reading() as connection:
            return set(connection.scalars(query.where(rows.c.campaign == name, contacts.c.wrote_at_s > since_s)))

    def ranks_in_region(self, name: str) -> dict[int, int]:
        """By row number, for the rows with a message. The most urgent is 1."""
        rank = func.row_number().over(partition_by=rows.c.region, order_by=(rows.c.urgency.desc(), rows.c.row_number))
        query = select(rows.c.row_number, rank).where(rows.c.campaign == name, rows.c.outcome == "messaged")
        with self.database.reading() as connection:
            return dict(connection.execute(query).all())

    def members_of(self, phone: str) -> list[str]:
        """This phone's plots in the latest campaign that has any."""
        query = select(rows.c.campaign, rows.c.member).join(campaigns)
        query = query.where(rows.c.phone == phone, rows.c.member.is_not(None))
        with self.database.reading() as connection:
            found = connection.execute(query.order_by(campaigns.c.requested_at.desc(), rows.c.row_number)).all()
        return [member for campaign, member in found if campaign == found[0].campaign]

    def phone_of(self, farmer_id: str) -> list[str]:
        """The phones under this id in the latest campaign that has it."""
        query = select(rows.c.campaign, rows.c.phone).join(campaigns)
        query = query.where(rows.c.farmer_id == farmer_id, rows.c.phone != "")
        with self.database.reading() as connection:
            found = connection.execute(query.order_by(campaigns.c.requested_at.desc(), rows.c.row_number)).all()
        return list(dict.fromkeys(phone for campaign, phone in found if campaign == found[0].campaign))

    def _where(self, *conditions: ColumnElement[bool]) -> Iterator[Row]:
        query = select(*_COLUMNS).where(*conditions).order_by(rows.c.row_number)
        with self.database.reading() as connection:
            yield from map(Row._make, connection.execution_options(yield_per=2000).execute(query))

    def _open_approvals(self, connection: Connection, name: str, held: Sequence[Approval]) -> None:
        """Each has a conversation of its own, so deciding one waits for no other."""
        if held:
            owner = connection.scalar(select(campaigns.c.user_id).where(campaigns.c.name == name))
            own_threads = [{"id": one.thread_id, "user_id": owner, "created_at": one.created_at} for one in held]
            connection.execute(insert(threads), own_threads)
            connection.execute(insert(approvals), [one.model_dump(mode="json") for one in held])
