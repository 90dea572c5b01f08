"""What a campaign's files would set aside or assume, found before anything is stored."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice

from state.statements import Record
from tools.campaign.members import Member, SetAside
from tools.campaign.report.cautions import caution_text
from tools.campaign.roster.reader import read_roster
from tools.irrigation.advice import advise
from tools.irrigation.records import NoAdvice, Weather
from tools.irrigation.sensors.files import SensorFile
from tools.irrigation.weather.files import WeatherFile

ROWS_NAMED = 100
_CHUNK_ROWS = 2000
_NOTES_SHOWN = 12


class ProblemRow(Record):
    row: int
    farmer_id: str
    reason: str


class Problem(Record):
    code: str
    rows: int = 0
    first_rows: list[ProblemRow] = []


class Problems(Record):
    """The sentences are in English. The most frequent cause comes first."""

    rows: int
    usable: int
    set_aside: list[Problem]
    cautions: list[Problem]
    # What in the weather and sensor files is not used.
    notes: list[str]


def find_problems(
    roster: tuple[str, bytes], day: date, weather: WeatherFile | None, sensors: SensorFile | None
) -> Problems:
    """No weather service is asked, and no stored opt-out looked up, so the campaign may set aside more."""
    set_aside: dict[str, Problem] = {}
    cautions: dict[str, Problem] = {}
    rows, items = 0, read_roster(*roster, day)
    while chunk := list(islice(items, _CHUNK_ROWS)):
        rows += len(chunk)
        members = [one for one in chunk if isinstance(one, Member)]
        refused = dict(_without_advice(members, day, weather)) if weather else {}
        for item in chunk:
            if cause := item if isinstance(item, SetAside) else refused.get(item.row_number):
                _count(set_aside, cause.code, cause.reason, item)
            elif isinstance(item, Member):
                for code in item.cautions:
                    _count(cautions, code, caution_text(code), item)
    return Problems(
        rows=rows,
        usable=rows - sum(one.rows for one in set_aside.values()),
        set_aside=sorted(set_aside.values(), key=lambda one: -one.rows),
        cautions=sorted(cautions.values(), key=lambda one: -one.rows),
        notes=[f"{file.name}: {note}" for file in (weather, sensors) if file for note in file.notes[:_NOTES_SHOWN]],
    )


def _without_advice(members: Sequence[Member], day: date, file: WeatherFile) -> Iterator[tuple[int, NoAdvice]]:
    """Only the water balance knows whether a gap in the weather matters."""
    placed: list[tuple[Member, Weather]] = []
    for member in members:
        try:
            placed.append((member, file.at(member.plot.place)))
        except NoAdvice as refusal:
            yield member.row_number, refusal.with_traceback(None)
    plots, weathers = [member.plot for member, _ in placed], [weather for _, weather in placed]
    advised = advise(plots, weathers, [None] * len(placed), day) if placed else []
    for (member, _), advice in zip(placed, advised, strict=True):
        if isinstance(advice, NoAdvice):
            yield member.row_number, advice


def _count(problems: dict[str, Problem], code: str, reason: str, item: Member | SetAside) -> None:
    if code not in problems:
        problems[code] = Problem(code=code)
    problems[code].rows += 1
    if len(problems[code].first_rows) < ROWS_NAMED:
        problems[code].first_rows.append(ProblemRow(row=item.row_number, farmer_id=item.farmer_id, reason=reason))
