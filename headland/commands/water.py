"""`water`: one field's daily water balance, without a conversation."""

from datetime import timedelta
from typing import TYPE_CHECKING, Annotated, Any

import typer

from headland.commands.files import read_file
from headland.commands.output import AsJson, print_json, print_text

if TYPE_CHECKING:
    from tools.irrigation.balance.season import Season

_HEADINGS = {
    "et0_mm": "ET0",
    "kc": "Kc",
    "eta_mm": "ETa",
    "rain_mm": "rain",
    "net_irrigation_mm": "irrigation",
    "drainage_mm": "drainage",
    "overflow_mm": "overflow",
    "raw_mm": "RAW",
    "depletion_mm": "depletion",
    "ponded_mm": "ponded",
}
_SUMMED = ("et0_mm", "eta_mm", "rain_mm", "net_irrigation_mm", "drainage_mm", "overflow_mm")


def water(
    case: Annotated[str, typer.Argument(metavar="CASE.json", help="A crop, a soil, irrigations and daily weather.")],
    as_json: AsJson = False,
) -> None:
    """Work out a field's daily FAO-56 water balance."""
    name, content = read_file(case)

    from tools.irrigation.balance.season import seasons
    from tools.irrigation.case import read_case

    [season] = seasons([read_case(name, content)])
    if as_json:
        print_json(season_json(season))
    else:
        _print_table(season_json(season))


def season_json(season: "Season") -> dict[str, Any]:
    daily = {key: season.daily[key] for key in _HEADINGS if key in season.daily}
    days = [
        {"date": str(season.first_day + timedelta(day))} | {key: round(float(daily[key][day]), 3) for key in daily}
        for day in range(len(daily["kc"]))
    ]
    totals = {f"total_{key}": round(float(daily[key].sum()), 2) for key in _SUMMED if key in daily}
    return {"days": days, "first_due_date": season.first_due_date and str(season.first_due_date), **totals}


def _print_table(season: dict[str, Any]) -> None:
    days = season["days"]
    widths = {key: max(len(heading), 5) + 1 for key, heading in _HEADINGS.items() if key in days[0]}
    print("date      " + "".join(_HEADINGS[key].rjust(width) for key, width in widths.items()))
    for day in days:
        due = day["ponded_mm"] <= 0 if "ponded_mm" in day else day["depletion_mm"] > day["raw_mm"]
        cells = (f"{day[key]:{width}.{2 if key == 'kc' else 1}f}" for key, width in widths.items())
        print(day["date"] + "".join(cells) + " due" * due)
    totals = ", ".join(f"{_HEADINGS[key]} {season[f'total_{key}']:.0f}" for key in _SUMMED if key in widths)
    print_text(f"\nAll but Kc are in mm, and irrigation is net of its losses. Totals: {totals}.")
    first_due = season["first_due_date"]
    print_text(f"Water first falls due on {first_due}." if first_due else "Water does not fall due on any day.")
