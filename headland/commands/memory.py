"""`memory`: shows, corrects and erases what a farmer has told Headland."""

import re
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, print_text, wording
from state.errors import InputRefused

if TYPE_CHECKING:
    from state.statements import Statement
    from state.store import Store
    from tools.spec import Request

app = typer.Typer(help="Show, correct and erase what a farmer has said of their farm.", no_args_is_help=True)

User = Annotated[str, typer.Option("--user", metavar="ID", help="Whose memory.")]
FieldName = Annotated[str, typer.Option("--field", metavar="NAME", help="A field, by its name or its crop.")]
_LOCAL_USER = "local"
_NOT_KEPT = {f"fields.{key}" for key in ("nothing_told", "which_field", "plan_not_kept", "no_such_day", "languages")}


@app.command()
def show(user: User = _LOCAL_USER, as_json: AsJson = False) -> None:
    """All that is kept of one user."""
    from tools.fields.arguments import Shown
    from tools.fields.show import show_memory

    with opened_store() as store:
        _report(store, user, show_memory(Shown(), _request(store, user)).statements, as_json=as_json)


@app.command("set")
def set_facts(
    field: FieldName = "",
    crop: Annotated[str, typer.Option(metavar="NAME")] = "",
    sown: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD")] = None,
    area: Annotated[str, typer.Option(metavar="'2 acre'", help="With its unit.")] = "",
    new_season: Annotated[
        bool, typer.Option("--new-season", help="The crop or date is a new sowing, and not a correction.")
    ] = False,
    region: Annotated[str, typer.Option(metavar="NAME", help="A state or province.")] = "",
    district: Annotated[str, typer.Option(metavar="NAME")] = "",
    bighas_per_acre: Annotated[float | None, typer.Option(metavar="NUMBER", help="The local bigha.")] = None,
    language: Annotated[
        str, typer.Option(metavar="TAG", help="Answer in this language, or `as_written` to follow each message.")
    ] = "",
    pump_litres: Annotated[float | None, typer.Option(metavar="LITRES", help="The sprayer's tank.")] = None,
    user: User = _LOCAL_USER,
    as_json: AsJson = False,
) -> None:
    """Add or correct facts. If one is refused, none is kept."""
    from pydantic import ValidationError

    from tools.fields.arguments import Told
    from tools.fields.remember import remember_farm
    from tools.spec import CannotAnswer

    of_field = {"name": field, "crop": crop, "area": _area(area) if area else None}
    of_field |= {"sown": {"day": sown.day, "month": str(sown.month), "year": sown.year}} if sown else {}
    of_farm = {
        "region": region,
        "district": district,
        "language": language,
        "correction": not new_season,
    }
    sizes = {"pump_litres": pump_litres, "bighas_per_acre": bighas_per_acre}
    try:
        told = Told.model_validate(of_farm | sizes | {"fields": [of_field] * any(of_field.values())})
    except ValidationError as error:
        name = next(part for part in error.errors()[0]["loc"] if part in (*sizes, "area"))
        raise InputRefused(f"--{str(name).replace('_', '-')} needs a number above 0.") from None
    with opened_store() as store:
        try:
            output = remember_farm(told, _request(store, user))
        except CannotAnswer as stop:
            raise InputRefused(_worded(stop.statements)) from None
        if refusals := [one for one in output.statements if one.key in _NOT_KEPT]:
            raise InputRefused(f"Nothing was changed. {_worded(refusals)}")
        store.field_memory.change(user, output.memory_changes)
        _report(store, user, output.statements, as_json=as_json)


@app.command()
def erase(
    field: FieldName = "",
    application: Annotated[str, typer.Option(metavar="ID", help="An application's id, from `show --json`.")] = "",
    everything: Annotated[bool, typer.Option("--all", help="All that is kept of this user.")] = False,
    user: User = _LOCAL_USER,
    as_json: AsJson = False,
) -> None:
    """Erase one field, one application or everything, for good."""
    from tools.fields.arguments import Forgotten
    from tools.fields.forget import erase_application, forget_memory
    from tools.spec import CannotAnswer

    if bool(field.strip()) + bool(application) + everything != 1:
        raise InputRefused("Give exactly one of --field, --application and --all.")
    with opened_store() as store:
        request, asked = _request(store, user), Forgotten(what="everything" if everything else "field", field=field)
        if everything and not request.field_memory.model_dump(exclude_defaults=True):
            raise InputRefused(f"Nothing is kept of the user {user}.")
        try:
            output = erase_application(application, request) if application else forget_memory(asked, request)
        except CannotAnswer as stop:
            raise InputRefused(_worded(stop.statements)) from None
        store.field_memory.change(user, output.memory_changes)
        _report(store, user, output.statements, as_json=as_json)


def _area(text: str) -> dict[str, Any]:
    from tools.fields.reading.fields import LAND
    from tools.fields.vocabulary import unit_called

    match = re.fullmatch(r"\s*(\d*\.?\d+)\s*(\D+)", text)
    if not match or (unit := unit_called(match[2])) not in LAND:
        raise InputRefused(f"--area needs a number and one of {', '.join(LAND)}, such as '2 acre'.")
    return {"value": float(match[1]), "unit": unit}


def _request(store: "Store", user: str) -> "Request":
    from tools.spec import Request

    if not user.strip():
        raise InputRefused("--user needs a name.")
    today, memory = store.database.clock().date(), store.field_memory.get(user)
    # A command names its field, and does not go on from the farmer's last message.
    memory.last_field = None
    return Request("", "en", [], store.files.content, today=today, field_memory=memory, reference=store.reference.get)


def _worded(statements: list["Statement"]) -> str:
    return "\n".join(map(wording("fields", "en"), statements))


def _report(store: "Store", user: str, statements: list["Statement"], *, as_json: bool) -> None:
    if as_json:
        memory = store.field_memory.get(user).model_dump(mode="json", exclude={"last_field", "last_application"})
        print_json({"user": user, "memory": memory, "message": _worded(statements)})
    else:
        print_text(_worded(statements))
