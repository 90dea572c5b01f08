"""Everything that one file holds, read once."""

from dataclasses import dataclass, field
from functools import lru_cache

from state.errors import InputRefused
from state.statements import Statement
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.files import read_farm
from tools.fertilizer.sources.reading.inventory import Item, inventory_sheet, read_inventory
from tools.fertilizer.sources.reading.maps import is_map, read_map
from tools.fertilizer.sources.reading.parcels import ParcelList, parcel_sheet, read_parcels
from tools.fertilizer.sources.reading.passes import PassRow, pass_sheet, read_passes, read_plan_file
from tools.fertilizer.sources.reading.recognition import APPLIED, FARM, PARCELS, PLAN, SOIL, recognise
from tools.fertilizer.sources.reading.sheet import Layer
from tools.fertilizer.sources.reading.soil import Sample, read_samples, soil_sheet
from tools.fertilizer.sources.report import Report, some_names
from tools.tables import read_table


@dataclass(eq=False)
class Contents:
    """Shared between calls, so nobody may change it. `notes` account for the rows and columns of each kind of sheet."""

    name: str
    kind: str
    farm: Farm | None = None
    parcels: list[ParcelList] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    inventory: list[Item] = field(default_factory=list)
    passes: list[PassRow] = field(default_factory=list)
    notes: list[Statement] = field(default_factory=list)
    notes_on_passes: list[Statement] = field(default_factory=list)


@lru_cache(maxsize=16)
def read_contents(name: str, content: bytes) -> Contents:
    """Raises InputRefused for a faulty file, and for one of no kind."""
    if not (found := recognise(name, content)):
        # A file that is no map and no table is refused with the reader's own cause.
        headers = read_map(name, content)[0].table if is_map(name, content) else read_table(name, content)
        raise InputRefused(
            f"{name} is no farm file, plan, list of parcels, soil analysis or inventory. "
            f"Its columns are: {', '.join(column.name for column in headers.columns[:12])}."
        )
    contents = Contents(name, found.kind)
    if found.kind == FARM:
        contents.farm = read_farm(name, content)
    elif found.kind == PLAN and not found.sheets:
        contents.passes = read_plan_file(name, content)
    elif not found.sheets:
        # Recognition met a fault in this map. Reading it again raises that.
        read_map(name, content)
    for kind, layer in found.sheets:
        _add_sheet(contents, kind, layer)
    if found.other_sheets:
        report = Report()
        report.warn("sheets_unused", file=name, sheets=some_names(one.rpartition("#")[2] for one in found.other_sheets))
        contents.notes += report.statements()
    return contents


def _add_sheet(contents: Contents, kind: str, layer: Layer) -> None:
    report = Report()
    if kind in (PLAN, APPLIED):
        sheet = pass_sheet(layer)
        contents.passes += read_passes(sheet)
        sheet.account(report)
        contents.notes_on_passes += report.statements()
        return
    parcels = None
    samples: list[Sample] = []
    items: list[Item] = []
    if kind == PARCELS:
        parcels, faults = read_parcels(sheet := parcel_sheet(layer), report)
    elif kind == SOIL:
        samples, faults = read_samples(sheet := soil_sheet(layer), report)
    else:
        items, faults = read_inventory(sheet := inventory_sheet(layer), report)
    if len(faults) == len(sheet.table.row_numbers):
        raise InputRefused(f"{layer.source} has no row that can be used. Row {faults[0][0]}: {faults[0][1]}.")
    for number, fault in faults:
        report.row("parcel_refused" if parcels else "refused", layer.source, number, fault.reason)
    sheet.account(report)
    contents.parcels += [parcels] if parcels else []
    contents.samples += samples
    contents.inventory += items
    contents.notes += report.statements()
