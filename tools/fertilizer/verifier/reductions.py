"""What is taken off the nitrogen norm for ending a sward, and for bare soil last winter."""

from datetime import date
from itertools import pairwise

from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Cultivation, Field
from tools.fertilizer.farm.values import SAND_AND_LOESS
from tools.fertilizer.figures.rows import day_in, matching
from tools.fertilizer.verifier.main_crop import main_crop

# The last sowing day of a catch crop for each reduction, in kg N/ha.
_CATCH_CROP_SCALE = (("10-01", 0), ("10-14", 5), ("10-31", 10))
_WITHOUT_CATCH_CROP_KG_HA = 20


def sward_reduction_kg_ha(farm: Farm, field: Field, doubts: set[str]) -> float:
    year, by_event = farm.year, {}
    for sward, after in pairwise(field.grown(year)):
        if not (sward.crop.grassland and sward.last_day.year == year):
            continue
        was_catch_crop = date(year - 1, 8, 1) <= sward.start <= date(year - 1, 12, 31)
        if not after.crop.grassland and (was_catch_crop or not after.crop.reduced_after_grass):
            continue
        event = "renewal" if after.crop.grassland else "destruction"
        rules = matching(
            "law/sward_reductions",
            year=farm.rules.table_year,
            event=event,
            regions=field.soil_region,
            derogation=farm.has_derogation,
            nv_area=field.nv_area,
        )
        if not rules:
            doubts.update(["sward_clay_peat"] if year >= 2026 else [])
        elif day_in(year, rules[0]["from"]) <= sward.last_day <= day_in(year, rules[0]["to"]):
            by_event[event] = float(rules[0]["reduction_kg_n_ha"])
        else:
            doubts.add("sward_window")
    return sum(by_event.values())


def catch_crop_reduction_kg_ha(farm: Farm, field: Field, doubts: set[str]) -> float:
    year, history = farm.year, field.grown(farm.year - 1, farm.year)
    if field.soil_region not in SAND_AND_LOESS or _had_winter_crop(field, history, year):
        return 0
    last_main, last_years = main_crop(field, year - 1), field.grown(year - 1)
    sown = [
        one.start
        for one in history
        if one.crop.catch_crop and one.start.year == year - 1 and one is not last_main and one.stands(date(year, 2, 1))
    ]
    in_time = (kg_ha for last, kg_ha in _CATCH_CROP_SCALE if sown and min(sown) <= day_in(year - 1, last))
    reduction = next(in_time, _WITHOUT_CATCH_CROP_KG_HA)
    doubtful = {
        "no_history": not last_years,
        "maize_catch_crop": last_main.crop.is_maize,
        "winter_crop": any(
            one.crop.winter_crop != "no" and not (one.crop.is_maize or one.crop.catch_crop) for one in last_years
        ),
        "wet_autumn_2024": year == 2025 and reduction < _WITHOUT_CATCH_CROP_KG_HA,
    }
    doubts.update(code for code, holds in doubtful.items() if holds and reduction)
    return reduction


def _had_winter_crop(field: Field, history: list[Cultivation], year: int) -> bool:
    main = main_crop(field, year)
    if main.crop.catch_crop and main.start.year < year and _is_winter_crop(main, history, year):
        return True
    winter = (date(year - 1, 10, 1), date(year, 1, 31))
    return any(
        not one.crop.catch_crop and one.stands(*winter) and _is_winter_crop(one, history, year) for one in history
    )


def _is_winter_crop(one: Cultivation, history: list[Cultivation], year: int) -> bool:
    match one.crop.winter_crop:
        case "yes" | "no":
            return one.crop.winter_crop == "yes"
        case "confirmed":
            return one.winter_crop_confirmed
        case "lifted_late":
            return date(year - 1, 11, 1) <= one.last_day <= date(year, 4, 30)
        case "undersown":
            return any(
                under.crop.catch_crop and one.start <= under.start < one.last_day and under.stands(one.last_day)
                for under in history
            )
        case rule:
            after = "08-31" if rule == "autumn_sown" else rule.removeprefix("after_")
            return day_in(year - 1, after) < one.start <= date(year - 1, 12, 31)
