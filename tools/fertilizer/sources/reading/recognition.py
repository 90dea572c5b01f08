"""Tells by its content which kind a file is, without claiming a trial, a roster or a weather file."""

import re
from functools import lru_cache
from typing import NamedTuple

from state.errors import InputRefused
from tools.fertilizer.sources.product_names import standard_product
from tools.fertilizer.sources.reading.inventory import CONTENTS, inventory_sheet
from tools.fertilizer.sources.reading.maps import is_map, read_map
from tools.fertilizer.sources.reading.parcels import FLAGS, parcel_sheet
from tools.fertilizer.sources.reading.passes import is_all_applied, pass_sheet
from tools.fertilizer.sources.reading.sheet import Layer, Sheet
from tools.fertilizer.sources.reading.soil import PHOSPHATE, QUANTITIES, advice_headings, soil_sheet
from tools.language.words import name_key
from tools.tables import read_sheets, require_size

FARM = "farm"
PLAN = "fertilizer_plan"
APPLIED = "applied_fertilizer"
PARCELS = "parcels"
SOIL = "soil_analyses"
INVENTORY = "inventory"

_FARM_KEYS = re.compile(rb'"(?:soil_region|cultivations)"\s*:|"fields"\s*:\s*\[\s*\]')
_TRIAL_DESIGN = re.compile(
    r"\b(?:treatments?|trt|rep|replicates?|replication|sub ?plot|trial|behandeling|herhaling|veldje|proef\w*)\b"
)
_YIELD = re.compile(r"(?<!expected )(?<!target )(?<!verwachte )(?<!streef)(?:yield|\byld\b|opbrengst|उपज|पैदावार)")
_OTHER_RECORDS = re.compile(
    r"\b(?:phone|mobile|whatsapp|consent|village|farmer|rain|rainfall|neerslag|temperature|temperatuur|tmax|moisture"
    r"|timestamp|bodemvocht)\b"
)
_RVO_COLUMNS = re.compile(r"\b(?:sector ?id|gewas ?code|crop ?field ?id|nv gebied|bufferstrook)\b")


class Recognised(NamedTuple):
    """`sheets` pairs each usable sheet or layer with its own kind. The JSON kinds have none."""

    kind: str
    sheets: tuple[tuple[str, Layer], ...] = ()
    other_sheets: tuple[str, ...] = ()


# Each kind of file asks in turn.
@lru_cache(maxsize=2)
def recognise(name: str, content: bytes) -> Recognised | None:
    require_size(name, len(content))
    if kind := _json_kind(content):
        return Recognised(kind)
    if is_map(name, content):
        try:
            layers, unread = read_map(name, content), []
        except InputRefused:
            return Recognised(PARCELS)
    else:
        try:
            tables = read_sheets(name, content)
        except InputRefused:
            return None
        layers = [Layer(source, table) for source, table in tables.items() if table]
        unread = [source for source, table in tables.items() if not table]
    if any(_is_trial(layer) for layer in layers):
        return None
    kinds = {layer: _kind_of(layer) for layer in layers}
    if printed := [(kind, layer) for layer, kind in kinds.items() if kind in (PLAN, APPLIED) and _is_printed(layer)]:
        return Recognised(printed[0][0], tuple(printed))
    sheets = tuple((kind, layer) for layer, kind in kinds.items() if kind)
    others = (*unread, *(layer.source for layer, kind in kinds.items() if not kind))
    leading = next((kind for kind in (PLAN, PARCELS, APPLIED, SOIL, INVENTORY) if kind in kinds.values()), None)
    return Recognised(leading, sheets, others) if leading else None


def _json_kind(content: bytes) -> str | None:
    """By its keys alone, so that a file with a syntax error is still refused as what it is."""
    if not re.match(rb"[^\[{,;]{0,200}\{", content):
        return None
    text = content.replace(b"\x00", b"")
    if re.search(rb'"fields"\s*:\s*\[', text) and _FARM_KEYS.search(text):
        return FARM
    is_plan = re.search(rb'"applications"\s*:\s*\[\s*\]', text) or (
        b'"applications"' in text and b'"amount_kg_ha"' in text
    )
    return PLAN if is_plan else None


def _headers(layer: Layer) -> str:
    return " | ".join(name_key(column.name) for column in layer.table.columns)


def _is_printed(layer: Layer) -> bool:
    """Headland's own sheet of applications. Its other sheets hold results, which must not come back as input."""
    return all(map(layer.table.find, ("kg/ha", "Status", "Plan")))


def _is_trial(layer: Layer) -> bool:
    return bool(_TRIAL_DESIGN.search(_headers(layer)) and _YIELD.search(_headers(layer)))


def _kind_of(layer: Layer) -> str | None:
    headers = _headers(layer)
    is_foreign = any(words.search(headers) for words in (_TRIAL_DESIGN, _YIELD, _OTHER_RECORDS))
    if is_foreign and not _RVO_COLUMNS.search(headers):
        return None
    passes = pass_sheet(layer)
    if passes.has("id", "name") and passes.has("product") and passes.has("rate", "amount", "total"):
        return APPLIED if is_all_applied(passes) else PLAN
    parcels, has_outlines = parcel_sheet(layer), any(shape and shape.area_ha for shape in layer.shapes)
    is_named = parcels.has("id", "name", "any_id", "any_name")
    if parcels.has("crop") and (has_outlines or (parcels.has("area") and (is_named or _RVO_COLUMNS.search(headers)))):
        return PARCELS
    if _is_soil(soil_sheet(layer)) and not parcels.has("region", *FLAGS):
        return SOIL
    if has_outlines or _adds_to_parcels(parcels):
        return PARCELS
    stock = inventory_sheet(layer)
    return INVENTORY if _is_inventory(stock) and not parcels.has("id", "name", "crop") else None


def _is_soil(sheet: Sheet) -> bool:
    is_placed = sheet.has("id", "name") or any(sheet.layer.shapes)
    is_named = is_placed or sheet.has("any_id", "any_name", "sample_name", "longitude")
    if sheet.has(*PHOSPHATE, "pw", "k_number"):
        return is_named
    return is_placed and (
        sum(map(sheet.has, QUANTITIES)) > 1 or sheet.has("n_min_kg_ha") or bool(advice_headings(sheet))
    )


def _adds_to_parcels(sheet: Sheet) -> bool:
    """A short table, of fields and one or two things about them."""
    known = {heading.column for headings in sheet.headings.values() for heading in headings}
    is_about_fields = sheet.has("area", "crop", "previous_crop", "region", "soil_type", *FLAGS)
    # A column of numbers that means nothing here could be a trial's outcome.
    has_other_numbers = any(column.is_numeric for column in sheet.table.columns if column not in known)
    is_rvo = bool(_RVO_COLUMNS.search(_headers(sheet.layer)))
    return sheet.has("id", "name") and is_about_fields and (is_rvo or not has_other_numbers)


def _is_inventory(sheet: Sheet) -> bool:
    if not (heading := sheet.heading("product")):
        return False
    if not sheet.has("stock", "price", "unit_price", "price_unit", "manure_code", "own_manure", *CONTENTS):
        return False
    is_about_fertilizer = sheet.has("manure_code") or "mest" in name_key(heading.column.name)
    return is_about_fertilizer or any(map(standard_product, heading.column.levels[:30]))
