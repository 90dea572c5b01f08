"""`backup` and `restore`, for a home on SQLite."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from headland.commands.output import AsJson, print_json, print_text
from state.errors import InputRefused


def backup(
    target: Annotated[Path, typer.Argument(metavar="FILE", help="A zip file to write, or a folder for it.")],
    as_json: AsJson = False,
) -> None:
    """Write all stored data to one file. Headland may keep running."""
    from headland.backups.making import make_backup

    path, manifest = make_backup(_sqlite_home("pg_dump"), target, datetime.now(UTC))
    if as_json:
        print_json({"file": str(path), **manifest.model_dump(include={"made_at", "store_version"})})
    else:
        print_text(f"Wrote {path}. It holds conversations and phone numbers, and is not encrypted.")


def restore(
    source: Annotated[Path, typer.Argument(metavar="FILE")],
    replace: Annotated[bool, typer.Option("--replace", help="Set the home's present store aside.")] = False,
    nothing_sent_since: Annotated[
        bool, typer.Option("--nothing-sent-since", help="Keep unsent messages ready, as when moving to a new machine.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Put a backup into HEADLAND_HOME."""
    from headland.backups.restoring import restore_backup

    home = _sqlite_home("pg_restore")
    done = restore_backup(source, home, datetime.now(UTC), replace=replace, nothing_sent_since=nothing_sent_since)
    if as_json:
        aside = done.set_aside and str(done.set_aside)
        print_json({"home": str(home), "made_at": done.manifest.made_at, "set_aside": aside, **done.unsent._asdict()})
        return
    print_text(f"Restored {home} as it was at {done.manifest.made_at}.")
    if done.set_aside:
        print_text(f"The store that was there is now in {done.set_aside}.")
    if done.unsent.in_doubt:
        print_text(
            f"Messages that were unsent then, and may have gone out since: {done.unsent.in_doubt:,}. "
            "They are in doubt. If none has gone out, restore again with --replace --nothing-sent-since."
        )
    if done.unsent.held:
        print_text(
            f"Messages that wait for an officer: {done.unsent.held:,}. Reject any that were approved and sent since."
        )
    if not nothing_sent_since:
        print_text("Opt-outs, erasures and revoked tokens since that time are undone: make them again.")


def _sqlite_home(instead: str) -> Path:
    from state.settings import load_settings

    settings = load_settings()
    if settings.database_url:
        raise InputRefused(f"HEADLAND_DATABASE_URL is set, so the data is in PostgreSQL. Use {instead}.")
    return settings.home
