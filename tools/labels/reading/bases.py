"""What a dose is per, where that does not stand straight after it."""

from dataclasses import replace

import regex

from tools.labels.amounts import Amount, Basis, find_bases
from tools.labels.reading.uses import Sentence
from tools.labels.vocabulary import says

_BRACKETS = regex.compile(r"\([^()]*\d[^()]*\)")
LEAST_TANK_L = 50


def with_basis(
    dose: Amount, bases: list[tuple[int, Basis]], amounts: list[Amount], sentence: Sentence, columns: str
) -> Amount:
    """One "per hectare" may serve a whole sentence, or stand above a table's column."""
    basis = dose.basis or _column_basis(dose, sentence, columns)
    # What another dose is per says nothing of this one, unless it is an area.
    others = [one for one in amounts if not one.is_water]
    brackets = [(sentence.start + one.start(), sentence.start + one.end()) for one in _BRACKETS.finditer(sentence.text)]
    free = [
        (place, one)
        for place, one in bases
        if (one.kind == "area" or not any(other.start <= place < other.end for other in others))
        and all(first <= dose.start < last for first, last in brackets if first <= place < last)
    ]
    nearest = [one for _, one in sorted(free, key=lambda one: (one[0] < dose.start, abs(one[0] - dose.start)))]
    basis = basis or next(iter(nearest), None)
    if basis and basis.kind == "water" and basis.size >= LEAST_TANK_L:
        basis = next((one for one in nearest if one.kind == "area"), basis)
    return replace(dose, basis=basis, active=dose.active or says(_column_of(dose, sentence, columns), "active"))


def _column_of(dose: Amount, sentence: Sentence, columns: str) -> str:
    headers = columns.strip("| ").split("|")
    if len(headers) != len(sentence.text.strip("| ").split("|")):
        return columns
    return headers[sentence.text[: dose.start - sentence.start].lstrip("| ").count("|")]


def _column_basis(dose: Amount, sentence: Sentence, columns: str) -> Basis | None:
    header = _column_of(dose, sentence, columns)
    found = {basis for _, basis in find_bases(header, 0, len(header))}
    return found.pop() if len(found) == 1 else None
