"""Finishes the fields. What nobody gave is a question, or the strictest lawful default, named as such."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, get_args

from state.statements import Statement, phrase
from tools.fertilizer.farm.field import Assumption, Field
from tools.fertilizer.farm.values import SoilRegion
from tools.fertilizer.sources.merging.draft import Draft, named, unused_id
from tools.fertilizer.sources.merging.samples import is_valid_for_phosphate
from tools.fertilizer.sources.reading.soil import PHOSPHATE
from tools.fertilizer.sources.report import Report, first_few, said, some_names, told

# The lowest values of the class "high", on grassland and on arable land.
_HIGH_PHOSPHATE = {"p_cacl2_mg_kg": 3.5, "p_al_mg_100g": 56.0}
_PROFILE_KEYS = ("soil_type", "groundwater_class", "organic_matter_pct", "n_total_mg_kg")
# Assumed. They reach the advice and the balances, and no legal norm.
_PROFILES: dict[SoilRegion, tuple[str, str, float, float]] = {
    "clay": ("marine_clay", "VI", 3.5, 1800),
    "sand_north": ("cover_sand", "VI", 4.5, 1600),
    "sand_south": ("cover_sand", "VII", 3.0, 1200),
    "loess": ("loess", "VII", 3.0, 1400),
    "peat": ("peat", "II", 25.0, 10_000),
}
_DEPOSITION_KG_N_HA = 21.0
_PROTECTED = ("natura2000", "groundwater_protection", "derogation_free_zone")
_ASSUMPTIONS: tuple[Assumption, ...] = get_args(Assumption)


def with_area(drafts: Sequence[Draft], report: Report) -> list[Draft]:
    for draft in drafts:
        if not draft.area_ha and draft.origin:
            report.row("parcel_refused", *draft.origin, said("reason.no_area", name=draft.id))
    return [draft for draft in drafts if draft.area_ha]


def open_questions(drafts: Sequence[Draft], year: int) -> dict[str, Statement]:
    """By what each asks for. A ditch or a buffer strip has no norms, so its region is not worth a question."""
    questions = {}
    lacking = [draft for draft in drafts if not draft.get("soil_region")]
    if asked := [draft for draft in lacking if draft.is_farmed(year)] or (lacking if lacking == list(drafts) else []):
        regions = [phrase(f"fertilizer.region.{region}") for region in get_args(SoilRegion)]
        if texts := [draft.get("soil_text") for draft in asked if draft.get("soil_text")]:
            questions["soil_region"] = told(
                "region_unclear", "question", fields=named(asked), texts=some_names(texts), choices=regions
            )
        elif lacking == list(drafts):
            questions["soil_region"] = told("region_of_farm", "question", choices=regions)
        else:
            questions["soil_region"] = told("region_of_fields", "question", fields=named(asked), choices=regions)
    if asked := [draft for draft in drafts if draft.lacks_crop(year)]:
        if texts := [draft.unknown_crop for draft in asked if draft.unknown_crop]:
            questions["crop"] = told("crop_unclear", "question", fields=named(asked), texts=some_names(texts))
        else:
            questions["crop"] = told("crop_of_fields", "question", fields=named(asked))
    return questions


def finish(drafts: Sequence[Draft], year: int, report: Report, *, derogation: bool, new_year: bool) -> list[Field]:
    """`new_year` is true where a farm file is used for another year than its own."""
    any_region = next(region for draft in drafts if (region := draft.get("soil_region")))
    fields, taken, told_of = [], {draft.id for draft in drafts}, defaultdict(list)
    for draft in drafts:
        field = _field(draft, year, any_region, derogation=derogation, new_year=new_year)
        strip_ha = draft.get("strip_ha") or 0
        if strip_ha and strip_ha < field.area_ha and not draft.base and not draft.has_no_norms(year):
            strip: dict[str, Any] = {
                "id": unused_id(f"{field.id}-b", taken),
                "area_ha": strip_ha,
                "geometry": None,
                "advice_kg_ha": {},
            }
            rest = {"area_ha": round(field.area_ha - strip_ha, 6), "buffer_strip": False}
            fields += [
                field.model_copy(update=rest),
                field.model_copy(update=strip | {"buffer_strip": True, "name": ""}),
            ]
            told_of["strip_split"].append(draft)
        else:
            fields.append(field.model_copy(update={"buffer_strip": True}) if strip_ha >= field.area_ha else field)
            if fields[-1].buffer_strip and not draft.base and not draft.has_no_norms(year):
                told_of["buffer_strips"].append(draft)
        if draft.is_farmed(year) or strip_ha:
            for assumption in set(field.assumed).difference(draft.base.assumed if draft.base else ()):
                told_of[assumption].append(draft)
    _tell_of_no_norms([draft for draft in drafts if draft.has_no_norms(year)], year, report)
    farmed = sum(not field.buffer_strip for field in fields)
    for key in ("strip_split", "buffer_strips"):
        if told_of[key]:
            report.detail(key, fields=named(told_of[key]))
    for assumption in (one for one in _ASSUMPTIONS if told_of[one]):
        tell = report.warn if assumption in ("nv_area", "protected_area", "phosphate_class") else report.detail
        is_all = len(told_of[assumption]) == farmed > 1
        tell(f"assumed.{assumption}", fields=said("all_fields") if is_all else named(told_of[assumption]))
    return fields


def _tell_of_no_norms(drafts: Sequence[Draft], year: int, report: Report) -> None:
    by_crop = defaultdict(list)
    for draft in drafts:
        if crop := draft.crop(year):
            by_crop[crop].append(draft)
    for key, is_landscape in (("landscape", True), ("crop_without_norm", False)):
        listed = [
            said("crop_on", crop=crop.term, fields=named(found))
            for crop, found in by_crop.items()
            if bool(crop.norm_id) == is_landscape
        ]
        if listed:
            report.warn(key, listed=first_few(listed))


def _field(draft: Draft, year: int, any_region: SoilRegion, *, derogation: bool, new_year: bool) -> Field:
    region = draft.get("soil_region") or any_region
    values, assumed = _starting_point(draft, region, derogation=derogation)
    soil, given = values["soil"], {key: value for key, value in draft.values.items() if key in Field.model_fields}
    if new_year and draft.base:
        soil["n_min_kg_ha"] = None
        if not is_valid_for_phosphate(soil["sampled_on"], year):
            soil |= _HIGH_PHOSPHATE
            assumed.add("phosphate_class")
    if "protected_area" in assumed and any(key in given for key in _PROTECTED):
        values["derogation_free_zone"] = False
    settled = {
        "nv_area": "nv_area" in given,
        "protected_area": any(key in given for key in _PROTECTED),
        "phosphate_class": all(key in draft.soil for key in PHOSPHATE),
        "soil_profile": all(key in draft.soil for key in _PROFILE_KEYS),
        "deposition": "deposition_kg_n_ha" in given,
    }
    assumed -= {assumption for assumption, is_settled in settled.items() if is_settled}
    if not draft.base or draft.cultivations != draft.base.cultivations:
        assumed.add("crop_dates")
    # One of the two values gives no class.
    soil |= {
        key: value for key, value in draft.soil.items() if key not in PHOSPHATE or "phosphate_class" not in assumed
    }
    values |= given | {
        "id": draft.id,
        "name": draft.name,
        "area_ha": draft.area_ha,
        "buffer_strip": not draft.is_farmed(year),
        "cultivations": draft.cultivations,
        "advice_kg_ha": draft.advice_kg_ha,
        "assumed": sorted(assumed, key=_ASSUMPTIONS.index),
    }
    return Field.model_validate(values)


def _starting_point(draft: Draft, region: SoilRegion, *, derogation: bool) -> tuple[dict[str, Any], set[str]]:
    if draft.base:
        return draft.base.model_dump(), set(draft.base.assumed)
    values = {
        "soil_region": region,
        "nv_area": True,
        "derogation_free_zone": derogation,
        "deposition_kg_n_ha": _DEPOSITION_KG_N_HA,
        "soil": dict(zip(_PROFILE_KEYS, _PROFILES[region], strict=True)) | _HIGH_PHOSPHATE,
    }
    return values, {one for one in _ASSUMPTIONS if one != "grazing" and (derogation or one != "protected_area")}
