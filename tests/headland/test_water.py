import json
import re
from pathlib import Path

import pytest

from headland.commands.water import water
from state.errors import InputRefused

MANUAL = (Path(__file__).parents[2] / "docs/water-balance.md").read_text(encoding="utf-8")
CASE = json.loads(re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)[0])
ROWS = CASE["weather_csv"]


@pytest.fixture
def run(tmp_path, capsys):
    def run(changes=None, *, as_json=True, encoding="utf-8"):
        case = dict(CASE)
        for key, value in (changes or {}).items():
            case[key] = case.get(key, {}) | value if isinstance(value, dict) else value
        (tmp_path / "case.json").write_text(json.dumps(case), encoding=encoding)
        water(str(tmp_path / "case.json"), as_json)
        printed = capsys.readouterr().out
        return json.loads(printed) if as_json else printed

    return run


def test_the_manuals_case_prints_what_the_manual_shows(run):
    assert f"$ headland water case.json\n{run(as_json=False)}```" in MANUAL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_json_has_each_day_and_totals_that_close(run, encoding):
    season = run(encoding=encoding)
    assert [day["date"] for day in season["days"]] == ["2024-03-10", "2024-03-11", "2024-03-12"]
    assert season["first_due_date"] == "2024-03-11"
    gained_mm = season["total_rain_mm"] + 30 * 0.6 - season["total_eta_mm"] - season["total_drainage_mm"]
    assert season["days"][-1]["depletion_mm"] == pytest.approx(1000 * (0.23 - 0.175) * 0.3 - gained_mm, abs=0.02)


def test_numbers_may_be_written_with_a_point_or_as_text(run):
    assert run({"latitude": "26.9", "crop": {"name": None, "stage_days": [20.0, 30, 30, 20]}}) == run()


def test_two_irrigations_on_one_day_add_up(run):
    halves = [{"date": "2024-03-12", "depth_mm": 15, "efficiency": 0.6}] * 2
    assert run({"irrigations": halves}) == run()


def test_a_paddy_is_due_when_its_water_has_gone(run):
    season = run({"paddy": {"ponded_start_mm": 10, "percolation_mm_per_day": 4, "bund_mm": 12}})
    first, second, third = season["days"]
    assert first["ponded_mm"] == pytest.approx(10 - first["eta_mm"] - 4, abs=0.002)
    assert (second["ponded_mm"], third["ponded_mm"], season["first_due_date"]) == (0, 12, "2024-03-11")
    assert season["total_overflow_mm"] > 0


def irrigation(**changes):
    return {"irrigations": [CASE["irrigations"][0] | changes]}


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"weather_csv": ROWS.replace("2024-03-12", "2024-03-14")}, "2024-03-12 has no usable"),
        ({"weather_csv": ROWS.replace("35,0", "35,")}, "2024-03-11 has no usable rain_mm"),
        ({"weather_csv": ROWS.replace("19,35", "36,35")}, "2024-03-11|row 3|line 3"),
        ({"weather_csv": ROWS.replace("35,0", "35,1e9")}, "2024-03-11|row 3|line 3"),
        ({"weather_csv": ROWS.replace("35,0", "35,-4")}, "2024-03-11|row 3|line 3"),
        ({"weather_csv": ROWS.replace("2024-03-12", "2024-13-45")}, "2024-13-45"),
        ({"weather_csv": ""}, "weather_csv"),
        ({"sowing_date": "2024-03-09"}, "must start on sowing_date"),
        ({"sowing_date": "10/03/2024"}, "sowing_date.*YYYY-MM-DD"),
        ({"sowing_date": "9999-12-31"}, "sowing_date.*years"),
        ({"latitude": 78}, "latitude"),
        ({"latitude": True}, "latitude"),
        ({"elevation_m": 1e300}, "elevation_m"),
        ({"wind_height_m": 0}, "wind_height_m"),
        ({"soil": {"theta_wp": 0.23}}, "theta_wp.*less than theta_fc"),
        ({"soil": {"theta_fc": 23}}, "soil.theta_fc"),
        ({"soil": {"theta_start": 0.05}}, "theta_start.*below"),
        ({"crop": {"kc_mid": float("nan")}}, "crop.kc_mid"),
        ({"crop": {"stage_days": [20, 30, 30]}}, "crop.stage_days"),
        ({"crop": {"root_max_m": 0.1}}, "root_max_m"),
        (irrigation(efficiency=0), r"irrigations\[0\].efficiency"),
        (irrigation(date="2024-04-01"), r"irrigations\[0\].date.*outside the weather"),
        ({"irigations": []}, "irigations"),
    ],
)
def test_a_bad_case_is_refused_with_its_place_and_cause(run, changes, named):
    with pytest.raises(InputRefused, match=named) as refusal:
        run(changes)
    assert str(refusal.value).startswith("case.json")
