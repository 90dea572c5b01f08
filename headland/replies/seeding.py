"""Brings a roster's facts into a farmer's field memory.

It is a three-way merge. A fact moves only if the roster has changed it since the farmer last wrote, and the memory
still holds what the roster said then. So what the farmer told stays, and what they erased stays away.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from state.field_memory import Area, FarmField, FieldMemory, Moisture
from state.memory_changes import (
    MemoryChange,
    NoteLanguage,
    SetArea,
    SetCrop,
    SetIrrigated,
    SetMethod,
    SetMoisture,
    SetPlace,
    SetPosition,
    SetPumpFlow,
    SetSoil,
    SetSowing,
)
from tools.campaign.members import Member
from tools.fields.naming import Names
from tools.fields.places import is_state
from tools.glossary.lookup import glossary
from tools.irrigation.names import crop_key, crop_name
from tools.irrigation.records import Plot
from tools.irrigation.sensors.files import SensorFile
from tools.language.lexicons import lexicons

# A sowing date that moves by less is a correction, and by more a new season.
_SAME_SEASON = timedelta(days=60)


def roster_changes(
    memory: FieldMemory, members: Sequence[Member], seen: Sequence[Sequence[Member]], names: Names
) -> list[MemoryChange]:
    """`seen` holds the rosters from before the farmer's last message, oldest first."""
    changes = _farm_changes(memory, members[0], seen[-1][0] if seen else None, names)
    unclaimed, taken = list(memory.fields), {field.name for field in memory.fields}
    for plot in (member.plot for member in members):
        crop = _as_remembered(plot.crop, names)
        earlier = [one.plot for roster in reversed(seen) for one in roster if one.plot.crop == plot.crop]
        before = min(earlier, key=lambda one: _distance(one, plot), default=None)
        same_crop = [one for one in unclaimed if one.crop == crop]
        if field := min(same_crop, key=lambda one: _distance(one, before or plot), default=None):
            unclaimed.remove(field)
            changes += _field_changes(field, plot, before)
        elif before is None or abs(before.sown_on - plot.sown_on) > _SAME_SEASON:
            name = next(one for one in (crop, *(f"{crop} {n}" for n in range(2, len(taken) + 3))) if one not in taken)
            taken.add(name)
            changes += [SetCrop(field=name, crop=crop), *_field_changes(FarmField(name=name), plot, None)]
    return changes


def probe_changes(memory: FieldMemory, members: Sequence[Member], sensors: SensorFile, day: date) -> list[MemoryChange]:
    """The readings that this farmer's advisories rested on. The file itself holds other farmers' too."""
    changes: list[MemoryChange] = []
    for member in members:
        plot, read = member.plot, sensors.reading(day, member.farmer_id, member.plot.crop)
        if not read or read.verdict != "fresh" or read.theta is None or not read.taken_on:
            continue
        full = round(100 * read.theta_fc, 1) if read.theta_fc else None
        moisture = Moisture(taken_on=read.taken_on, percent=round(100 * read.theta, 1), percent_at_capacity=full)
        changes += [
            SetMoisture(field=field.name, moisture=moisture)
            for field in memory.fields
            if (crop_key(field.crop), field.sown_on) == (plot.crop, plot.sown_on)
            if not field.moisture or field.moisture.taken_on < read.taken_on
        ]
    return changes


def _as_remembered(crop: str, names: Names) -> str:
    """Field memory goes by the glossary, unless its entry would be read as another crop's figures."""
    entries = (names.crop(one) for one in (crop, crop_name(crop).text("en")))
    return next((one for one in entries if names.ids(one, "crop") and crop_key(one) == crop), crop)


def _distance(one: Plot | FarmField, other: Plot) -> tuple[timedelta, bool]:
    """Tells two plots of one crop apart."""
    return abs(one.sown_on - other.sown_on) if one.sown_on else _SAME_SEASON, one.area_ha != other.area_ha


def _field_changes(field: FarmField, plot: Plot, before: Plot | None) -> list[MemoryChange]:
    kept, listed = _facts_kept(field), _facts_listed(field.name, plot)
    was_listed = _facts_listed(field.name, before) if before else [None] * len(listed)
    return [now for own, now, was in zip(kept, listed, was_listed, strict=True) if now and now != was and own == was]


def _facts_listed(name: str, plot: Plot) -> list[MemoryChange | None]:
    field = FarmField(name=name, sown_on=plot.sown_on, soil=plot.soil, irrigation_method=plot.method)
    field.irrigated_on, field.unirrigated = plot.irrigated_on, plot.irrigated_on is None
    if plot.area_ha:
        field.area_ha, field.area_as_said = plot.area_ha, Area(value=float(f"{plot.area_ha:.4g}"), unit="hectare")
    return _facts_kept(field)


def _facts_kept(field: FarmField) -> list[MemoryChange | None]:
    """Each as the change that would set it, or None if it is unknown."""
    name, area, method = field.name, field.area_as_said, field.irrigation_method
    irrigation = SetIrrigated(field=name, irrigated_on=field.irrigated_on, unirrigated=field.unirrigated)
    return [
        SetSowing(field=name, sown_on=field.sown_on) if field.sown_on else None,
        SetArea(field=name, area_as_said=area, area_ha=field.area_ha) if area else None,
        SetSoil(field=name, soil=field.soil) if field.soil else None,
        SetMethod(field=name, irrigation_method=method) if method else None,
        irrigation if field.irrigated_on or field.unirrigated else None,
    ]


def _farm_changes(memory: FieldMemory, member: Member, before: Member | None, names: Names) -> list[MemoryChange]:
    changes: list[MemoryChange] = []
    if not before and not memory.language and member.language in lexicons():
        changes.append(NoteLanguage(written_in=member.language))
    flow, was_flow = member.plot.pump_l_per_s, before.plot.pump_l_per_s if before else None
    if flow and flow != was_flow and memory.pump_l_per_s == was_flow:
        changes.append(SetPumpFlow(pump_l_per_s=flow))
    place, was_place = _whereabouts(member, names), _whereabouts(before, names)
    kept = (memory.region, memory.district, memory.latitude, memory.longitude)
    # As a whole: the roster's position does not go with a district that the farmer named.
    is_rosters = kept == was_place or (
        not before and all(not one or one == of for one, of in zip(kept, place, strict=True))
    )
    if place != was_place and is_rosters:
        changes += [SetPlace(region=place[0], district=place[1]), SetPosition(latitude=place[2], longitude=place[3])]
    return changes


def _whereabouts(member: Member | None, names: Names) -> tuple[str, str, float | None, float | None]:
    if member is None:
        return "", "", None, None
    place, known = member.plot.place, glossary(names.reference)
    district = next(iter(names.ids(place.district, "region")), "") if place.district else ""
    states = [one for one in known.broader(district) if is_state(known, one)] if district else []
    return states[0] if len(states) == 1 else "", district or place.district, place.latitude, place.longitude
