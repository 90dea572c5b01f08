"""Every turn of a conversation, the steps it took, and the results and drafts it worked with.

A node that was cut off runs again, so each write here can be repeated.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection, delete, func, insert, select, update

from state.effects import Effect
from state.errors import NotFound
from state.evidence import EVIDENCE_ID, Evidence
from state.memory_changes import MemoryChange
from state.records import Keep, Reply
from state.statements import Record
from state.store.database import Database
from state.store.effects import write_effects
from state.store.field_memory import wipe_log, write_changes
from state.store.records import write_records
from state.store.schema.conversations import steps, threads, turns, workings

R = TypeVar("R", bound=Record)
TurnKind = Literal["message", "decision", "batch", "sent"]


class TraceStep(Record):
    node: str
    duration_ms: float
    tokens: int
    events: list[dict[str, Any]]


class StoredTurn(Record):
    id: str
    kind: TurnKind
    speaker: str
    text: str
    started_at: str
    reply: Reply | None


@dataclass(frozen=True)
class History:
    database: Database

    def start_turn(self, turn_id: str, thread_id: str, kind: TurnKind, speaker: str, text: str) -> None:
        with self.database.writing() as connection:
            if not connection.scalar(select(turns.c.id).where(turns.c.id == turn_id)):
                row = {"id": turn_id, "thread_id": thread_id, "kind": kind, "speaker": speaker, "text": text}
                connection.execute(insert(turns).values(**row, started_at=self.database.now(), unread=False))

    def finish_turn(
        self,
        turn_id: str,
        reply: Reply,
        keeps: Sequence[Keep] = (),
        changes: Sequence[MemoryChange] = (),
        effects: Sequence[Effect] = (),
    ) -> None:
        """`changes` go to the field memory of the conversation's owner, once: a stored reply shows that they have."""
        of_turn = select(threads.c.user_id, turns.c.reply).join(turns, turns.c.thread_id == threads.c.id)
        with self.database.writing() as connection:
            owner, stored_reply = connection.execute(of_turn.where(turns.c.id == turn_id)).one()
            if changes and stored_reply is None:
                write_changes(connection, owner, changes, self.database.now())
            write_effects(connection, turn_id, effects, self.database.now())
            write_reply(connection, turn_id, reply, unread=False)
            write_records(connection, turn_id, keeps, **dict.fromkeys(("asked_at", "created_at"), self.database.now()))
        wipe_log(self.database, changes)

    def turns(self, thread_id: str) -> list[StoredTurn]:
        query = select(*(turns.c[name] for name in StoredTurn.model_fields)).where(turns.c.thread_id == thread_id)
        with self.database.reading() as connection:
            return [StoredTurn(**row) for row in connection.execute(query.order_by(turns.c.number)).mappings()]

    def turn(self, thread_id: str, turn_id: str) -> StoredTurn:
        query = select(*(turns.c[name] for name in StoredTurn.model_fields))
        with self.database.reading() as connection:
            found = connection.execute(query.where(turns.c.thread_id == thread_id, turns.c.id == turn_id)).mappings()
            for row in found:
                return StoredTurn(**row)
        raise NotFound(f"There is no turn {turn_id} in this conversation.")

    def page(self, thread_id: str, limit: int, offset: int) -> tuple[list[StoredTurn], int]:
        """What the owner sees, newest first, and how many there are. A refused decision is left out."""
        seen = (turns.c.thread_id == thread_id) & ((turns.c.kind == "message") | turns.c.reply.is_not(None))
        query = select(*(turns.c[name] for name in StoredTurn.model_fields)).where(seen)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(turns.c.number.desc()).limit(limit).offset(offset)).mappings()
            return [StoredTurn(**row) for row in rows], connection.execute(
                select(func.count()).where(seen)
            ).scalar_one()

    def first_turn_of_owner(self, thread_id: str) -> str:
        """In any of their conversations. A message that was sent to them does not count: its id is not random."""
        owner = select(threads.c.user_id).where(threads.c.id == thread_id).correlate(None).scalar_subquery()
        theirs = turns.c.thread_id.in_(select(threads.c.id).where(threads.c.user_id == owner).correlate(None))
        query = select(turns.c.id).where(theirs, turns.c.kind != "sent").order_by(turns.c.number).limit(1)
        with self.database.reading() as connection:
            return str(connection.execute(query).scalar_one())

    def take_unread(self, thread_id: str) -> list[Reply]:
        """Replies that an officer's decision released while the user was away."""
        unread = (turns.c.thread_id == thread_id) & turns.c.unread
        with self.database.writing() as connection:
            replies = connection.scalars(select(turns.c.reply).where(unread).order_by(turns.c.number)).all()
            connection.execute(update(turns).where(unread).values(unread=False))
        return [Reply.model_validate(reply) for reply in replies]

    def add_step(self, step_id: str, turn_id: str, step: TraceStep) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(steps).where(steps.c.id == step_id))
            connection.execute(insert(steps).values(id=step_id, turn_id=turn_id, **step.model_dump(mode="json")))

    def steps(self, turn_id: str) -> list[TraceStep]:
        query = select(*(steps.c[name] for name in TraceStep.model_fields)).where(steps.c.turn_id == turn_id)
        with self.database.reading() as connection:
            return [TraceStep(**row) for row in connection.execute(query.order_by(steps.c.number)).mappings()]

    def keep(self, turn_id: str, working_id: str, record: Record) -> None:
        body = record.model_dump(mode="json", exclude_defaults=True)
        with self.database.writing() as connection:
            connection.execute(delete(workings).where(workings.c.turn_id == turn_id, workings.c.id == working_id))
            connection.execute(insert(workings).values(turn_id=turn_id, id=working_id, body=body))

    def forget_workings(self, thread_id: str, *, but_turn_id: str) -> None:
        """The reply, its evidence, the trace and an approval keep what they need of a turn's results and drafts."""
        earlier = select(turns.c.id).where(turns.c.thread_id == thread_id, turns.c.id != but_turn_id)
        with self.database.writing() as connection:
            connection.execute(delete(workings).where(workings.c.turn_id.in_(earlier), workings.c.id != EVIDENCE_ID))

    def evidence(self, turn_id: str) -> Evidence:
        """Empty for a reply without facts or citations, and for one from before evidence was kept."""
        query = select(workings.c.body).where(workings.c.turn_id == turn_id, workings.c.id == EVIDENCE_ID)
        with self.database.reading() as connection:
            return Evidence.model_validate(connection.scalar(query) or {})

    def fetch(self, turn_id: str, working_id: str, kind: type[R]) -> R:
        query = select(workings.c.body).where(workings.c.turn_id == turn_id, workings.c.id == working_id)
        with self.database.reading() as connection:
            return kind.model_validate(connection.execute(query).scalar_one())


def write_reply(connection: Connection, turn_id: str, reply: Reply, *, unread: bool) -> None:
    stored = reply.model_dump(mode="json", exclude_defaults=True)
    connection.execute(update(turns).where(turns.c.id == turn_id).values(reply=stored, unread=unread))
