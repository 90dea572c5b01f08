"""Thumbs up or down on an answer. The latest stands."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from state.statements import Record
from state.store.database import Database
from state.store.schema.accounts import feedback


class Feedback(Record):
    helpful: bool
    comment: str
    given_at: str


@dataclass(frozen=True)
class Feedbacks:
    database: Database

    def put(self, turn_id: str, *, helpful: bool, comment: str) -> Feedback:
        given = Feedback(helpful=helpful, comment=comment, given_at=self.database.now())
        with self.database.writing() as connection:
            connection.execute(delete(feedback).where(feedback.c.turn_id == turn_id))
            connection.execute(insert(feedback).values(turn_id=turn_id, **given.model_dump()))
        return given

    def by_turn(self, turn_ids: Sequence[str]) -> dict[str, Feedback]:
        with self.database.reading() as connection:
            rows = connection.execute(select(feedback).where(feedback.c.turn_id.in_(turn_ids)))
            return {
                row.turn_id: Feedback(helpful=row.helpful, comment=row.comment, given_at=row.given_at) for row in rows
            }
