"""`templates`: the WhatsApp templates to register, and what is known of each."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, warn
from headland.plan_files import write_file
from state.errors import InputRefused

if TYPE_CHECKING:
    from state.store import Store
    from tools.campaign.advisory.templates import Registration

app = typer.Typer(help="Export WhatsApp templates for registration, and track their status.", no_args_is_help=True)

InLanguage = Annotated[str | None, typer.Option(metavar="TAG", help="Only this language, such as hi or hi-Latn.")]


class Verdict(StrEnum):
    APPROVED = "approved"
    STOPPED = "stopped"


@app.command()
def export(
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a JSON file.")] = None,
    language: InLanguage = None,
) -> None:
    """A JSON list of request bodies for the Graph API's message_templates endpoint."""
    with opened_store() as store:
        bodies = [one.request_body() for one in _templates(store, language)]
    if out:
        write_file(out, (json.dumps(bodies, ensure_ascii=False, indent=2) + "\n").encode())
        print(f"Wrote {out}. Templates: {len(bodies)}.")
    else:
        print_json(bodies)


@app.command("list")
def list_templates(language: InLanguage = None, as_json: AsJson = False) -> None:
    """Each template with its status. A built-in one is `assumed` to be approved until it is marked or synced."""
    with opened_store() as store:
        statuses = {(one.name, one.language): one.status for one in store.templates.all()}
        listed = [
            one.model_dump(include={"name", "language", "tag", "category", "body"})
            | {"origin": "model" if one.segment else "built-in"}
            | {"status": statuses.get((one.name, one.language), "assumed")}
            for one in _templates(store, language)
        ]
    if as_json:
        print_json(listed)
        return
    for one in listed:
        print(f"{one['name']:<44}{one['language']:<4}{one['category'].lower():<11}{one['origin']:<10}{one['status']}")


@app.command()
def mark(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    status: Annotated[Verdict, typer.Argument(metavar="approved|stopped")],
    language: InLanguage = None,
) -> None:
    """Record WhatsApp's verdict on a template yourself."""
    with opened_store() as store:
        named = [one for one in _templates(store, None) if one.name == name]
        if not (found := [one for one in named if language in (None, one.tag, one.language)]):
            where = f" in the language {language}" if language else ""
            raise InputRefused(f"There is no template {name}{where}. `headland templates list` names them.")
        store.templates.set_status(name, found[0].language, "approved" if status is Verdict.APPROVED else "stopped")
    print(f"Marked {name} as {status}.")


@app.command()
def sync(as_json: AsJson = False) -> None:
    """Ask WhatsApp for each template's status and category."""
    from state.settings import load_settings
    from tools.campaign.advisory.syncing import synced
    from tools.outreach.clients.whatsapp import template_statuses

    with opened_store() as store:
        report = synced(store, _templates(store, None), template_statuses(load_settings()))
    if as_json:
        print_json(report)
        return
    for name in report["recategorised"]:
        warn(f"WhatsApp has made {name} a marketing template, which it rations. Appeal, or mark it as stopped.")
    print(", ".join(f"{kind.replace('_', ' ')}: {len(names)}" for kind, names in report.items()).capitalize() + ".")


def _templates(store: "Store", language: str | None) -> list["Registration"]:
    from prompts.catalogue import Catalogue
    from tools import campaign
    from tools.campaign.advisory.languages import LANGUAGES
    from tools.campaign.advisory.templates import built_in, proposed

    if not (tags := [tag for tag in LANGUAGES if language is None or tag.lower() == language.lower()]):
        raise InputRefused(f"No templates are in the language {language}. Choose from: {', '.join(LANGUAGES)}.")
    words = Catalogue((Path(campaign.__file__).with_name("messages"),))
    from_models = [one for one in proposed(store.templates.all()) if one.tag in tags]
    return [one for tag in tags for one in built_in(words, tag)] + from_models
