"""Turns every row of a roster into a plot to advise, or a reason why not."""

from collections.abc import Iterator
from datetime import date

from tools.campaign.members import OPTED_OUT, Member, SetAside
from tools.campaign.roster.consent import OptOuts
from tools.campaign.roster.duplicates import is_other_land, settle_duplicates
from tools.campaign.roster.entries import Entry, EntryReader, safe_district
from tools.campaign.roster.faults import CAUTIONS, RowFault, cell_fault
from tools.campaign.roster.outline import ROSTER_KIND, outline_roster
from tools.campaign.roster.people import safe_id, safe_name
from tools.campaign.roster.sheet import LONGEST_ROSTER_BYTES, Sheet, open_sheet
from tools.irrigation.records import Plot
from tools.outreach.phones import phones_in
from tools.tables.listing import Row

__all__ = ["CAUTIONS", "LONGEST_ROSTER_BYTES", "ROSTER_KIND", "outline_roster", "read_roster"]

_PLOT_FIELDS = [name for name in Plot.model_fields if name != "place"]
_MEMBER_FIELDS = [name for name in Member.model_fields if name != "plot"]


def read_roster(name: str, content: bytes, day: date) -> Iterator[Member | SetAside]:
    """One item for each row, in order. A file that is no roster is refused by this call, before any item."""
    sheet = open_sheet(name, content)
    opt_outs, reader = OptOuts(sheet.header, sheet.rows), EntryReader(sheet, day)
    items = [_read_row(sheet, row, opt_outs, reader) for row in sheet.rows]
    replaced = settle_duplicates([item for item in items if isinstance(item, Entry)])
    return (item if isinstance(item, SetAside) else _finished(item, replaced) for item in items)


def _read_row(sheet: Sheet, row: Row, opt_outs: OptOuts, reader: EntryReader) -> Entry | SetAside:
    cells = sheet.cells(row)
    try:
        if misfit := sheet.misfit(row):
            raise RowFault("broken_row", f"The row {misfit}.")
        entry = reader.read(row.number, cells)
    except RowFault as error:
        fault = error
    else:
        if not (stop := _opt_out(row, {entry.phone}, cells["farmer_id"], opt_outs)):
            return entry
        fault = stop
    phones = phones_in(cells["phone"]) or {phone for cell in row.cells if misfit for phone in phones_in(cell)}
    fault = _opt_out(row, phones, cells["farmer_id"], opt_outs) or fault
    phone = next(iter(phones)) if len(phones) == 1 else ""
    # In a shifted row, anything may stand under the district.
    district = "" if misfit else safe_district(cells["district"])
    who = safe_id(cells["farmer_id"]), safe_name(cells["name"]), phone, district
    return SetAside(row.number, *who, fault.code, fault.reason)


def _opt_out(row: Row, phones: set[str], farmer_id: str, opt_outs: OptOuts) -> RowFault | None:
    if said := opt_outs.by_row.get(row.number):
        return cell_fault(OPTED_OUT, *said, "means that the farmer has opted out")
    if numbers := [opt_outs.by_phone[phone] for phone in phones if phone in opt_outs.by_phone]:
        return RowFault(OPTED_OUT, f"This phone has opted out, on row {min(numbers)}.")
    if number := opt_outs.by_id.get(farmer_id):
        return RowFault(OPTED_OUT, f"This farmer id has opted out, on row {number}, whose phone cannot be read.")
    return None


def _finished(entry: Entry, replaced: dict[int, Entry]) -> Member | SetAside:
    if kept := replaced.get(entry.row_number):
        reason = f"A duplicate of row {kept.row_number}, which has the same phone, crop and sowing date."
        if is_other_land(entry, kept):
            reason += " It looks like another field. A message names a field by its sowing date, so give it its own."
        return SetAside(entry.row_number, entry.farmer_id, entry.name, entry.phone, entry.district, "duplicate", reason)
    latitude, longitude = entry.position or (None, None)
    place = {"district": entry.district, "latitude": latitude, "longitude": longitude, "elevation_m": entry.elevation_m}
    plot = {name: getattr(entry, name) for name in _PLOT_FIELDS} | {"place": place}
    return Member.model_validate({name: getattr(entry, name) for name in _MEMBER_FIELDS} | {"plot": plot})
