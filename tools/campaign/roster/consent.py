"""Who has agreed to be written to, and who has said stop."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from state.untrusted import clean_name
from tools.campaign.roster.header import Header
from tools.campaign.roster.words import key_of, meanings
from tools.outreach.phones import phones_in
from tools.tables.cells import is_gap
from tools.tables.listing import Row

Answer = Literal["agrees", "denies", "stops", "unclear"]
_MARKS: dict[str, Answer] = {**dict.fromkeys("✓✔☑✅", "agrees"), **dict.fromkeys("✗✘❌", "denies")}


@lru_cache(maxsize=5000)
def answer(cell: str) -> Answer:
    """A yes must be the whole cell. A stop counts anywhere in it, and a no at its start or after a slash."""
    answers, key = meanings("answers"), key_of(cell)
    if answers.get(key) == "unknown" or is_gap(cell):
        return "unclear"
    if any(meaning == "stops" and f" {form} " in f" {key} " for form, meaning in answers.items()):
        return "stops"
    openings = [key, *(key_of(part).partition(" ")[0] for part in cell.split("/") if not part[:1].isdigit())]
    if any(answers.get(opening) == "denies" for opening in openings):
        return "denies"
    if answers.get(key) == "agrees" and "?" not in cell and not cell.startswith(("-", "=")):
        return "agrees"
    return _MARKS.get(cell.rstrip("\ufe0f"), "unclear")


class OptOuts:
    """Gathered from every row before any is used, since the last row can speak for the first."""

    def __init__(self, header: Header, rows: Iterable[Row]) -> None:
        self._header, self._titles = header, [clean_name(title) for title in header.titles]
        read = {heading.place for field, all_of in header.headings.items() if field != "channel" for heading in all_of}
        self._remark_places = [place for place in range(len(header.titles)) if place not in read]
        self._answer_places = [(field, place) for field in ("consent", "opt_out") for place in header.places(field)]
        self.by_row: dict[int, tuple[str, str]] = {}
        self.by_phone: dict[str, int] = {}
        # Only where the row that opts out has no number that can be read.
        self.by_id: dict[str, int] = {}
        for row in rows:
            if said := self._said(row):
                self._keep(row, said)

    def _said(self, row: Row) -> tuple[str, str] | None:
        """The column and the cell that opt out, if any do."""
        cells = row.cells
        if row.fault:
            return next((("consent", cell) for cell in cells if answer(cell) in ("denies", "stops")), None)
        # In a row with cells too many or too few, the answer may have moved by as many places.
        shift = len(cells) - len(self._header.titles)
        for field, place in self._answer_places:
            for cell in cells[max(place + min(shift, 0), 0) : place + max(shift, 0) + 1]:
                if _opts_out(field, cell, in_place=not shift or (shift > 0 and not any(cells[-shift:]))):
                    return self._titles[place], cell
        remarks = (place for place in self._remark_places if place < len(cells) and _is_a_stop(cells[place]))
        return next(((self._titles[place], cells[place]) for place in remarks), None)

    def _keep(self, row: Row, said: tuple[str, str]) -> None:
        self.by_row[row.number] = said
        in_place = len(row.cells) == len(self._header.titles) and not row.fault
        holders = [row.cells[place] for place in self._header.places("phone")] if in_place else row.cells
        phones = {phone for cell in holders for phone in phones_in(cell)}
        for phone in phones:
            self.by_phone.setdefault(phone, row.number)
        for place in [] if phones else self._header.places("farmer_id")[:1]:
            if place < len(row.cells) and not is_gap(row.cells[place]):
                self.by_id.setdefault(row.cells[place], row.number)


@lru_cache(maxsize=5000)
def _opts_out(field: str, cell: str, *, in_place: bool) -> bool:
    if field == "consent":
        return answer(cell) in ("denies", "stops")
    # A date or a cross in an opt-out column is an opt-out too.
    return answer(cell) in ("agrees", "stops") or (in_place and not is_gap(cell) and answer(cell) == "unclear")


@lru_cache(maxsize=5000)
def _is_a_stop(cell: str) -> bool:
    """Under remarks: "DND", or "asked us to stop messages", but not "near the bus stop" or "pump stopped"."""
    if not any(map(str.isalpha, cell)):
        return False
    key = key_of(cell)
    return meanings("answers").get(key) == "stops" or bool(_stop_in_a_remark().search(key))


@cache
def _stop_in_a_remark() -> re.Pattern[str]:
    """No roster lifts an opt-out, so "non DND", "do not call before noon" and "opted out of insurance" make none."""
    stops = "|".join(map(re.escape, meanings("remarks")))
    limited = r" (?:before|after|during|between|until|till|of (?!mess|sms|whatsapp|call|advi))"
    return re.compile(rf"(?<!\S)(?<!no[nt] )(?:{stops})(?!\S|{limited})")
