"""What rows mean for each other: the same plot twice, one phone for two people, one id for two phones."""

from collections.abc import Callable, Hashable, Iterable
from operator import attrgetter

from tools.campaign.roster.entries import Entry
from tools.irrigation.weather.districts import district_key

_OF_LAND = ("area_ha", "soil", "method")
_DETAILS = (*_OF_LAND, "language", "channel")


def settle_duplicates(entries: list[Entry]) -> dict[int, Entry]:
    """Each duplicate's row number, with the row that stays. Adds cautions to those that stay."""
    replaced: dict[int, Entry] = {}
    for same_phone in _groups(entries, attrgetter("phone")):
        for same_plot in _groups(same_phone, attrgetter("crop", "sown_on")):
            best = _merge(same_plot)
            replaced |= {entry.row_number: best for entry in same_plot if entry is not best}
        staying = [entry for entry in same_phone if entry.row_number not in replaced]
        if _differ(one.name.casefold() for one in staying) or _differ(one.farmer_id for one in staying):
            _caution(staying, "shared_phone")
    for same_id in _groups([entry for entry in entries if entry.farmer_id], attrgetter("farmer_id")):
        if _differ(entry.phone for entry in same_id):
            _caution(same_id, "repeated_id")
    return replaced


def is_other_land(one: Entry, other: Entry) -> bool:
    """One detail that differs may be a correction. With more, one field's irrigation says nothing of the other."""
    return sum(_differ((getattr(one, detail), getattr(other, detail))) for detail in _OF_LAND) > 1


def _merge(same_plot: list[Entry]) -> Entry:
    """The row that leaves least to assume stays, and of equals the first."""
    best = min(same_plot, key=lambda entry: (len(entry.cautions), entry.pump_l_per_s is None))
    irrigations = {entry.irrigated_on for entry in same_plot if not is_other_land(entry, best)}
    if len(irrigations) > 1:
        best.irrigated_on = max(day for day in irrigations if day)
        best.cautions = [one for one in best.cautions if one not in ("last_irrigation_blank", "pre_sowing_irrigation")]
        best.cautions.append("duplicates_differ_on_irrigation")
    districts = (district_key(entry.district) for entry in same_plot if entry.district)
    if any(_differ(map(attrgetter(detail), same_plot)) for detail in _DETAILS) or _differ(districts):
        best.cautions.append("duplicates_differ")
    return best


def _groups(entries: list[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    """Those of two or more."""
    first: dict[Hashable, Entry] = {}
    groups: dict[Hashable, list[Entry]] = {}
    for entry in entries:
        if (earliest := first.setdefault(key(entry), entry)) is not entry:
            groups.setdefault(key(entry), [earliest]).append(entry)
    return list(groups.values())


def _differ(values: Iterable[Hashable]) -> bool:
    return len({value for value in values if value}) > 1


def _caution(entries: list[Entry], code: str) -> None:
    for entry in entries:
        entry.cautions.append(code)
