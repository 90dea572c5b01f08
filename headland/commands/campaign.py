"""`campaign`: irrigation advice for a whole roster."""

import json
import shlex
import sys
from datetime import date
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from headland.commands import schedule
from headland.commands.files import read_file
from headland.commands.opening import opened_chunk_runner, opened_store
from headland.commands.output import AsJson, print_json, print_text, progress_bar, warn
from headland.commands.sending import send_and_tell
from state.errors import InputRefused, NoSolution

if TYPE_CHECKING:
    from state.store import Store

app = typer.Typer(help="Prepare, send and report irrigation advice for a roster.", no_args_is_help=True)
app.add_typer(schedule.app, name="schedule")

Name = Annotated[str, typer.Argument(metavar="NAME")]
# Long enough for another process to prepare the largest roster.
_WAIT_S = 1800
_ROWS_PRINTED = 40


@app.command()
def run(
    roster: Annotated[str, typer.Argument(metavar="ROSTER", help="CSV, Excel or JSON.")],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Running the same name again continues it.")],
    weather: Annotated[str | None, typer.Option(metavar="FILE", help="In place of the weather service.")] = None,
    sensors: Annotated[str | None, typer.Option(metavar="FILE", help="Soil-moisture readings.")] = None,
    day: Annotated[str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="Default: today.")] = None,
    user: Annotated[str, typer.Option(metavar="ID", help="Who owns the campaign.")] = "local",
    as_json: AsJson = False,
) -> None:
    """Prepare each farmer's advice and one review of it all. Nothing is sent."""
    from headland.campaigns import request_campaign
    from state.settings import load_settings
    from tools.campaign.roster.reader import LONGEST_ROSTER_BYTES

    settings, given_day = load_settings(), _day(day)
    others = [None if path is None else read_file(path, LONGEST_ROSTER_BYTES) for path in (weather, sensors)]
    with opened_store() as store:
        for_day = given_day or settings.today(store.database.clock())
        request_campaign(store, name, user, for_day, read_file(roster, LONGEST_ROSTER_BYTES), *others)
    del others
    resume(name, as_json)


@app.command()
def resume(name: Name, as_json: AsJson = False) -> None:
    """Prepare a campaign that a conversation queued, or that was cut off."""
    from headland.campaigns import NotPrepared, prepare_campaign

    with opened_chunk_runner(only_folder="campaign") as runner:
        from graph.chunks import ChunkFailed

        try:
            with progress_bar() as progress:
                campaign = prepare_campaign(runner, name, _WAIT_S, progress)
        except (NotPrepared, ChunkFailed) as failure:
            runner.services.store.campaigns.note_error(name, str(failure))
            raise NoSolution(f"Campaign {name} is not prepared. {failure} Run it again to go on.") from None
        store = runner.services.store
        if as_json:
            print_json(_summary(store, name))
            return
        print_text(store.approvals.get(str(campaign.review_id)).content.text)
        next_steps = {
            "in_review": f"Nothing is sent yet. Next: headland approvals approve {campaign.review_id} --as NAME",
            "approved": f"Approved by {campaign.decided_by}. Next: headland campaign send {shlex.quote(name)}",
            "rejected": f"Rejected by {campaign.decided_by}.",
        }
        print(f"\n{next_steps[campaign.stage]}")


@app.command()
def send(name: Name, as_json: AsJson = False) -> None:
    """Deliver what is approved, and return when nothing more can go now."""
    with opened_store() as store:
        campaign = store.campaigns.get(name)
        if campaign.stage != "approved":
            waits = f"waits for its review {campaign.review_id}" if campaign.stage == "in_review" else None
            warn(f"Campaign {name} {waits or 'is ' + campaign.stage}, so nothing of it is ready.")
        send_and_tell(store, name, as_json=as_json)


@app.command()
def report(
    name: Name,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save every row as .xlsx or .csv.")] = None,
    as_json: AsJson = False,
) -> None:
    """What became of each roster row, and why."""
    from tools.campaign.report.rows import report_rows

    with opened_store() as store:
        store.campaigns.get(name)
        if out:
            _save(store, name, out)
        if as_json:
            # A row at a time, since there may be a quarter of a million.
            sys.stdout.write("[")
            for index, row in enumerate(report_rows(store, name)):
                sys.stdout.write(f"{',' * bool(index)}\n{json.dumps(row._asdict(), ensure_ascii=False)}")
            print("\n]")
            return
        summary = _summary(store, name)
        print(_line(summary))
        for row in islice(report_rows(store, name), 0 if out else _ROWS_PRINTED):
            print_text(f"row {row.row}, {row.farmer_id}: {row.status}. {row.reason}", "  ")
        if not out and summary["farmers"] > _ROWS_PRINTED:
            print(f"These are the first {_ROWS_PRINTED} rows. --out FILE.xlsx saves all, with their messages.")


@app.command("list")
def list_campaigns(as_json: AsJson = False) -> None:
    """Every campaign, oldest first."""
    with opened_store() as store:
        summaries = [_summary(store, campaign.name) for campaign in store.campaigns.all()]
    if as_json:
        print_json(summaries)
    else:
        print_text("\n".join(map(_line, summaries)) or "There are no campaigns.")


def _day(written: str | None) -> date | None:
    try:
        day = None if written is None else date.fromisoformat(written)
    except ValueError:
        day = date.min
    if day and not 1900 < day.year < 2200:
        raise InputRefused(f"--date: “{written}” is no date of the form YYYY-MM-DD.")
    return day


def _summary(store: "Store", name: str) -> dict[str, Any]:
    campaign, counts = store.campaigns.get(name), store.campaign_rows.counts(name)
    return {
        "name": name,
        "farmers": sum(counts.values()),
        "counts": counts,
        "approval_id": campaign.review_id,
        "phones": store.campaign_rows.people(name),
        "date": str(campaign.request.day),
        "stage": campaign.stage,
        "error": campaign.error,
    }


def _line(summary: dict[str, Any]) -> str:
    counts = ", ".join(f"{number} {status}" for status, number in summary["counts"].items())
    parts = [
        f"{summary['name']}, for {summary['date']}: {summary['stage'].replace('_', ' ')}.",
        counts,
        summary["error"],
    ]
    return " ".join(filter(None, parts))


def _save(store: "Store", name: str, path: Path) -> None:
    from tools.campaign.report.rows import report_rows
    from tools.campaign.report.spreadsheet import write_csv, write_workbook

    if not (write := {".xlsx": write_workbook, ".csv": write_csv}.get(path.suffix.lower())):
        raise InputRefused(f"--out: {path} must end in .xlsx or .csv.")
    try:
        with path.open("wb") as file:
            write(report_rows(store, name), file)
    except OSError as error:
        raise InputRefused(f"{path}: {error.strerror}.") from None
    warn(f"Saved {path}.")
