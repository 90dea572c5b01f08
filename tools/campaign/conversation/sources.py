"""The files on which a campaign runs."""

from dataclasses import dataclass
from datetime import date

from state.campaigns import StoredFile
from state.statements import say
from state.store import Store
from state.store.files import Attachment
from tools.campaign.roster.outline import ROSTER_KIND
from tools.campaign.sample import sample_roster
from tools.irrigation.sensors.files import SENSOR_KIND
from tools.irrigation.weather.files import WEATHER_KIND
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather
from tools.spec import BadArguments, CannotAnswer, Request

_SAMPLE_FARMERS = 120


@dataclass(frozen=True)
class Sources:
    roster: StoredFile
    weather: StoredFile | None
    sensors: StoredFile | None = None
    synthetic: bool = False


def find_sources(roster_name: str, day: date, request: Request, store: Store) -> Sources:
    """The newest file of each kind. Real farmers never get advice from sample weather."""
    own = [file for file in request.files if not file.sample]
    if request.files and not own:
        return _samples(day, store)
    rosters = [file for file in own if file.kind == ROSTER_KIND]
    if not rosters:
        raise CannotAnswer(say("campaign.which_roster", "question"), asks_for="roster")
    if not (roster := _newest([file for file in rosters if roster_name in ("", file.name)], ROSTER_KIND)):
        raise BadArguments("roster", f"one of: {', '.join(file.name for file in rosters)}", roster_name)
    weather = _newest(own, WEATHER_KIND)
    if not weather and request.settings.weather == "files":
        question = say("campaign.which_weather", "question", setting="HEADLAND_WEATHER")
        raise CannotAnswer(question, asks_for="weather")
    return Sources(roster, weather, _newest(own, SENSOR_KIND))


def _newest(files: list[Attachment], kind: str) -> StoredFile | None:
    return next((StoredFile(name=file.name, sha256=file.sha256) for file in files if file.kind == kind), None)


def _samples(day: date, store: Store) -> Sources:
    """Made only now, and for the day, so that no other job's first turn pays for them."""
    contents = {
        "synthetic-roster.csv": sample_roster(day, _SAMPLE_FARMERS),
        "synthetic-weather.csv": sample_weather(day, list(SAMPLE_DISTRICTS)),
    }
    roster, weather = (StoredFile(name=name, sha256=store.files.keep(content)) for name, content in contents.items())
    return Sources(roster, weather, synthetic=True)
