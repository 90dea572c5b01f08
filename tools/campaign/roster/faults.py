"""Why a row is set aside, and what had to be assumed of one that stays."""

from functools import lru_cache

from state.untrusted import clean_name

CAUTIONS = {
    "name_left_out": "The name holds digits, a link or other words than a name, so the message leaves it out.",
    "channel_assumed": "No channel is given, so a mobile gets WhatsApp and a landline a call.",
    "script_unavailable": "Only Hindi can be written in Latin letters, so the message is in the language's own script.",
    "coordinates_ignored": "The coordinates are swapped, incomplete or impossible, so the district's weather is used.",
    "elevation_ignored": "The elevation is no height in metres, and is ignored.",
    "date_order_assumed": "A date could be read day-first or month-first, and the roster does not settle which.",
    "flood_assumed": "No irrigation method is given, so the paddy is taken to be flooded.",
    "last_irrigation_blank": "No last irrigation is given, so none is assumed since sowing. Advice to water says so.",
    "pre_sowing_irrigation": "The last irrigation was shortly before sowing, so none is counted since.",
    "area_missing": "There is no readable area, so the advice is in millimetres only.",
    "area_unit_unknown": "The area has no single known unit, so the advice is in millimetres only.",
    "bigha_unknown": "The size of this bigha is not known, so the advice is in millimetres only. Add bighas_per_acre.",
    "pump_ignored": "The pump's flow has no unit or is not plausible, so the advice gives no pump hours.",
    "pump_too_small": "The pump could not water this area, so the advice gives no pump hours. Check both units.",
    "irrigation_from_farmer": "The farmer has told of a later irrigation than the roster's, and that one is used.",
    "duplicates_differ_on_irrigation": "This plot's rows disagree on the last irrigation, so the latest is used.",
    "duplicates_differ": "This plot's rows disagree on its area, soil, method, district, language or channel.",
    "shared_phone": "Another row has this phone under another name or id.",
    "repeated_id": "Another row has this farmer id with another phone.",
}
_LONGEST_SHOWN = 40


class RowFault(Exception):
    """`code` groups rows in a report, and never changes. `reason` is a sentence."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason


def cell_fault(code: str, column: str, cell: str, cause: str) -> RowFault:
    """`cause` follows the value in a sentence."""
    return RowFault(code, f"Column {column}: “{_shown(cell)}” {cause}." if cell else f"Column {column} is empty.")


@lru_cache(maxsize=2000)
def _shown(cell: str) -> str:
    text = clean_name(cell)
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 1] + "…"
