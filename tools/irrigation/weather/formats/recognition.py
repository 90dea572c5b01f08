"""Tells a weather file, and its format, by its content."""

import json

from state.errors import InputRefused
from tools.irrigation.timeseries.sheet import Sheet, is_json, text_of, text_sheet, workbook_sheets
from tools.irrigation.weather.formats import dssat, nasa_power, open_meteo
from tools.irrigation.weather.formats.export import Export
from tools.irrigation.weather.headings import is_daily_header, is_weather_header


class NotWeather(InputRefused):
    """The file is of another kind, as against a faulty weather file."""


def recognise(name: str, content: bytes) -> Export:
    try:
        text = text_of(name, content)
    except InputRefused as refusal:
        raise NotWeather(str(refusal)) from None
    if text and (export := dssat.from_text(name, text) or open_meteo.from_json(name, _document(text))):
        return export
    try:
        sheets = _text_sheets(name, text) if text is not None else workbook_sheets(name, content, is_weather_header)
    except InputRefused as refusal:
        raise NotWeather(str(refusal)) from None
    if not sheets:
        raise NotWeather(
            f"{name} is not a weather file. One has the columns date, tmin_c, tmax_c and rain_mm, and none about "
            "farmers or yields; or it is an Open-Meteo, NASA POWER or DSSAT file."
        )
    if len(sheets) > 1:
        raise InputRefused(f"{name} has weather on several sheets. Choose one by adding its name: {sheets[0].name}")
    if nasa_power.is_nasa_power(sheets[0]):
        return nasa_power.from_sheet(sheets[0])
    return open_meteo.from_sheet(sheets[0]) if open_meteo.is_open_meteo(sheets[0]) else Export(sheets[0])


def _document(text: str) -> object:
    try:
        return json.loads(text) if is_json(text) else None
    except (ValueError, RecursionError):
        return None


def _text_sheets(name: str, text: str) -> list[Sheet]:
    sheet = None
    if open_meteo.LOCATION_MARK in text[:200]:
        # The days come last, below any hours.
        sheet = text_sheet(name, text, lambda row: "time" in row[:2] and is_daily_header(row), len(text))
    sheet = sheet or text_sheet(name, text, is_weather_header)
    return [sheet] if sheet else []
