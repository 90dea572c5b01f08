"""The arithmetic, against FAO-56's printed examples and against pyfao56."""

import math

import numpy as np
import pytest

from evals.peer_balance import peer_model
from evals.synthetic_fields import synthetic_field
from tools.irrigation.balance import reference
from tools.irrigation.balance.growth import growth
from tools.irrigation.balance.ponded import ponded_balance
from tools.irrigation.balance.root_zone import root_zone_balance, total_available_mm
from tools.irrigation.balance.season import seasons
from tools.irrigation.figures import crops

BRUSSELS = {"day_of_year": 187, "latitude": 50.8, "elevation_m": 100, "tmin_c": 12.3, "tmax_c": 21.5}
BRUSSELS |= {"rh_min": 63, "rh_max": 84, "tdew_c": math.nan, "wind_ms": 2.078, "solar_mj": 22.07}


def et0(**changes):
    return float(reference.reference_et_mm(**BRUSSELS | changes))


def test_fao_example_5_vapour_pressure():
    saturated_kpa = map(reference.saturation_pressure_kpa, (18, 25))
    assert reference.vapour_pressure_kpa(18, *saturated_kpa, 54, 82, math.nan) == pytest.approx(1.70, abs=0.005)


def test_fao_example_8_extraterrestrial_radiation():
    assert reference.extraterrestrial_radiation_mj(246, -20) == pytest.approx(32.2, abs=0.05)


def test_fao_example_10_net_longwave():
    assert reference.net_longwave_mj(19, 25.1, 2.1, 14.5, 18.8) == pytest.approx(3.5, abs=0.05)


def test_fao_example_18_reference_evapotranspiration():
    assert et0() == pytest.approx(3.9, abs=0.05)


def test_fao_example_37_water_stress():
    taw = total_available_mm(0.32, 0.12, np.full(10, 0.8))
    zone = root_zone_balance(55, np.full(10, 1.2 * 5), np.zeros(10), taw, 0.4 * taw)
    assert taw[0] == pytest.approx(160)
    assert zone.depletion_mm[-1] == pytest.approx(104.5, abs=0.1)


def test_each_missing_input_has_its_estimate_except_temperature():
    assert et0(wind_ms=math.nan) == et0(wind_ms=2)
    assert et0(rh_min=math.nan) == pytest.approx(et0(tdew_c=10.3))
    assert et0(solar_mj=math.nan) == pytest.approx(et0(solar_mj=0.16 * math.sqrt(21.5 - 12.3) * 41.09), abs=0.001)
    assert math.isnan(et0(tmax_c=math.nan))


def test_the_crop_curve_and_the_roots():
    kc, root_m = growth([crops()["maize"]], np.array([[0], [20], [37.5], [55], [95], [110], [125], [200]]))
    assert kc[:, 0] == pytest.approx([0.3, 0.3, 0.75, 1.2, 1.2, 0.775, 0.35, 0.35])
    assert root_m[:, 0] == pytest.approx([0.3, 0.3, 0.65, 1, 1, 1, 1, 1])


@pytest.mark.parametrize("seed", [1, 2])
def test_a_season_agrees_with_pyfao56(seed):
    field = synthetic_field(seed, 110)
    [season], peer = seasons([field]), peer_model(*field)
    peer.run()
    assert season.first_due_date
    columns = {"et0_mm": "ETref", "eta_mm": "ETa", "raw_mm": "RAW", "depletion_mm": "Dr", "drainage_mm": "DP"}
    for ours, theirs in columns.items():
        assert season.daily[ours] == pytest.approx(peer.odata[theirs].to_numpy(float), abs=0.1), ours


def test_every_balance_closes_and_is_the_same_alone():
    fields = [synthetic_field(seed, 30 + 5 * seed) for seed in range(40)]
    for (case, weather), season in zip(fields, seasons(fields), strict=True):
        total = {name: values.sum() for name, values in season.daily.items()}
        start_mm = 1000 * (case.soil.theta_fc - case.soil.theta_start) * case.crop.root_ini_m
        lost_mm = total["eta_mm"] + total["drainage_mm"] - total["rain_mm"] - total["net_irrigation_mm"]
        assert season.daily["depletion_mm"][-1] == pytest.approx(start_mm + lost_mm, abs=1e-6)
        assert season.daily["eta_mm"] == pytest.approx(seasons([(case, weather)])[0].daily["eta_mm"], abs=1e-9)


def test_the_crop_takes_no_water_below_the_wilting_point():
    zone = root_zone_balance(4, np.full(2, 12.0), np.zeros(2), np.full(2, 10.0), np.full(2, 5.0))
    assert (list(zone.eta_mm), list(zone.depletion_mm)) == ([6, 0], [10, 10])


def test_a_paddy_percolates_dries_and_overflows():
    each_day = [np.full(5, mm) for mm in (60.0, 12.0, 4.0)]
    pond = ponded_balance(18, np.full(5, 6.0), np.array([0, 0, 0, 150, 0]), *each_day, 100)
    assert list(pond.level_mm) == [8, 0, -6, 100, 90]
    assert (list(pond.percolation_mm), list(pond.overflow_mm)) == ([4, 2, 0, 4, 4], [0, 0, 0, 34, 0])
