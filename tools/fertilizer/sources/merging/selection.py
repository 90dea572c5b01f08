"""Which of a conversation's files speak of this farm."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.sources.merging.draft import Draft
from tools.fertilizer.sources.merging.matching import match
from tools.fertilizer.sources.merging.periods import gather
from tools.fertilizer.sources.reading.contents import Contents
from tools.fertilizer.sources.reading.inventory import Item
from tools.fertilizer.sources.reading.parcels import ParcelList
from tools.fertilizer.sources.reading.passes import PassRow
from tools.fertilizer.sources.reading.soil import Sample
from tools.fertilizer.sources.report import Report


@dataclass(frozen=True)
class Selection:
    """Parcels come newest first. The rest come oldest first, to be laid over each other in that order."""

    farm: Farm | None
    parcels: list[ParcelList]
    older_than_farm: list[ParcelList]
    samples: list[Sample]
    inventories: list[list[Item]]
    passes: list[list[PassRow]]


def select(files: Sequence[Contents], report: Report) -> Selection:
    """`files` come newest first."""
    sources = _of_one_farm(files, report)
    farm_file = next((one for one in sources if one.farm), None)
    for one in sources:
        report.extend(one.notes)
    passes = []
    for one in sources:
        statuses = {row.status for row in one.passes}
        if "unstated" in statuses:
            report.warn("status_unstated", file=one.name)
        if "applied" in statuses:
            report.extend(one.notes_on_passes)
            passes.append(one.passes)
    return Selection(
        farm=farm_file.farm if farm_file else None,
        parcels=[listed for one in sources for listed in one.parcels],
        older_than_farm=[listed for one in sources[sources.index(farm_file) :] for listed in one.parcels]
        if farm_file
        else [],
        samples=[sample for one in reversed(sources) for sample in one.samples],
        inventories=[one.inventory for one in reversed(sources) if one.inventory],
        passes=passes[::-1],
    )


def _of_one_farm(files: Sequence[Contents], report: Report) -> list[Contents]:
    """Of two files that each describe a farm, the older is left out."""
    kept: list[Contents] = []
    for older in files:
        if newer := next((one for one in kept if _are_rivals(one, older)), None):
            report.warn("other_farm", used=newer.name, unused=older.name)
        else:
            kept.append(older)
    return kept


def _are_rivals(one: Contents, other: Contents) -> bool:
    if one.farm:
        return bool(other.farm) or _is_another_farm(other, one.farm)
    return _is_another_farm(one, other.farm) if other.farm else False


def _is_another_farm(file: Contents, farm: Farm) -> bool:
    """A list of crops that shares no field with the farm file. A made-up farm shares ids with any real one."""
    lists, drafts = [one for one in file.parcels if one.has_crops], [Draft.of(field) for field in farm.fields]
    shared = (match(one, gather(one, farm.year, Report()), drafts).values() for one in lists)
    return bool(lists) and (farm.synthetic or not any(map(any, shared)))
