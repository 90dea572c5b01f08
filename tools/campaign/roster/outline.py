"""What a roster holds, in counts. No name or phone leaves this file."""

from collections import Counter
from dataclasses import dataclass

from state.errors import InputRefused
from tools.campaign.roster.entries import safe_district
from tools.campaign.roster.header import surely_roster
from tools.campaign.roster.sheet import Sheet, find_listing, read_sheet
from tools.irrigation.names import crop_key
from tools.tables.listing import SeveralLists

ROSTER_KIND = "roster"
_MOST_LISTED = 30


@dataclass(frozen=True)
class Census:
    rows: int
    # Rows by crop key and district as written. Either is empty where it cannot be read.
    plots: Counter[tuple[str, str]]

    def crops(self) -> list[tuple[str, int]]:
        return self._most_common(0)

    def districts(self) -> list[tuple[str, int]]:
        return self._most_common(1)

    def _most_common(self, part: int) -> list[tuple[str, int]]:
        return Counter(plot[part] for plot in self.plots.elements() if plot[part]).most_common(_MOST_LISTED)


def take_census(sheet: Sheet) -> Census:
    whole = (sheet.cells(row) for row in sheet.rows if not sheet.misfit(row))
    plots = Counter((crop_key(cells["crop"]) or "", _district(cells["district"])) for cells in whole)
    return Census(len(sheet.rows), plots)


def outline_roster(name: str, content: bytes) -> str | None:
    try:
        listing = find_listing(name, content)
    except SeveralLists:
        raise
    except InputRefused:
        # Whoever owns this kind of file says what is wrong with it.
        return None
    if not listing or not surely_roster(listing.header.cells):
        return None
    sheet = read_sheet(name, listing)
    census = take_census(sheet)
    return "\n".join(
        [
            f"A roster of farmers, with {census.rows} rows.",
            f"Fields: {', '.join(sheet.header.headings)}.",
            f"Rows by crop: {_listed(census.crops())}.",
            f"Rows by district: {_listed(census.districts())}.",
        ]
    )


def _district(cell: str) -> str:
    """A cell with digits may be a phone in the wrong column. North 24 Parganas has only two."""
    return "" if sum(map(str.isdigit, cell)) > 2 else safe_district(cell)


def _listed(counts: list[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {rows}" for name, rows in counts) or "none"
