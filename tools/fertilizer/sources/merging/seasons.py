"""Cultivations for a crop whose dates are partly or wholly unknown. An assumed date never earns a norm."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Any

from tools.fertilizer.advice import crop_practice
from tools.fertilizer.farm.field import Cultivation, Field, Harvest
from tools.fertilizer.figures.codes import Crop, crops
from tools.fertilizer.figures.rows import day_in
from tools.fertilizer.sources.reading.parcels import Planting
from tools.fertilizer.verifier.main_crop import main_crop

_DAY = timedelta(days=1)
# What the crop table holds for a crop whose dates it does not know.
_NO_USUAL_DATES = ("10-15", "07-15")
_AUTUMN_BULBS = ("tulip", "hyacinth", "narcissus", "crocus", "iris")
_SWARDS = ("grassland", "temporary_grass", "industrial_grass", "lucerne")
_CUTS = ("05-10", "06-10", "07-10", "08-20", "10-05")
# A crop that starts on this day did not stand in the winter, so it spares no catch-crop reduction.
_AFTER_WINTER = "02-01"
# A sward that ends on this day pays the reduction for its destruction, and earns no norm of its own.
_SWARD_ENDS = "03-15"


def unfinished_field(**known: Any) -> Field:
    """For the look-ups that take a field, and read only its id, name or cultivations."""
    return Field.model_construct(**known)


def main_cultivation(cultivations: Sequence[Cultivation], year: int) -> Cultivation | None:
    main = main_crop(unfinished_field(cultivations=cultivations), year)
    return main if main in cultivations else None


def usual(code: int, year: int, *, is_history: bool = False) -> Cultivation:
    """The crop as the main crop of that year."""
    start, end = _usual_dates(crops()[code], year)
    # Last year's crop counts as a winter crop if it stands on 1 October, which one harvested that month may not.
    if is_history and end and end.month == 10:
        end = date(year, 9, 30)
    return Cultivation(crop_code=code, start=start, end=end)


def _usual_dates(crop: Crop, year: int) -> tuple[date, date | None]:
    if crop.norm_id in ("grassland", "lucerne"):
        return date(year - 1, 1, 1), None
    if crop.norm_id == "industrial_grass":
        return date(year, 5, 15), None
    if _stays(crop):
        return day_in(year, _AFTER_WINTER), None
    if (crop.usual_start, crop.usual_harvest) == _NO_USUAL_DATES:
        if crop.norm_id in _AUTUMN_BULBS:
            return date(year - 1, 10, 15), date(year, 7, 15)
        return (day_in(year, _AFTER_WINTER), date(year, 7, 31)) if crop.cover == "grass" else _summer(year)
    start, end = day_in(year, crop.usual_start), day_in(year, crop.usual_harvest)
    if start > end:
        start, end = (start.replace(year - 1), end) if start.month > 7 else (start, end.replace(year + 1))
    else:
        start = max(start, day_in(year, _AFTER_WINTER))
    return (start, end) if _is_in_season(start, end, year) else _summer(year)


def _summer(year: int) -> tuple[date, date]:
    return date(year, 4, 15), date(year, 9, 30)


def _stays(crop: Crop) -> bool:
    return crop.norm_id in _SWARDS


def _is_in_season(start: date | None, end: date | None, year: int) -> bool:
    return max(start or date.min, date(year, 5, 15)) < min(end or date.max, date(year, 7, 15))


def by_year(plantings: Iterable[Planting], own_year: int, year: int) -> dict[int, list[Cultivation]]:
    """What a file's plantings give for its own year and the one before. `year` is the year of the plan."""
    found: dict[int, list[Cultivation]] = {own_year - 1: [], own_year: []}
    for one in plantings:
        if one.code is None:
            continue
        its_year, crop = one.year or own_year, crops()[one.code]
        if one.role == "previous":
            made = {its_year - 1: usual(one.code, its_year - 1, is_history=True)}
        elif one.role != "main":
            # Without its date it is taken as sown too late to earn anything.
            start = one.begin or date(its_year - (one.role == "last_catch"), 11, 1)
            made = {start.year: _beside(crop, start, None, year)}
        elif one.begin or one.end:
            made = _dated(one, crop, [one.year] if one.year else list(found), year)
        else:
            made = {its_year: usual(one.code, its_year, is_history=its_year < year)}
        for season, cultivation in made.items():
            if season in found:
                found[season].append(cultivation.model_copy(update={"variety": one.variety}))
    return {season: cultivations for season, cultivations in found.items() if cultivations}


def _dated(one: Planting, crop: Crop, seasons: list[int], year: int) -> dict[int, Cultivation]:
    begin, end = one.begin, one.end
    if one.as_sown and begin and not end and not _stays(crop):
        end = _next_harvest(crop, begin)
    made = {}
    for season in (season for season in seasons if _is_in_season(begin, end, season)):
        like = usual(crop.crop_code, season, is_history=season < year)
        start, last = like.start, like.end
        # A period that runs from New Year, or to it, is one of registration. It says nothing of sowing or harvest.
        is_news = begin and (one.as_sown or (begin.month, begin.day) != (1, 1))
        sown_from = date(season - 1, 7, 16) if start.year < season else date(season, 1, 1)
        if begin and _stays(crop) and begin.year < season:
            start = min(begin, start)
        elif begin and is_news and (one.as_sown or begin >= sown_from):
            start = begin
        if end and (one.as_sown or ((end.year == season or _stays(crop)) and (end.month, end.day) != (12, 31))):
            last = end
        if not _is_in_season(start, last, season):
            start, last = begin or start, end or _next_harvest(crop, start)
        made[season] = Cultivation(crop_code=crop.crop_code, start=start, end=max(last, start) if last else None)
    if made:
        return made
    start = begin or date(seasons[0], 1, 1)
    if start.year > seasons[-1] or (end and end < max(start, date(seasons[0], 1, 1))):
        return {}
    season = max(start.year, seasons[0])
    # Permanent grass is older than its registration. As new grass it would earn a norm.
    if crop.norm_id == "grassland" and (start.month, start.day) == (1, 1):
        start = start.replace(start.year - 1)
    return {season: _beside(crop, start, end, year)}


def _next_harvest(crop: Crop, start: date) -> date:
    ends = [_usual_dates(crop, start.year + ahead)[1] or date(start.year + ahead, 12, 31) for ahead in (0, 1)]
    if start.month <= 7 or ends[0] > start:
        return max(ends[0], start + 60 * _DAY)
    return ends[1] if _usual_dates(crop, start.year + 1)[0].year == start.year else date(start.year, 12, 31)


def _beside(crop: Crop, start: date, end: date | None, year: int) -> Cultivation:
    """Last winter's catch crop stood until 1 February, as the law demands. The coming one is not counted on to."""
    if not end and not _stays(crop):
        is_cover = crop.catch_crop or crop.norm_id == "green_manure"
        end = date(start.year + 1, 2, 1) - (start.year >= year) * _DAY if is_cover else _next_harvest(crop, start)
    return Cultivation(crop_code=crop.crop_code, start=start, end=end)


def in_sequence(seasons: dict[int, list[Cultivation]], year: int) -> list[Cultivation]:
    sequence: list[Cultivation] = []
    for season in sorted(seasons):
        for one in sorted(seasons[season], key=lambda one: one.start):
            sequence = _followed_by(sequence, one, season)
    return [_with_harvests(one, year) for one in sequence]


def replanted(cultivations: Sequence[Cultivation], code: int, year: int, variety: str = "") -> list[Cultivation]:
    """With another main crop in that year. What grew before it stays, and so does what fits after it."""
    old, new = main_cultivation(cultivations, year), usual(code, year).model_copy(update={"variety": variety})
    kept = [one for one in cultivations if one is not old or _is_in_season(one.start, one.end, year - 1)]
    sequence = _followed_by([one for one in kept if one.start < max(new.start, date(year, 1, 1))], new, year)
    after = [one for one in kept if one.start > new.last_day]
    # A crop that is planted in July is the main crop only if nothing stood before it since 15 May.
    latest = date(year, 5, 14)
    before = [one.model_copy(update={"end": min(one.last_day, latest)}) for one in sequence[:-1] if one.start <= latest]
    return [*before, _with_harvests(sequence[-1], year), *after]


def _followed_by(sequence: list[Cultivation], new: Cultivation, year: int) -> list[Cultivation]:
    """The new cultivation comes last. What still stands when it starts makes way, or is the same stand."""
    in_the_way = [one for one in sequence if one.last_day >= new.start]
    if in_the_way and _stays(new.crop) and new.start <= day_in(year, _AFTER_WINTER) <= new.last_day:
        last = in_the_way[-1]
        is_alike = last.crop_code == new.crop_code or (last.crop.grassland and new.crop.grassland)
        if is_alike and last.start <= new.last_day:
            same = last.model_copy(update={"crop_code": new.crop_code, "end": new.end})
            return [*(one for one in sequence if one is not last), same]
        if new.start <= last.start:
            new = new.model_copy(update={"start": day_in(year, _AFTER_WINTER)})
    made = []
    for one in sequence:
        is_undersown = new.crop.catch_crop and one.crop.is_maize and one.end and 6 <= new.start.month <= 7
        if one.last_day < new.start or is_undersown:
            made.append(one)
        elif one.start < new.start and not (one.crop_code == new.crop_code and one.start.year == new.start.year):
            end = new.start - _DAY
            if not one.end and new.start.year == year and new.start.month < 6:
                end = max(one.start, min(end, day_in(year, _SWARD_ENDS)))
            harvests = [harvest for harvest in one.harvests if harvest.date <= end]
            made.append(one.model_copy(update={"end": end, "harvests": harvests}))
    return [*made, new]


def _with_harvests(one: Cultivation, year: int) -> Cultivation:
    """A whole year's typical yield, because several yields in the crop table are those of one cut."""
    crop, practice = one.crop, crop_practice(one.crop_code)
    if one.harvests_in(year) or crop.harvests_per_year == "none" or not _is_in_season(one.start, one.end, year):
        return one
    days = [day_in(year, cut) for cut in _CUTS] if _stays(crop) else [one.end] if one.end else []
    share_kg_ha = float(practice["typical_yield_dm_kg_ha"]) / len(days) if practice and days else None
    harvests = [Harvest(date=day, yield_dm_kg_ha=share_kg_ha) for day in days if one.stands(day)]
    return one.model_copy(update={"harvests": [*one.harvests, *harvests]})
