"""Turns the daily schedules that are due into campaign requests."""

from datetime import date, datetime

from headland.campaigns import File, request_campaign
from headland.commands.files import read_file
from state.store import Store
from state.store.schedules import Schedule
from tools.campaign.roster.reader import LONGEST_ROSTER_BYTES


def campaign_name(schedule: Schedule, day: date) -> str:
    return f"{schedule.name}-{day}"


def request_if_due(store: Store, schedule: Schedule, now: datetime) -> str | None:
    """The day is in the campaign's name, so it starts once, however many workers look and however late one starts."""
    local = now.astimezone(schedule.timezone)
    name = campaign_name(schedule, local.date())
    if local.time() < schedule.at:
        return None
    known = store.campaigns.find(name)
    if known and known.stage != "stopped":
        return None

    def read(path: str) -> File:
        return read_file(path.replace("{date}", str(local.date())), LONGEST_ROSTER_BYTES)

    weather, sensors = (read(path) if path else None for path in (schedule.weather, schedule.sensors))
    request_campaign(store, name, schedule.user, local.date(), read(schedule.roster), weather, sensors)
    return name
