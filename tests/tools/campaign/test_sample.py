from datetime import date

import pytest
from typer.testing import CliRunner

from headland.commands import reference
from state.settings import Settings
from tools.campaign.members import Member
from tools.campaign.roster.reader import read_roster
from tools.campaign.sample import sample_offers, sample_roster
from tools.irrigation.advice import advise
from tools.irrigation.weather.files import read_weather
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather


@pytest.mark.parametrize("day", [date(2026, 1, 20), date(2026, 5, 10)])
def test_the_sample_is_a_mixed_morning_with_a_few_faults_and_costly_farms(day):
    content = sample_roster(day, 1200)
    assert content.startswith(b"Synthetic")
    assert content.startswith(sample_roster(day, 50))
    items = list(read_roster("sample.csv", content, day))
    members = [item for item in items if isinstance(item, Member)]
    assert (len(items), len(members)) == (1200, 1171)
    assert all(member.phone.startswith("+999") for member in members)
    assert {member.plot.place.district for member in members} == set(SAMPLE_DISTRICTS)

    weather = read_weather("weather.csv", sample_weather(day, SAMPLE_DISTRICTS))
    plots = [member.plot for member in members]
    advice = advise(plots, [weather.at(plot.place) for plot in plots], [None] * len(plots), day)
    assert {one.action for one in advice} == {"irrigate", "soon", "wait_for_rain", "hold", "not_needed"}
    settings = Settings.model_construct()
    limit_m3 = settings.advisory_cost_limit_inr / settings.water_cost_inr_per_m3
    assert sum((one.volume_m3 or 0) > limit_m3 for one in advice) == 3


def test_the_sample_offers_load(home, monkeypatch, tmp_path):
    monkeypatch.setenv("HEADLAND_HOME", str(home))
    (path := tmp_path / "offers.csv").write_bytes(sample_offers())
    done = CliRunner().invoke(reference.app, ["load", "offers", str(path)])
    assert (done.exit_code, "Rows: 4" in done.output) == (0, True), done.output
