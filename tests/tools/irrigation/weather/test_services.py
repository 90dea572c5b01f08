from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import numpy as np
import pytest

from evals.loopback.weather import WIND_MS, LoopbackWeather
from headland.campaigns import prepare_campaign, request_campaign
from state.settings import Settings
from state.store import Store
from tests.campaigns import TODAY, farmer, roster
from tools.irrigation.records import NoAdvice, Place
from tools.irrigation.weather.services.clock import Clock
from tools.irrigation.weather.source import weather_for

INDORE, NEXT_DOOR, NASHIK = (Place(latitude=a, longitude=b) for a, b in ((22.74, 75.87), (22.76, 75.89), (20, 73.75)))


def day(offset):
    return TODAY + timedelta(days=offset)


@pytest.fixture
def server():
    with LoopbackWeather(TODAY) as started:
        yield started


@pytest.fixture
def database(home, database_kind):
    if database_kind == "sqlite":
        yield None
        return
    with closing(Store(home).database) as opened:
        yield opened


@pytest.fixture
def ask(server, home, database):
    """Sleeping only moves its clock."""
    noon_s = (TODAY.toordinal() - 719163) * 86400 + 6.5 * 3600

    def weather(*places, service="open-meteo", days_back=20, hours_later=0, **settings):
        waited = [noon_s + 3600 * hours_later]
        chosen = Settings(home=home, timezone="Asia/Kolkata", **server.settings(service) | settings)
        clock = Clock(lambda: sum(waited), waited.append)
        return weather_for(places, [day(-days_back)] * len(places), server.today, None, chosen, database, clock=clock)

    return weather


def on(weather, name, offset):
    return getattr(weather, name)[(day(offset) - weather.first_day).days]


def test_open_meteo_gives_local_days_and_wind_at_two_metres_and_no_rain_for_null(ask, server):
    server.rain = lambda when: {day(-3): None, day(1): 25.0}.get(when, 0.0)
    [weather] = ask(INDORE)
    assert [on(weather, "rain_mm", offset) for offset in (-2, 0, 1)] == [0, 0, 25]
    assert np.isnan(on(weather, "rain_mm", -3))
    assert on(weather, "wind_ms", 0) == pytest.approx(0.748 * WIND_MS, abs=0.01)
    assert (on(weather, "rain_chance", 1), weather.elevation_m) == (0.9, 550)


@pytest.mark.databases("sqlite", "postgres")
def test_a_cell_is_asked_about_once_until_its_forecast_is_old(ask, server):
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: ask(INDORE, NEXT_DOOR, NASHIK), range(3)))
    assert all(first is second is not third for first, second, third in answers)
    assert [query["latitude"] for _, query in server.requests] == ["20.0,22.75"]
    ask(INDORE, hours_later=4)
    assert [query["past_days"] for _, query in server.requests] == ["92", "2"]


def test_days_beyond_the_forecasts_past_come_from_the_archive(ask, server):
    [weather] = ask(INDORE, days_back=150)
    ask(INDORE, days_back=150)
    assert [path for path, _ in server.requests] == ["/v1/forecast", "/v1/archive"]
    assert (weather.first_day, np.isnan(weather.rain_mm).any()) == (day(-150), False)


def test_one_refused_place_costs_only_itself_and_no_key_is_told(ask, server):
    server.fault = lambda query: (400, {"reason": f"bad {query['apikey']}"}) if "20.0" in query["latitude"] else None
    indore, nashik = ask(INDORE, NASHIK, open_meteo_api_key="dummy-meteo-key")
    assert on(indore, "tmax_c", 0) == 33
    assert (nashik.code, "dummy-meteo-key" in nashik.reason) == ("weather_service_failed", False)


@pytest.mark.parametrize("status", [429, 503])
def test_a_passing_fault_is_waited_out(ask, server, status):
    faults = [(status, {})]
    server.fault = lambda _: faults.pop() if faults else None
    assert on(ask(INDORE)[0], "tmax_c", 0) == 33


def test_a_dead_service_is_not_asked_for_every_cell(ask, server):
    server.fault = lambda _: (500, {})
    places = [Place(latitude=15 + step / 4, longitude=76) for step in range(60)]
    assert {one.code for one in ask(*places, service="imd")} == {"weather_service_failed"}
    assert len(server.requests) <= 24


def test_imd_gives_no_past_unless_it_forecast_it_and_words_are_no_rain(ask, server):
    server.rain = lambda when: {day(0): 7.0, day(2): "light rain"}.get(when, 0.0)
    [first] = ask(INDORE, service="imd")
    assert (on(first, "tmax_c", 0), on(first, "rain_mm", 0)) == (31, 7)
    assert np.isnan([on(first, "rain_mm", offset) for offset in (-1, 2, 5)]).all()
    server.today = day(1)
    [next_day] = ask(INDORE, service="imd", hours_later=24)
    assert (on(next_day, "rain_mm", 0), "estimated" in next_day.source) == (7, True)


def test_imd_can_take_its_past_from_open_meteo(ask):
    [weather] = ask(INDORE, service="imd", imd_past="open-meteo")
    assert [on(weather, "tmax_c", offset) for offset in (-1, 0)] == [33, 31]


@pytest.mark.parametrize(
    ("place", "settings", "cause"),
    [
        (INDORE, {"service": "imd", "imd_password": "wrong"}, "credentials"),
        (Place(latitude=52, longitude=5), {"service": "imd"}, "only for India"),
        (Place(district="Nowhere"), {}, "Neither coordinates"),
        (INDORE, {"service": "files"}, "names no service"),
    ],
)
def test_what_has_no_weather_says_why(ask, place, settings, cause):
    [refusal] = ask(place, **settings)
    assert isinstance(refusal, NoAdvice)
    assert cause in refusal.reason


@pytest.mark.databases("sqlite", "postgres")
def test_a_conversation_and_a_campaign_share_one_look_up(converse, server, home, database_kind):
    server.rain = lambda when: 60.0 if when == day(1) else 0.0
    talk = converse(**server.settings("open-meteo"))
    asked = "My wheat on loam in Indore was sown 55 days ago and watered 30 days ago. Should I irrigate?"
    reply = talk.ask(asked, sample_data=False)
    assert (reply.status, "Open-Meteo" in reply.answer, 60 in [one.value for one in reply.facts]) == (
        "answered",
        True,
        True,
    )
    request_campaign(talk.store, "c", "local", TODAY, ("r.csv", roster(farmer(1), farmer(2))), None, None)
    prepare_campaign(talk.runner, "c", 0)
    assert {row.code for row in talk.store.campaign_rows.of_campaign("c")} == {"wait_for_rain"}
    assert len(server.requests) == 1
    assert (home / "cache" / "weather.sqlite").exists() == (database_kind == "sqlite")
