"""Which field a parcel of another file, or a soil sample, belongs to."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Literal

from tools.fertilizer.sources.lookup import FieldFinder
from tools.fertilizer.sources.merging.draft import Draft
from tools.fertilizer.sources.merging.periods import Parcel
from tools.fertilizer.sources.reading.parcels import ParcelList
from tools.fertilizer.sources.reading.soil import Sample
from tools.language.words import name_key

Locate = Callable[[dict[str, Any] | None], list[Draft]]


def locator(drafts: Sequence[Draft]) -> Locate:
    """Gives the fields at a point or under an outline."""
    if not any(draft.get("geometry") for draft in drafts):
        return lambda _: []
    from tools.fertilizer.sources.reading.geometry import Map

    outlines = Map([draft.get("geometry") for draft in drafts])
    return lambda geometry: [drafts[place] for place in outlines.holding(geometry)] if geometry else []


def match(listed: ParcelList, parcels: Sequence[Parcel], drafts: Sequence[Draft]) -> dict[Parcel, list[Draft]]:
    """By outline where both have one, else by id, else by a name that each side has once."""
    if not parcels or not drafts:
        return {parcel: [] for parcel in parcels}
    locate, by_id, by_name = locator(drafts), defaultdict(list), defaultdict(list)
    for draft in drafts:
        by_id[_id_key(draft.id) if draft.has_own_id else ""].append(draft)
        by_name[name_key(draft.name or draft.id) if draft.has_own_id or draft.name else ""].append(draft)
    names = Counter(name_key(parcel.name or parcel.id) for parcel in parcels)
    matches = {}
    for parcel in parcels:
        name, geometry, found = name_key(parcel.name or parcel.id), parcel.values.get("geometry"), []
        if listed.keyed_by != "position":
            same_id, same_name = by_id[_id_key(parcel.id)], by_name[name] if name and names[name] == 1 else []
            # Two lists may each number their fields from 1. Where the name points elsewhere, it decides.
            is_other = parcel.name and same_id and same_id[0].name and name_key(same_id[0].name) != name
            found = next(
                (one for one in ((same_name, same_id) if is_other else (same_id, same_name)) if len(one) == 1), []
            )
        if geometry:
            found = locate(geometry) or [draft for draft in found if not draft.get("geometry")]
        matches[parcel] = found
    claims = Counter(draft for found in matches.values() for draft in found)
    for parcel, found in matches.items():
        # Without an outline, a field that two parcels claim goes to the one that has its name.
        if found and claims[found[0]] > 1 and "geometry" not in parcel.values:
            matches[parcel] = (
                found if _id_key(parcel.name or parcel.id) == _id_key(found[0].name or found[0].id) else []
            )
    return matches


def _id_key(field_id: str) -> str:
    """A spreadsheet drops the zeros of 0101."""
    return re.sub(r"\b0+(?=\d)", "", name_key(field_id)) or field_id


def match_sample(
    sample: Sample, by_id: dict[str, Draft], finder: FieldFinder, locate: Locate
) -> tuple[list[Draft], Literal["location", "name", "location_against_name", "ambiguous"]]:
    candidates = [found for name in sample.names if (found := finder.named(name))]
    by_name = next((found for found in candidates if len(found) == 1), [])
    # One sample may stand for several fields: "3, 4 en 7".
    if not candidates and sample.names:
        parts = [finder.named(part) for part in re.split(r" ?[,;+&/] ?| en | and ", sample.names[0])]
        by_name = [found[0] for found in parts] if all(len(found) == 1 for found in parts) else []
    named = [by_id[field.id] for field in by_name]
    if located := locate(sample.location):
        if set(located) & set(named):
            return named, "location"
        return located, "location_against_name" if named else "location"
    return named, "ambiguous" if candidates and not named else "name"
