"""Open-Meteo's downloads: CSV under a block of locations, and JSON with parallel arrays."""

from itertools import dropwhile, takewhile
from typing import Any

from state.errors import InputRefused
from tools.irrigation.timeseries.sheet import Sheet
from tools.irrigation.weather.formats.export import Export, number_in, position
from tools.irrigation.weather.headings import is_weather_header
from tools.tables.grid import typed_cell

LOCATION_MARK = "utc_offset_seconds"
# Clocks stray this far from the sun, and no further.
_LARGEST_CLOCK_ERROR_H = 3


def is_open_meteo(sheet: Sheet) -> bool:
    return any("_2m" in title for title in sheet.header)


def from_sheet(sheet: Sheet) -> Export:
    block = list(takewhile(any, dropwhile(lambda row: LOCATION_MARK not in row, sheet.above)))
    return _export(sheet, [dict(zip(block[0], row, strict=False)) for row in block[1:]])


def from_json(name: str, document: object) -> Export | None:
    locations: list[Any] = document if isinstance(document, list) else [document]
    if not locations or not all(isinstance(one, dict) for one in locations):
        return None
    block = next((key for key in ("daily", "hourly") if isinstance(locations[0].get(key), dict)), None)
    if block is None:
        return None
    try:
        variables, units = list(locations[0][block]), locations[0].get(f"{block}_units", {})
        header = [f"{variable} ({units[variable]})" if variable in units else variable for variable in variables]
        if not is_weather_header(header):
            return None
        rows = [
            [*map(typed_cell, values), str(index)]
            for index, location in enumerate(locations)
            for values in zip(*(location[block][variable] for variable in variables), strict=True)
        ]
    except (KeyError, TypeError, ValueError):
        raise InputRefused(f"{name}: the lists under “{block}” are incomplete. Download it again.") from None
    numbered = [location | {"location_id": index} for index, location in enumerate(locations)]
    return _export(Sheet(name, [*header, "location_id"], enumerate(rows, 1)), numbered)


def _export(sheet: Sheet, locations: list[dict[str, Any]]) -> Export:
    export = Export(sheet, "Open-Meteo")
    for location in locations:
        place = position(location.get("latitude"), location.get("longitude"), location.get("elevation"))
        export.positions[str(location.get("location_id", ""))] = place
        export.utc_offset_s = offset_s = number_in(location.get(LOCATION_MARK))
        if offset_s == 0 and abs(place.longitude or 0) / 15 > _LARGEST_CLOCK_ERROR_H:
            export.notes = ["Its days are GMT days, not local ones. Download it again with a time zone."]
    for place_in_row, title in enumerate(sheet.header):
        if title in ("wind_speed_10m_mean", "windspeed_10m_mean", "wind_speed_10m", "windspeed_10m"):
            sheet.header[place_in_row] += " (km/h)"
            export.notes.append(f"{title} names no unit, and is read in km/h, Open-Meteo's default.")
        elif title in ("shortwave_radiation_sum", "precipitation_probability_max"):
            sheet.header[place_in_row] += " (%)" if "probability" in title else " (MJ/m²)"
    return export
