import random
from collections import Counter
from math import nan

import pytest

from tests.tools.irrigation.plots import TODAY, advice_for, day, plot, weather
from tools.irrigation.advice import CAUTIONS, REFUSALS, advise, first_day_needed
from tools.irrigation.figures import crops, soils
from tools.irrigation.limits import check_advice
from tools.irrigation.records import NoAdvice, Reading


def fresh(theta, ago=0, theta_fc=0.30):
    return Reading(verdict="fresh", taken_on=day(-ago), theta=theta, theta_fc=theta_fc)


def test_a_long_dry_field_is_watered_today_with_amounts_from_the_rounded_depth():
    advice = advice_for(plot())
    assert (advice.action, advice.act_on, advice.cautions) == ("irrigate", TODAY, ["partial_refill"])
    assert (advice.depth_mm, advice.volume_m3, advice.pump_hours) == (100, 500, 14)


def test_amounts_need_an_area_and_a_pump():
    assert advice_for(plot(area_ha=None)).volume_m3 is None
    assert advice_for(plot(pump_l_per_s=None)).pump_hours is None
    assert "long_pumping" in advice_for(plot(area_ha=2)).cautions


def test_the_day_stays_the_same_as_it_comes_nearer():
    week = [advise([plot(watered=6)], [weather(last=20)], [None], day(ahead))[0] for ahead in range(1, 7)]
    assert [one.action for one in week] == ["not_needed"] * 3 + ["soon"] * 2 + ["irrigate"]
    assert {one.act_on for one in week} == {day(6)}


@pytest.mark.parametrize("watered", [0, 1])
@pytest.mark.parametrize(("crop", "method"), [("onion", "drip"), ("rice", "flood")])
def test_a_field_watered_today_or_yesterday_is_never_watered_again(watered, crop, method):
    advice = advice_for(plot(crop, 60, watered, "sand", method), reading=fresh(0.05))
    assert (advice.action, advice.depth_mm) == ("not_needed", None)


def test_drip_is_small_and_frequent_and_a_flood_is_never_thin():
    assert advice_for(plot("tomato", watered=4, method="drip")).depth_mm == 21
    assert advice_for(plot("tomato", watered=4)).action == "not_needed"
    assert advice_for(plot("garlic", watered=4, soil="sand")).depth_mm == 40


@pytest.mark.parametrize(
    ("forecast", "action", "depth_mm"),
    [
        ({}, "irrigate", 95),
        ({"rain_mm": {1: 35}}, "wait_for_rain", None),
        ({"rain_mm": {1: 35}, "rain_chance": {1: 0.8}}, "wait_for_rain", None),
        ({"rain_mm": {1: 35}, "rain_chance": {1: 0.3}}, "irrigate", 95),
        ({"rain_mm": {5: 35}}, "irrigate", 95),
        ({"rain_mm": {1: 12}}, "irrigate", 75),
    ],
)
def test_rain_defers_watering_if_it_is_enough_soon_and_likely(forecast, action, depth_mm):
    advice = advice_for(plot(watered=12), weather(**forecast))
    assert (advice.action, advice.depth_mm) == (action, depth_mm)
    if action == "wait_for_rain":
        assert (advice.rain_mm, advice.rain_by, advice.act_on) == (35, day(1), day(2))


def test_a_badly_stressed_crop_in_flower_waits_only_for_a_soaking_by_tomorrow():
    parched = plot(age=82, watered=50)
    assert advice_for(parched, weather(rain_mm={1: 35})).action == "irrigate"
    assert advice_for(parched, weather(rain_mm={2: 60})).action == "irrigate"
    assert advice_for(parched, weather(rain_mm={1: 60})).action == "wait_for_rain"
    assert advice_for(plot(age=90, watered=50), weather(rain_mm={2: 35})).action == "wait_for_rain"


def test_past_rain_counts():
    assert advice_for(plot(), weather(rain_mm={-2: 130})).action == "not_needed"


def test_only_the_days_since_the_last_irrigation_are_needed():
    assert first_day_needed(plot(watered=12)) == day(-12)
    assert first_day_needed(plot(age=20, watered=25)) == day(-20)
    advice = advice_for(plot(watered=12), weather(-12, -1))
    assert (advice.action, advice.depth_mm, advice.cautions) == ("irrigate", 95, ["no_forecast"])


@pytest.mark.parametrize(
    ("sky", "missing", "named"),
    [
        (weather(rain_mm={-3: nan}), [-3], "2025-02-07"),
        (weather(tmax_c={-5: nan, -4: nan, -2: nan}), [-5, -4, -2], "2025-02-05 to 2025-02-06, 2025-02-08"),
        (weather(last=-3), [-2, -1], "2025-02-08 to 2025-02-09"),
        (weather(first=-9), [-12, -11, -10], "2025-01-29 to 2025-01-31"),
        (weather(first=30, last=40), range(-12, 1), "2025-01-29 to 2025-02-10"),
        (weather(first=-90, last=-60), range(-12, 1), "2025-01-29 to 2025-02-10"),
    ],
)
def test_missing_weather_is_never_zero(sky, missing, named):
    refused = advice_for(plot(watered=12), sky)
    assert (refused.code, refused.days) == ("weather_missing", tuple(map(day, missing)))
    assert named in refused.reason


def test_a_gap_that_cannot_change_the_answer_does_not_stop_it():
    soaked = advice_for(plot(), weather(rain_mm={-20: nan, -11: 200}))
    assert (soaked.action, soaked.cautions) == ("soon", ["weather_gap"])
    assert soaked.depletion_mm == advice_for(plot(), weather(rain_mm={-11: 200})).depletion_mm
    dry_anyway = advice_for(plot(), weather(rain_mm={-20: nan}))
    assert (dry_anyway.action, dry_anyway.depth_mm, dry_anyway.depletion_mm) == ("irrigate", 100, None)
    assert advice_for(plot(watered=2), weather(rain_mm={-1: nan})).action == "not_needed"
    assert advice_for(plot(), weather(rain_mm={-3: nan}), fresh(0.2, ago=1)).action == "irrigate"


def test_a_fresh_reading_restarts_the_balance():
    wet, dry = advice_for(plot(), reading=fresh(0.29)), advice_for(plot(watered=3), reading=fresh(0.21))
    assert (wet.action, wet.depletion_mm, wet.cautions) == ("not_needed", 10, ["sensor_disagrees"])
    assert (dry.action, dry.depletion_mm, dry.from_sensor) == ("irrigate", 90, True)
    assert advice_for(plot(watered=3), reading=fresh(0.29, ago=1)).depletion_mm == pytest.approx(
        10 + 1.15 * 4.2, abs=0.1
    )
    uncalibrated = advice_for(plot(watered=3), reading=fresh(0.23, theta_fc=None))
    assert (uncalibrated.depletion_mm, uncalibrated.cautions) == (20, ["sensor_uncalibrated"])


@pytest.mark.parametrize(
    ("reading", "caution"),
    [
        *((Reading(verdict=one, theta=0.3), f"sensor_{one}") for one in ("stale", "flat", "implausible")),
        (fresh(0.1, ago=-1), "sensor_implausible"),
        (fresh(31), "sensor_implausible"),
        (fresh(0.1, ago=2), "sensor_not_used"),
        (fresh(0.1, ago=3), "sensor_not_used"),
    ],
)
def test_other_readings_change_nothing_but_the_cautions(reading, caution):
    without = advice_for(plot(watered=2))
    assert advice_for(plot(watered=2), reading=reading) == without.model_copy(update={"cautions": [caution]})


def test_wheat_is_watered_once_and_early_for_its_crown_roots():
    advice = advice_for(plot(age=21, watered=None))
    assert (advice.action, advice.stage) == ("irrigate", "crown_roots")
    assert advice.depletion_mm < advice.raw_mm
    assert advice_for(plot(age=25, watered=5)).action == "not_needed"


def test_a_sensitive_stage_and_stress_raise_urgency():
    plots = [plot(watered=10), plot(watered=12), plot(age=82, watered=12), plot(age=82, watered=50)]
    urgencies = [advice_for(one).urgency for one in plots]
    assert urgencies == sorted(set(urgencies))


def test_water_is_held_in_chickpeas_flower_and_before_harvest():
    flower, ripe = advice_for(plot("chickpea", 65, None)), advice_for(plot(age=128))
    assert (flower.action, flower.stage, flower.act_on) == ("hold", "flowering", day(10))
    assert flower.cautions == ["dry_in_hold"]
    assert (ripe.action, ripe.stage, ripe.cautions) == ("hold", "", ["harvest_estimated"])
    assert advice_for(plot(age=128), weather(first=0)).action == "hold"


def test_a_seedbed_is_left_alone_until_the_crops_first_day():
    waiting, due = (advice_for(plot("potato", age, None, "sandy_loam", "sprinkler")) for age in (7, 8))
    assert (waiting.action, due.action, due.cautions) == ("soon", "irrigate", ["first_stage"])


def test_paddy_goes_by_its_standing_water():
    standing, gone = (advice_for(plot("rice", 80, watered, "clay")) for watered in (2, 8))
    assert (standing.action, standing.depletion_mm) == ("not_needed", None)
    assert standing.ponded_mm == pytest.approx(50 - 2 * (1.2 * 4.2 + 3), abs=0.2)
    assert (gone.action, gone.ponded_mm, gone.depth_mm) == ("irrigate", 0, 70)
    assert advice_for(plot("rice", 2, None, "clay")).depth_mm == 25
    assert advice_for(plot("rice", 80, 6, method="drip")).ponded_mm is None


@pytest.mark.parametrize(
    ("one", "code"),
    [
        (plot("mango"), "unknown_crop"),
        (plot(soil="peat"), "unknown_soil"),
        (plot(age=-1, watered=None), "not_sown_yet"),
        (plot(age=166), "season_over"),
        (plot(watered=-1), "irrigated_in_future"),
    ],
)
def test_a_record_that_cannot_be_advised_on(one, code):
    assert advice_for(one).code == code
    assert code in REFUSALS


def test_every_result_is_within_the_limits_and_the_same_in_any_batch():
    pick = random.Random(0)
    skies = [weather(), weather(last=-1), weather(rain_mm={-9: nan, -4: 20, 1: 8}), weather(rain_mm={0: 25, 2: 25})]
    batch = []
    for crop in list(crops().values()) * 30:
        age = pick.randrange(crop.season_days + 35)
        watered = pick.choice([None, *range(20)])
        soil, method = pick.choice(list(soils())), pick.choice(["flood", "furrow", "sprinkler", "drip"])
        sizes = {"area_ha": 10 ** pick.uniform(-3, 2), "pump_l_per_s": pick.uniform(0.5, 40)}
        reading = pick.choice([None, None, fresh(pick.uniform(0.1, 0.35), pick.randrange(3))])
        batch.append((plot(crop.key, age, watered, soil, method, **sizes), pick.choice(skies), reading))
    results = advise(*zip(*batch, strict=True), TODAY)
    assert len(Counter(getattr(result, "action", "refused") for result in results)) == 6
    for (one, _, _), result in zip(batch, results, strict=True):
        if not isinstance(result, NoAdvice):
            assert check_advice(one, result) == []
            assert set(result.cautions) <= set(CAUTIONS)
            assert 0 <= result.urgency <= 100
    assert [repr(advice_for(*one)) for one in batch[::7]] == list(map(repr, results[::7]))
    assert advise([], [], [], TODAY) == []
