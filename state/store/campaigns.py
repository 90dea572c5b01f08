"""Campaigns: the request, the stage that it has reached, and each segment's wording."""

import re
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from state.campaigns import CampaignRequest, SegmentWording, Stage
from state.errors import InputRefused, NotFound
from state.statements import Record
from state.store.database import Database
from state.store.schema.campaigns import campaigns, wordings, workers
from state.store.schema.outreach import outbox

LONGEST_NAME = 80


class Campaign(Record):
    name: str
    user_id: str
    request: CampaignRequest
    requested_at: str
    stage: Stage
    error: str | None
    review_id: str | None
    decided_by: str | None
    send_asked_by: str | None

    @property
    def thread_id(self) -> str:
        return f"campaign:{self.name}"

    @property
    def is_prepared(self) -> bool:
        return self.stage in ("in_review", "approved", "rejected")


@dataclass(frozen=True)
class Campaigns:
    database: Database

    def request(self, request: CampaignRequest, user: str) -> None:
        with self.database.writing() as connection:
            write_request(connection, request, user, self.database.now())

    def find(self, name: str) -> Campaign | None:
        return next(iter(self._where(campaigns.c.name == name)), None)

    def get(self, name: str) -> Campaign:
        if found := self.find(name):
            return found
        raise NotFound(f"There is no campaign named {name}. `headland campaign list` names them.")

    def all(self, *stages: Stage) -> list[Campaign]:
        """Oldest first."""
        return self._where(*([campaigns.c.stage.in_(stages)] if stages else []))

    def advance(self, name: str, before: Stage, after: Stage, **more: str | None) -> None:
        """Nothing changes unless it is still at `before`."""
        with self.database.writing() as connection:
            still = update(campaigns).where(campaigns.c.name == name, campaigns.c.stage == before)
            connection.execute(still.values(stage=after, **more))

    def note_error(self, name: str, error: str | None) -> None:
        with self.database.writing() as connection:
            connection.execute(update(campaigns).where(campaigns.c.name == name).values(error=error))

    def ask_to_send(self, name: str, user: str) -> None:
        with self.database.writing() as connection:
            connection.execute(update(campaigns).where(campaigns.c.name == name).values(send_asked_by=user))

    def being_sent(self) -> list[str]:
        """Those that somebody has asked to send, and that still have a message ready."""
        ready = select(outbox.c.id).where(outbox.c.state == "ready", outbox.c.campaign == campaigns.c.name).exists()
        return [one.name for one in self._where(campaigns.c.send_asked_by.is_not(None), ready)]

    def worker_is_running(self) -> bool:
        alive = select(workers.c.id).where(workers.c.takes_requests, workers.c.alive_until_s > self.database.time_s())
        with self.database.reading() as connection:
            return connection.scalar(alive) is not None

    def keep_wording(self, name: str, segment: str, wording: SegmentWording) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(wordings).where(wordings.c.campaign == name, wordings.c.segment == segment))
            connection.execute(insert(wordings).values(campaign=name, segment=segment, body=wording.model_dump()))

    def wordings(self, name: str) -> dict[str, SegmentWording]:
        with self.database.reading() as connection:
            rows = connection.execute(select(wordings.c.segment, wordings.c.body).where(wordings.c.campaign == name))
            return {segment: SegmentWording.model_validate(body) for segment, body in rows}

    def _where(self, *conditions: ColumnElement[bool]) -> list[Campaign]:
        query = select(*(campaigns.c[name] for name in Campaign.model_fields)).where(*conditions)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(campaigns.c.requested_at, campaigns.c.name))
            return [Campaign(**row) for row in rows.mappings()]


def require_name(name: str) -> None:
    if not re.fullmatch(r"\S(?:.*\S)?", name) or not name.isprintable() or len(name) > LONGEST_NAME:
        raise InputRefused(f"A campaign needs a name of 1 to {LONGEST_NAME} printable characters.")


def write_request(connection: Connection, request: CampaignRequest, user: str, now: str) -> None:
    """Asking for the same again changes nothing. A name is free again if its campaign stopped before any row."""
    require_name(request.name)
    named = campaigns.c.name == request.name
    connection.execute(delete(campaigns).where(named, campaigns.c.stage == "stopped"))
    if earlier := connection.scalar(select(campaigns.c.request).where(named)):
        before, now_asked = (_essence(one) for one in (CampaignRequest.model_validate(earlier), request))
        if changed := [part for part in before if before[part] != now_asked[part]]:
            raise InputRefused(
                f"Campaign {request.name} exists already, with another {' and '.join(changed)}. Choose a new name."
            )
        return
    row = {"name": request.name, "user_id": user, "request": request.model_dump(mode="json")}
    connection.execute(insert(campaigns).values(**row, requested_at=now, stage="requested"))


def _essence(request: CampaignRequest) -> dict[str, object]:
    files = {"roster": request.roster, "weather file": request.weather, "sensor file": request.sensors}
    selection = (request.crops, request.districts, request.only_sensitive_stages)
    return {part: file and file.sha256 for part, file in files.items()} | {"date": request.day, "selection": selection}
