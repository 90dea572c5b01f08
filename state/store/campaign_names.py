"""A campaign's name is its owner's: nobody else can continue or replace it, or learn what it was made from."""

from sqlalchemy import Connection, select

from state.campaigns import CampaignRequest
from state.errors import InputRefused
from state.store.campaigns import write_request
from state.store.database import Database
from state.store.schema.campaigns import campaigns


class NameTaken(InputRefused):
    """By another user."""


def require_free_name(database: Database, name: str, user: str) -> None:
    with database.reading() as connection:
        _require_free(connection, name, user)


def request_under_own_name(database: Database, request: CampaignRequest, user: str) -> None:
    with database.writing() as connection:
        _require_free(connection, request.name, user)
        write_request(connection, request, user, database.now())


def _require_free(connection: Connection, name: str, user: str) -> None:
    if connection.scalar(select(campaigns.c.user_id).where(campaigns.c.name == name)) not in (None, user):
        raise NameTaken(f"The name {name} is not available. Choose a new name.")
