"""Reads what one stretch of a message tells of rain."""

from tools.fields.reading.fields import Arguments
from tools.fields.reading.marks import Marked
from tools.fields.reading.stretches import Stretch
from tools.fields.reading.watering_marks import DEPTHS

# Hindi has one word for each of these pairs.
_AHEAD = {"yesterday": "tomorrow", "day_before_yesterday": "day_after_tomorrow"}


def read_rain(one: Stretch, marked: Marked, *, follows_rain: bool) -> Arguments | None:
    """None if it is not about rain. "I gave 50 mm" is not, and a bare "30 mm" is."""
    depths = one.all(*DEPTHS)
    is_other_water = one.names_watering or one.has("standing") or (one.gave_a_depth and not follows_rain)
    is_rain = one.has("rain") or (depths and (one.has("fell") or not is_other_water))
    day = one.day_of("rain") or one.day_of("")
    said = {key: value for key, value in day.said if value is not None} if day else {}
    dry = one.has("negation") and "named" in said
    if not is_rain or (not depths and (one.has("percent") or (one.has("negation") and not dry))):
        return None
    rain: Arguments = {"mm": 0} if dry and not depths else {mark.kind: mark.value for mark in depths[:1]}
    if day and day.kind == "day":
        rain["day"] = said
    if one.has("expected", "plan") and not one.has("fell"):
        rain["expected"] = True
        if marked.language.startswith("hi") and said.get("named") in _AHEAD:
            rain["day"] = {"named": _AHEAD[said["named"]]}
    return rain
