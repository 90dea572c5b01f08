"""`plans`: the fertilizer plans that conversations have made."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from headland.commands.fertilizer import InLanguage, Language
from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, print_text, warn, wording
from headland.plan_files import plan_json, require_plan_path, save_plan, write_file
from state.errors import InputRefused, NotFound

if TYPE_CHECKING:
    from tools.fertilizer.dossier import Dossier, Standing

app = typer.Typer(help="List, show and export the fertilizer plans of conversations.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(metavar="ID")]
Owner = Annotated[str | None, typer.Option("--user", metavar="ID", help="Only this user's plans.")]


@app.command("list")
def list_plans(user: Owner = None, as_json: AsJson = False) -> None:
    """Drafts and accepted versions, oldest first."""
    from headland.stored_plans import plan_records
    from tools.fertilizer.conversation.desk import is_provisional

    with opened_store() as store:
        plans = plan_records(store, user)
    if as_json:
        listed = {"id", "subject", "version", "created_at", "approved_by"}
        print_json(
            [
                one.model_dump(include=listed) | {"thread": one.thread_id, "provisional": is_provisional(one.subject)}
                for one in plans
            ]
        )
        return
    for one in plans:
        standing = f"version {one.version}, approved by {one.approved_by}" if one.version else "draft"
        print(f"{one.id}  {one.made_on}  {one.subject}{' (provisional)' * is_provisional(one.subject)}  {standing}")
    if not plans:
        print("There are no plans.")


@app.command()
def show(plan_id: Id, user: Owner = None, language: InLanguage = None, as_json: AsJson = False) -> None:
    """A plan in full, verified anew."""
    from tools.fertilizer.telling.plan import tell_in_full

    dossier, standing = _open(plan_id, user)
    word, verdict = wording("fertilizer", language or Language.en), dossier.verdict()
    if as_json:
        applied = [one.model_dump(mode="json") for one in dossier.farm.applied]
        print_json(plan_json(dossier, verdict, word) | {"id": plan_id, "version": standing.version, "applied": applied})
    else:
        warn(f"{plan_id} is shown on the farm's data of {standing.made_on}.")
        print_text("\n\n".join(map(word, tell_in_full(dossier, verdict))))


@app.command()
def export(
    plan_id: Id,
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A .pdf, .xlsx or .json.")],
    farm: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the plan's farm as a farm file.")
    ] = None,
    user: Owner = None,
    language: InLanguage = None,
) -> None:
    """Write a plan to a file."""
    require_plan_path(path)
    if farm:
        require_plan_path(farm, (".json",))
    dossier, standing = _open(plan_id, user)
    save_plan(path, dossier, standing, wording("fertilizer", language or Language.nl))
    if farm:
        write_file(farm, dossier.farm.model_dump_json(indent=2, exclude_defaults=True).encode())
    warn(f"Saved {' and '.join(str(one) for one in (path, farm) if one)}.")


def _open(plan_id: str, user: str | None) -> tuple["Dossier", "Standing"]:
    from headland.stored_plans import open_plan

    with opened_store() as store:
        try:
            stored = open_plan(store, user, plan_id)
        except NotFound as missing:
            raise InputRefused(f"{missing} `headland plans list` shows them all.") from None
    return stored.plan.dossier, stored.standing
