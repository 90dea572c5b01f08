"""`predict`: the yield what-if without a conversation."""

import math
import re
from typing import TYPE_CHECKING, Annotated

import typer

from headland.commands.conversation import Plot
from headland.commands.files import read_file
from headland.commands.output import AsJson, print_json, print_text, warn, wording
from headland.plot import require_plot_path, save_charts
from state.errors import InputRefused

if TYPE_CHECKING:
    from state.statements import Statement
    from tools.trials.predict import Prediction

_FLAG_FOR = {"crop": "--crop", "extrapolation": "--allow-extrapolation", "yield_now": "--yield-now"}


def spread_values(arguments: list[str]) -> list[str]:
    """Lets `--at 5 6 7` stand for `--at 5 --at 6 --at 7`."""
    spread: list[str] = []
    for argument in arguments:
        continues = arguments[0] == "predict" and spread[-2:-1] == ["--at"] and re.fullmatch(r"-?[\d.]+", argument)
        spread += ["--at", argument] if continues else [argument]
    return spread


def predict(
    table: Annotated[str, typer.Argument(help="CSV, TSV, Excel or JSON. book.xlsx#NAME chooses a sheet.")],
    response: Annotated[str, typer.Option(metavar="COL", help="The yield column.")],
    driver: Annotated[str, typer.Option(metavar="COL", help="The factor's column.")],
    at: Annotated[list[float], typer.Option(metavar="X", help="A value of the driver. May repeat.")],
    crop: Annotated[str, typer.Option(metavar="VALUE", help="Needed if the table has several crops.")] = "",
    group: Annotated[
        str | None, typer.Option(metavar="COL[,COL]", help='The site-year columns; "" for none. Default: found.')
    ] = None,
    present: Annotated[float | None, typer.Option("--from", metavar="X0", help="The present value.")] = None,
    yield_now: Annotated[float | None, typer.Option(min=0, metavar="Y", help="Your own yield at X0.")] = None,
    price_ratio: Annotated[
        float | None, typer.Option(min=0, metavar="R", help="Yield that pays for one unit of the driver.")
    ] = None,
    allow_extrapolation: Annotated[bool, typer.Option("--allow-extrapolation", help="Go outside the data.")] = False,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Predict yield from a trial table, in the table's own units."""
    if not all(math.isfinite(value) for value in (*at, present or 0, yield_now or 0, price_ratio or 0)):
        raise InputRefused("--at, --from, --yield-now and --price-ratio take finite numbers.")
    if plot:
        require_plot_path(plot)
    name, content = read_file(table)

    from tools.spec import CannotAnswer
    from tools.tables import read_table
    from tools.trials.predict import predict as run

    try:
        prediction = run(
            read_table(name, content),
            response=response,
            driver=driver,
            at=at,
            crop=crop,
            group=None if group is None else [column for column in group.split(",") if column.strip()],
            present=present,
            yield_now=yield_now,
            price_ratio=price_ratio,
            allow_extrapolation=allow_extrapolation,
        )
    except CannotAnswer as stop:
        hint = f" See {_FLAG_FOR[stop.asks_for]}." if stop.asks_for in _FLAG_FOR else ""
        cause = " ".join(_worded(stop.statements))
        raise InputRefused(f"{cause if name in cause else f'{name}: {cause}'}{hint}") from None
    statements = prediction.what_if.statements + (prediction.optimum.statements if prediction.optimum else [])
    if plot:
        save_charts(prediction.what_if.charts, plot)
        warn(f"Saved {plot}.")
    if as_json:
        notes = [one for one in statements if one.key not in ("trials.level", "trials.own_level", "trials.change")]
        print_json(_as_json(prediction) | {"notes": _worded(notes)})
    else:
        answers, rest = ([one for one in statements if (one.kind == "answer") == leads] for leads in (True, False))
        print_text("\n".join([*_worded(answers), "", *_worded(rest)]))


def _worded(statements: list["Statement"]) -> list[str]:
    return list(dict.fromkeys(map(wording("trials", "en"), statements)))


def _as_json(prediction: "Prediction") -> dict[str, object]:
    selection, dataset, optimum = prediction.selection, prediction.selection.dataset, prediction.optimum
    points = [
        {
            "at": outcome.at[0],
            **outcome.level._asdict(),
            **({"change": outcome.change._asdict()} if outcome.change else {}),
        }
        | {"straight_line": outcome.straight_line}
        for outcome in prediction.what_if.outcomes
    ]
    return {
        "points": points,
        "optimum": optimum.model_dump(include={"low", "best", "high"})
        if optimum and optimum.best is not None
        else None,
        "extrapolated": prediction.what_if.extrapolated,
        "crop": dataset.crop or None,
        "units": {"response": dataset.response.unit or None, "driver": dataset.factors[0].unit or None},
        "tested_range": [float(selection.x.min()), float(selection.x.max())],
        "group": dataset.site_year_columns,
        "site_years": selection.site_years,
        "rows_used": selection.size,
        "rows_not_used": [vars(dropped) for dropped in selection.dropped],
    }
