"""What an import tells its reader, kept short by saying once what many rows share."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from state.statements import Fact, Kind, Phrase, Slot, Statement, count, phrase, stated
from state.untrusted import clean_name
from tools.language.word_lists import read_yaml
from tools.spec import CannotAnswer

_LISTED = 10


def said(key: str, /, **slots: Slot) -> Phrase:
    """Any plain text in a slot is taken to be the user's, and is cleaned."""
    made = phrase(f"fertilizer.sources.{key}", **slots)
    made.names = {slot: [clean_name(name) for name in names] for slot, names in made.names.items()}
    return made


def told(key: str, kind: Kind, /, **slots: Slot) -> Statement:
    return stated(said(key, **slots), kind)


def ask(key: str, asks_for: str, /, **slots: Slot) -> CannotAnswer:
    return CannotAnswer(told(key, "question", **slots), asks_for=asks_for)


def year_fact(year: int) -> Fact:
    return count(year, "year")


def first_few(parts: Sequence[Phrase]) -> list[Phrase]:
    if len(parts) <= _LISTED + 1:
        return list(parts)
    return [*parts[:_LISTED], said("more", more=count(len(parts) - _LISTED, "more"))]


def some_names(names: Iterable[str]) -> list[Phrase]:
    return first_few([said("name", name=name) for name in dict.fromkeys(names)])


def row_numbers(numbers: Iterable[int]) -> Phrase:
    """ "row 4", or "rows 2–9 and 12"."""
    ordered, parts = sorted(set(numbers)), []
    for _, pairs in groupby(enumerate(ordered), key=lambda pair: pair[1] - pair[0]):
        run = [count(number, "row") for _, number in pairs]
        if len(run) > 2:
            parts.append(said("range", first=run[0], last=run[-1]))
        else:
            parts += [said("number", number=number) for number in run]
    return said("row" if len(ordered) == 1 else "rows", numbers=first_few(parts))


class Unusable(Exception):
    """Why a row or a cell cannot be used: as a phrase for a report, and as English text for a refused file."""

    def __init__(self, reason: str, /, **names: str) -> None:
        self.reason = said(f"reason.{reason}", **names)

    def __str__(self) -> str:
        names = {slot: names[0] for slot, names in self.reason.names.items()}
        return _english()[self.reason.key].replace(":bare}", "}").format_map(names)


@cache
def _english() -> dict[str, str]:
    path = Path(__file__).parents[1] / "messages" / "sources" / "en.yaml"
    return dict(read_yaml(path))


class Report:
    def __init__(self) -> None:
        self._statements: list[Statement] = []
        self._rows: dict[tuple[str, Kind, str], list[tuple[int, Phrase]]] = defaultdict(list)

    def warn(self, key: str, /, **slots: Slot) -> None:
        self._statements.append(told(key, "warning", **slots))

    def detail(self, key: str, /, **slots: Slot) -> None:
        self._statements.append(told(key, "detail", **slots))

    def extend(self, statements: Iterable[Statement]) -> None:
        self._statements += statements

    def row(self, key: str, source: str, number: int, reason: Phrase, kind: Kind = "warning") -> None:
        """What became of one row. Rows of a file that share a fate are told together."""
        self._rows[key, kind, source].append((number, reason))

    def statements(self) -> list[Statement]:
        fates = [
            told(key, kind, file=source, reasons=_by_reason(rows)) for (key, kind, source), rows in self._rows.items()
        ]
        return list({one.model_dump_json(): one for one in (*self._statements, *fates)}.values())


def _by_reason(rows: list[tuple[int, Phrase]]) -> list[Phrase]:
    alike: dict[str, list[tuple[int, Phrase]]] = defaultdict(list)
    for number, reason in rows:
        alike[reason.model_dump_json()].append((number, reason))
    groups = list(alike.values())
    if rest := [number for group in groups[_LISTED:] for number, _ in group]:
        groups[_LISTED:] = [[(number, said("reason.like_those")) for number in rest]]
    return [said("rows_because", rows=row_numbers(row for row, _ in group), reason=group[0][1]) for group in groups]
