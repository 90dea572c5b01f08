"""A roster's file as a header and the rows that could be farmers."""

import re
from dataclasses import dataclass
from functools import cached_property

from state.errors import InputRefused
from tools.campaign.roster.header import Header, header_score, read_header
from tools.campaign.roster.words import meanings
from tools.outreach.phones import phones_in
from tools.tables import require_size
from tools.tables.cells import is_gap, read_number
from tools.tables.grid import Limits
from tools.tables.listing import Listing, Row, read_listing

LONGEST_ROSTER_BYTES = 60_000_000
_LIMITS = Limits(rows=250_000, cells=10_000_000, unpacked_bytes=400_000_000)
_RULE = re.compile(r"[-=_:*]*")
_TOTAL = re.compile(r"(?:grand |sub ?)?(?:totals?|totaal|कुल|योग|कुल योग|एकूण)(?: (?:farmers|area|rows))?:?[ \d]*", re.I)
_NOTE = re.compile(
    r"# |(?:notes?|source|नोट) ?:|(?:generated|exported|printed|prepared|downloaded) (?:on|by|at|from) ", re.I
)
# A row may end before these without anything being lost.
_EXTRAS = ("script", "state", "elevation_m", "bighas_per_acre", "pump_l_per_s")


@dataclass(frozen=True)
class Sheet:
    header: Header
    rows: list[Row]

    def cells(self, row: Row) -> dict[str, str]:
        """By field. A gap such as NA is empty, and so is a field that has no column."""
        cells = row.cells + [""] * (len(self.header.titles) - len(row.cells))
        gaps = self._gaps
        return self._blank | {field: cell for field, place in self._places if (cell := cells[place]) not in gaps}

    def column(self, field: str) -> list[str]:
        places = self.header.places(field)[:1]
        return [row.cells[place] for place in places for row in self.rows if place < len(row.cells)]

    def misfit(self, row: Row) -> str:
        """Why the row's cells may stand under the wrong titles, or nothing."""
        found, width = len(row.cells), len(self.header.titles)
        if row.fault or found == width:
            return row.fault
        if found > width and any(row.cells[width:]):
            return f"has {found} cells under a header of {width}; a comma inside a cell needs quotation marks"
        return f"has only {found} of the header's {width} cells" if found < self._fewest_cells else ""

    @cached_property
    def _places(self) -> list[tuple[str, int]]:
        return [(field, headings[0].place) for field, headings in self.header.headings.items()]

    @cached_property
    def _blank(self) -> dict[str, str]:
        return dict.fromkeys(meanings("columns").values(), "")

    @cached_property
    def _gaps(self) -> set[str]:
        return set(filter(is_gap, {cell for row in self.rows for cell in row.cells}))

    @cached_property
    def _fewest_cells(self) -> int:
        # Some programs leave off a row's empty last cells. Then short rows are several, and no full one ends empty.
        width = len(self.header.titles)
        trimmed = sum(len(row.cells) < width for row in self.rows) > 1
        trimmed = trimmed and all(row.cells[-1] for row in self.rows if len(row.cells) == width)
        spared = (*_EXTRAS, "last_irrigation", "opt_out", "area", "area_unit") if trimmed else _EXTRAS
        return max(place for field, place in self._places if field not in spared) + 1


def open_sheet(name: str, content: bytes) -> Sheet:
    require_size(name, len(content), LONGEST_ROSTER_BYTES)
    if not content.strip():
        raise InputRefused(f"{name} is empty.")
    if not (listing := find_listing(name, content)):
        raise InputRefused(
            f"{name} is no roster: no row near its top names columns such as phone, consent, crop and sowing_date. "
            "A roster is a CSV, Excel or JSON file."
        )
    return read_sheet(name, listing)


def find_listing(name: str, content: bytes) -> Listing | None:
    return read_listing(name, content, _LIMITS, header_score)


def read_sheet(name: str, listing: Listing) -> Sheet:
    header = read_header(name, listing.header.cells)
    titles = [title.casefold() for title in header.titles]
    rows = []
    for row in listing.rows:
        if row.number < listing.header.number:
            if 2 * sum(map(bool, row.cells)) > len(titles) and any(map(phones_in, row.cells)):
                rows.append(row._replace(fault="stands above the header"))
        elif _could_be_a_farmer(row.cells, titles):
            rows.append(row)
    if not rows:
        raise InputRefused(f"{name} has a header but no farmers.")
    return Sheet(header, rows)


def _could_be_a_farmer(cells: list[str], titles: list[str]) -> bool:
    """All but empty rows, a repeated header, and totals and notes that say what they are and hold no phone."""
    first = next((cell for cell in cells if not _RULE.fullmatch(cell)), None)
    if first is None or (first.casefold() in titles and [cell.casefold() for cell in cells] == titles):
        return False
    if not _TOTAL.fullmatch(first) and not _NOTE.match(first):
        return True
    others = [cell for cell in cells if cell and cell != first]
    return any(map(phones_in, cells)) or not all(map(read_number, others))
