"""`campaign schedule`: campaigns that a worker starts each day."""

from datetime import date, time
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, warn
from state.errors import InputRefused

app = typer.Typer(help="Campaigns that a worker starts each day.", no_args_is_help=True)

File = Annotated[str | None, typer.Option(metavar="FILE", help="Read afresh each day. {date} stands for that day.")]


@app.command()
def add(
    roster: Annotated[str, typer.Argument(metavar="ROSTER")],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Each day's campaign is NAME-YYYY-MM-DD.")],
    at: Annotated[str, typer.Option(metavar="HH:MM")] = "06:00",
    timezone: Annotated[str, typer.Option(metavar="ZONE")] = "Asia/Kolkata",
    weather: File = None,
    sensors: File = None,
    user: Annotated[str, typer.Option(metavar="ID", help="Who owns the campaigns.")] = "local",
) -> None:
    """Add a daily schedule, or replace the one of that name."""
    from headland.schedules import campaign_name
    from state.settings import load_settings
    from state.store.campaigns import require_name
    from state.store.schedules import Schedule

    if not weather and load_settings().weather == "files":
        raise InputRefused("There is no weather: give --weather, or set HEADLAND_WEATHER to open-meteo or imd.")
    files = {"weather": weather and _absolute(weather), "sensors": sensors and _absolute(sensors)}
    schedule = Schedule(name=name, at=_time(at), timezone=_zone(timezone), user=user, roster=_absolute(roster), **files)
    require_name(campaign_name(schedule, date.max))
    with opened_store() as store:
        store.schedules.put(schedule)
        print(f"{name} starts each day at {schedule.at:%H:%M} ({timezone}), or as soon after as a worker runs.")
        if not store.campaigns.worker_is_running():
            warn("No worker is running: start `headland worker`.")


@app.command("list")
def list_schedules(as_json: AsJson = False) -> None:
    """Each schedule, with its time and its roster."""
    with opened_store() as store:
        schedules = store.schedules.all()
    if as_json:
        print_json([one.model_dump(mode="json") for one in schedules])
    else:
        lines = [f"{one.name}  {one.at:%H:%M} {one.timezone}  {one.roster}" for one in schedules]
        print("\n".join(lines) or "There are no schedules.")


@app.command()
def remove(name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Remove a schedule. Its campaigns stay."""
    with opened_store() as store:
        store.schedules.remove(name)


def _absolute(given: str) -> str:
    path = Path(given).expanduser().absolute()
    if "{date}" not in given and not (path.is_file() or Path(str(path).rpartition("#")[0]).is_file()):
        raise InputRefused(f"{given}: No such file.")
    return str(path)


def _time(written: str) -> time:
    try:
        hour, minute = written.split(":")
        return time(int(hour), int(minute))
    except ValueError:
        raise InputRefused(f"--at: “{written}” is no time of the form HH:MM.") from None


def _zone(written: str) -> ZoneInfo:
    try:
        return ZoneInfo(written)
    except (KeyError, ValueError, OSError):
        raise InputRefused(f"--timezone: “{written}” is no time zone, such as Asia/Kolkata.") from None
