"""`memory`: shows, corrects and erases what a farmer has told Headland."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, print_text, wording
from state.errors import InputRefused

if TYPE_CHECKING:
    from state.statements import Record, Statement
    from state.store import Store
    from tools.spec import Request, ToolOutput

app = typer.Typer(help="Show, correct and erase what a farmer has said of their farm.", no_args_is_help=True)

User = Annotated[str, typer.Option("--user", metavar="ID", help="Whose memory.")]
FieldName = Annotated[str, typer.Option("--field", metavar="NAME", help="A field, by its name or its crop.")]
Day = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD")]
Degrees = Annotated[float | None, typer.Option(metavar="DEGREES", help="Negative in the south and the west.")]
_LOCAL_USER = "local"
_MEASURE = re.compile(r"\s*(\d*\.?\d+)\s*([^\d.].*)")
_FLOW_UNITS = {
    "l/s": "litres_per_second",
    "l/min": "litres_per_minute",
    "l/h": "litres_per_hour",
    "m3/h": "cubic_metres_per_hour",
}
# Where a flag is not named like its fact.
_FLAGS = {
    "name": "field",
    "irrigation_method": "method",
    "percent": "moisture",
    "percent_at_capacity": "moisture-at-capacity",
    "kind": "bigha-kind",
    "per_acre": "bighas-per-acre",
    "day": "rain-day",
}
_Facts = TypeVar("_Facts", bound="Record")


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
    sown: Day = None,
    area: Annotated[str, typer.Option(metavar="'2 acre'", help="With its unit.")] = "",
    new_season: Annotated[
        bool, typer.Option("--new-season", help="The crop or date is a new sowing, and not a correction.")
    ] = False,
    soil: Annotated[str, typer.Option(metavar="NAME", help="Such as 'sandy loam'.")] = "",
    method: Annotated[str, typer.Option(metavar="NAME", help="flood, furrow, sprinkler or drip.")] = "",
    irrigated: Day = None,
    unirrigated: Annotated[bool, typer.Option("--unirrigated", help="No irrigation since sowing.")] = False,
    standing_water_mm: Annotated[float | None, typer.Option(metavar="MM", help="On the field today.")] = None,
    moisture: Annotated[float | None, typer.Option(metavar="PERCENT", help="A probe's reading, by volume.")] = None,
    moisture_at_capacity: Annotated[
        float | None, typer.Option(metavar="PERCENT", help="What the probe shows after a full watering.")
    ] = None,
    moisture_taken: Day = None,
    region: Annotated[str, typer.Option(metavar="NAME", help="A state or province.")] = "",
    district: Annotated[str, typer.Option(metavar="NAME")] = "",
    latitude: Degrees = None,
    longitude: Degrees = None,
    bigha_kind: Annotated[str, typer.Option(metavar="KIND", help="east, west, pucca or kachcha.")] = "",
    bighas_per_acre: Annotated[float | None, typer.Option(metavar="NUMBER", help="The local bigha.")] = None,
    language: Annotated[
        str, typer.Option(metavar="TAG", help="Answer in this language, or `as_written` to follow each message.")
    ] = "",
    pump_litres: Annotated[float | None, typer.Option(metavar="LITRES", help="The sprayer's tank.")] = None,
    pump_flow: Annotated[str, typer.Option(metavar="'8 L/s'", help="The irrigation pump's, with its unit.")] = "",
    rain_mm: Annotated[float | None, typer.Option(metavar="MM", help="Rain on --rain-day.")] = None,
    rain_day: Day = None,
    rain_expected: Annotated[bool, typer.Option("--rain-expected", help="That rain is a forecast.")] = False,
    user: User = _LOCAL_USER,
    as_json: AsJson = False,
) -> None:
    """Add or correct facts. If one is refused, none is kept."""
    from tools.fields import forms
    from tools.irrigation.names import method_key, soil_key

    rain = _given(rain_mm=rain_mm, day=rain_day, expected=rain_expected)
    of_farm = _given(
        region=region,
        district=district,
        position=_given(latitude=latitude, longitude=longitude),
        bigha=_given(kind=bigha_kind, per_acre=bighas_per_acre),
        language=language,
        pump_litres=pump_litres,
        pump_flow=pump_flow and _flow(pump_flow),
        rains=[rain] if rain else None,
    )
    of_field = _given(
        name=field,
        crop=crop,
        sown_on=sown,
        area=area and _area(area),
        new_season=new_season,
        soil=soil_key(soil) or soil,
        irrigation_method=method_key(method) or method,
        irrigated_on=irrigated,
        unirrigated=unirrigated,
        standing_water_mm=standing_water_mm,
        moisture=_given(percent=moisture, percent_at_capacity=moisture_at_capacity, taken_on=moisture_taken),
    )
    facts = _checked(forms.FarmFacts, of_farm), _checked(forms.FieldFacts, of_field)
    with opened_store() as store:
        _change(store, user, lambda request: forms.set_facts(request, *facts), as_json=as_json)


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

    if bool(field.strip()) + bool(application) + everything != 1:
        raise InputRefused("Give exactly one of --field, --application and --all.")

    def forget(request: "Request") -> "ToolOutput":
        if everything and not request.field_memory.model_dump(exclude_defaults=True):
            raise InputRefused(f"Nothing is kept of the user {user}.")
        if application:
            return erase_application(application, request)
        return forget_memory(Forgotten(what="everything" if everything else "field", field=field), request)

    with opened_store() as store:
        _change(store, user, forget, as_json=as_json)


def _given(**values: object) -> dict[str, Any]:
    given = {name: value for name, value in values.items() if value not in (None, "", {}) and value is not False}
    return {name: value.date() if isinstance(value, datetime) else value for name, value in given.items()}


def _checked(kind: type[_Facts], given: dict[str, Any]) -> _Facts:
    from pydantic import ValidationError

    try:
        return kind.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        # Only --irrigated with --unirrigated is a fault of the whole.
        names = [part for part in fault["loc"] if isinstance(part, str) and part not in ("value", "plus")] or [
            "unirrigated"
        ]
        flag = _FLAGS.get(names[-1], names[-1].replace("_", "-"))
        raise InputRefused(f"--{flag}: {fault['msg'].removeprefix('Value error, ')}.") from None


def _area(text: str) -> dict[str, Any]:
    from tools.fields.reading.fields import LAND
    from tools.fields.vocabulary import split_parts, unit_called

    parts = []
    for written in split_parts(text):
        match = _MEASURE.fullmatch(written)
        if not match or (unit := unit_called(match[2])) not in LAND:
            example = "such as '2 acre' or '1 acre 20 guntha'"
            raise InputRefused(f"--area needs a number and one of {', '.join(LAND)}, {example}.")
        parts.append({"value": float(match[1]), "unit": unit})
    return parts[0] | {"plus": parts[1:]}


def _flow(text: str) -> dict[str, Any]:
    match = _MEASURE.fullmatch(text)
    if not match or not (unit := _FLOW_UNITS.get(match[2].strip().lower().replace("³", "3"))):
        raise InputRefused("--pump-flow needs a number and one of L/s, L/min, L/h and m3/h, such as '8 L/s'.")
    return {"value": float(match[1]), "unit": unit}


def _request(store: "Store", user: str) -> "Request":
    from state.settings import load_settings
    from tools.fields.forms import memory_request

    if not user.strip():
        raise InputRefused("--user needs a name.")
    return memory_request(store, load_settings(), user, "en")


def _change(store: "Store", user: str, work: Callable[["Request"], "ToolOutput"], *, as_json: bool) -> None:
    from tools.spec import CannotAnswer

    try:
        output = work(_request(store, user))
    except CannotAnswer as stop:
        raise InputRefused(f"Nothing was changed. {_worded(stop.statements)}") from None
    store.field_memory.change(user, output.memory_changes)
    _report(store, user, output.statements, as_json=as_json)


def _worded(statements: list["Statement"]) -> str:
    return "\n".join(map(wording("fields", "en"), statements))


def _report(store: "Store", user: str, statements: list["Statement"], *, as_json: bool) -> None:
    if as_json:
        memory = store.field_memory.get(user).model_dump(mode="json", exclude={"last_field", "last_application"})
        print_json({"user": user, "memory": memory, "message": _worded(statements)})
    else:
        print_text(_worded(statements))
