"""NASA POWER's daily and hourly CSV. Its units depend on the download, and stand only in its header block."""

import re

from state.errors import InputRefused
from tools.irrigation.timeseries.sheet import Sheet
from tools.irrigation.weather.formats.export import Export, position

_PARAMETER = re.compile(r"T2M(?:_MAX|_MIN|DEW)?|PRECTOT(?:CORR)?|ALLSKY_SFC_SW_DWN")


def is_nasa_power(sheet: Sheet) -> bool:
    return any(_PARAMETER.fullmatch(title) for title in sheet.header)


def from_sheet(sheet: Sheet) -> Export:
    block = "\n".join(" ".join(row).strip() for row in sheet.above)
    units = dict(re.findall(r"(?m)^(\w+)\s.*\(([^()]+)\)$", block))
    for place, title in enumerate(sheet.header):
        if unit := units.get(title, "m/s" if re.fullmatch(r"WS\d+M", title) else ""):
            sheet.header[place] += f" ({unit})"
        elif title.upper() in ("PRECTOT", "PRECTOTCORR") and "HR" in sheet.header:
            raise InputRefused(
                f"{sheet.name}, column {title}: NASA POWER gives hourly rain in mm/hour or in mm/day, which differ "
                f"24-fold. Keep the file's header block, or name the column “{title} (mm/hour)” or “{title} (mm/day)”."
            )
    export = Export(sheet, "NASA POWER")
    if located := re.search(r"(?i)latitude\s+(\S+)\s+longitude\s+(\S+)", block):
        elevation = re.search(r"=\s*(\S+) meters", block)
        export.positions[""] = position(located[1], located[2], elevation and elevation[1])
    if re.search(r"\bin UTC\b", block):
        export.notes.append("Its days are UTC days, not local ones. Download it again in local solar time.")
    return export
