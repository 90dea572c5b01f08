"""A sensor file, and the reading that it gives a plot."""

import math
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from state.errors import InputRefused
from tools.irrigation.records import Reading
from tools.irrigation.sensors import ismn
from tools.irrigation.sensors.headings import is_sensor_header
from tools.irrigation.sensors.probes import read_probes
from tools.irrigation.sensors.verdict import Probe, reading_of
from tools.irrigation.timeseries.sheet import Sheet, text_of, text_sheet, workbook_sheets

SENSOR_KIND = "sensors"


class NotSensors(InputRefused):
    """The file is of another kind, as against a faulty sensor file."""


@dataclass(eq=False)
class SensorFile:
    """`farmer_ids` is empty for a logger's own export. `notes` say, in English, what in the file is not used."""

    name: str
    farmer_ids: list[str]
    notes: list[str]
    probes: dict[str, list[Probe]]

    def reading(self, day: date, farmer_id: str | None = None, crop: str = "") -> Reading | None:
        """None if no probe of this plot had reported by `day`. None as id stands for the file's only farm."""
        if farmer_id is None:
            probes = next(iter(self.probes.values())) if len(self.probes) == 1 else []
        else:
            probes = self.probes.get(farmer_id.strip().casefold(), []) if farmer_id.strip() else []
        if not crop:
            return reading_of(probes, day) if len({probe.crop for probe in probes}) == 1 else None
        own = [probe for probe in probes if probe.crop == crop]
        return reading_of(own or [probe for probe in probes if not probe.crop], day)


@lru_cache(maxsize=2)
def read_sensors(name: str, content: bytes) -> SensorFile:
    notes: list[str] = []
    probes, farmer_ids = defaultdict(list), dict[str, str]()
    for sheet in _sheets(name, content):
        for farmer_id, probe in read_probes(sheet, notes):
            key = farmer_id.casefold()
            probes[key].append(probe)
            farmer_ids.setdefault(key, farmer_id)
    return SensorFile(name, list(filter(None, farmer_ids.values())), list(dict.fromkeys(notes)), dict(probes))


def outline_sensors(name: str, content: bytes) -> str | None:
    try:
        file = read_sensors(name, content)
    except NotSensors:
        return None
    probes = [probe for own in file.probes.values() for probe in own]
    lines = ["soil moisture", f"farms: {len(file.probes)}", f"probes: {len(probes)}"]
    if probes:
        first, last = min(probe.moments[0] for probe in probes), max(probe.moments[-1] for probe in probes)
        lines.append(f"days: {date.fromordinal(math.floor(first))} to {date.fromordinal(math.floor(last))}")
    return "\n".join([*lines, *(f"note: {note}" for note in file.notes)])


def _sheets(name: str, content: bytes) -> list[Sheet]:
    try:
        if (text := text_of(name, content)) is None:
            # ZENTRA starts a sheet whenever a logger's set-up changes, and repeats each as raw counts.
            sheets = workbook_sheets(name, content, is_sensor_header)
            sheets = [sheet for sheet in sheets if "#raw data" not in sheet.name.lower()] or sheets
        else:
            sheets = (
                [sheet] if (sheet := ismn.from_text(name, text) or text_sheet(name, text, is_sensor_header)) else []
            )
    except InputRefused as refusal:
        raise NotSensors(str(refusal)) from None
    if not sheets:
        raise NotSensors(
            f"{name} is not a sensor file. One has the columns farmer_id, timestamp and soil_moisture; or it is a "
            "METER or ISMN export."
        )
    return sheets
