"""Joins the farm file and the parcel files into one list of fields.

The files nearest to the plan's year say which fields there are. Any other file only adds to those: last year's crops,
an outline, a soil region.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from state.statements import count
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Cultivation
from tools.fertilizer.quantities import short_figure
from tools.fertilizer.sources.merging.draft import Draft, named, unused_id
from tools.fertilizer.sources.merging.matching import match
from tools.fertilizer.sources.merging.periods import Parcel, gather, holds_in, own_year
from tools.fertilizer.sources.merging.seasons import by_year, in_sequence, main_cultivation, replanted, usual
from tools.fertilizer.sources.reading.parcels import ParcelList
from tools.fertilizer.sources.report import Report, said, year_fact

_AREA_TOLERANCE = 0.1
_SAME_FARM_AREA = 0.02


class FieldMerger:
    def __init__(self, farm: Farm | None, year: int, report: Report) -> None:
        self._farm, self._year, self._report = farm, year, report
        self.drafts = [Draft.of(field) for field in farm.fields] if farm else []
        self._seasons: dict[Draft, dict[int, list[Cultivation]]] = defaultdict(dict)
        self._other_crop: dict[str, list[Draft]] = defaultdict(list)

    def merge(self, lists: Sequence[ParcelList], older_than_farm: Sequence[ParcelList]) -> list[Draft]:
        """`lists` come newest first."""
        current = self._current([one for one in lists if one not in older_than_farm])
        for listed in reversed(current):
            self._add(listed, defines=True, overrides=True)
        for listed in lists:
            if listed not in current:
                is_newest = all(lists.index(listed) < lists.index(one) for one in current)
                overrides = is_newest and not listed.has_crops and listed not in older_than_farm
                self._add(listed, defines=False, overrides=overrides)
        self._plant()
        self._compare_areas()
        return self.drafts

    def _current(self, lists: Sequence[ParcelList]) -> list[ParcelList]:
        def distance(of_year: int) -> tuple[int, bool]:
            return abs(of_year - self._year), of_year > self._year

        with_crops = [one for one in lists if one.has_crops] or ([] if self._farm else list(lists))
        years = [own_year(one, self._year) for one in with_crops] + ([self._farm.year] if self._farm else [])
        return [one for one in with_crops if own_year(one, self._year) == min(years, key=distance)]

    def _add(self, listed: ParcelList, *, defines: bool, overrides: bool) -> None:
        year = own_year(listed, self._year)
        if defines and year != self._year:
            key = "crops_still_registered" if listed.open_ended and year < self._year else "crops_taken_over"
            if listed.has_crops:
                self._report.warn(key, file=listed.source, of=year_fact(year), year=year_fact(self._year))
            if listed.open_ended and any(holds_in(row, self._year) for row in listed.rows):
                year = self._year
        parcels = gather(listed, year, self._report)
        matches = match(listed, [one for one in parcels if one.in_use or not defines], self.drafts)
        if defines and (replaced := self._replaced_by(matches)):
            self._report.warn("parcels_replaced", file=listed.source, fields=named(replaced))
            self.drafts = [draft for draft in self.drafts if draft not in replaced]
            matches = {parcel: [one for one in found if one not in replaced] for parcel, found in matches.items()}
        had_fields, new, taken = bool(self.drafts), [], {draft.id for draft in self.drafts}
        for parcel in parcels:
            if parcel.in_use and defines and not matches.get(parcel):
                draft = Draft(unused_id(parcel.id, taken), parcel.name, origin=(listed.source, parcel.rows[-1].number))
                draft.has_own_id, matches[parcel] = listed.keyed_by != "position", [draft]
                taken.add(draft.id)
                new.append(draft)
        self.drafts += new
        # A parcel that has ended may be last year's version of one that has a new id.
        ended = match(listed, [one for one in parcels if one not in matches], new)
        for parcel in parcels:
            drafts = matches.get(parcel) or ended.get(parcel, [])
            for draft in drafts:
                self._lay_over(draft, parcel, listed, year, overrides=overrides and parcel.in_use)
            self._account(listed, parcel, year, matched=bool(drafts))
        if defines and had_fields and (absent := set(self.drafts).difference(*matches.values())):
            self._report.warn(
                "parcels_absent", file=listed.source, fields=named(one for one in self.drafts if one in absent)
            )
        self._tell(listed, year, new, sum(bool(found) for found in matches.values()) - len(new), had_fields=had_fields)

    def _replaced_by(self, matches: dict[Parcel, list[Draft]]) -> list[Draft]:
        """Fields that a newer list has in another form. To keep both would count their norms twice."""
        claims = Counter(draft for found in matches.values() for draft in found)
        if claims:
            joined = {draft for found in matches.values() if len(found) > 1 for draft in found}
            return [draft for draft in self.drafts if claims[draft] > 1 or draft in joined]
        known_ha = math.fsum(draft.area_ha or 0 for draft in self.drafts)
        listed_ha = math.fsum(one.values.get("area_ha") or one.values.get("measured_ha", 0) for one in matches)
        lie_apart = any("geometry" in one.values for one in matches) and any(one.get("geometry") for one in self.drafts)
        return self.drafts if math.isclose(known_ha, listed_ha, rel_tol=_SAME_FARM_AREA) and not lie_apart else []

    def _lay_over(self, draft: Draft, parcel: Parcel, listed: ParcelList, year: int, *, overrides: bool) -> None:
        values = parcel.values
        # Land that was split or joined shares its history, but not its area or outline.
        if not overrides and draft.area_ha and "geometry" in values and draft.get("geometry"):
            measured_ha = draft.get("measured_ha") or draft.area_ha
            if not math.isclose(values["measured_ha"], measured_ha, rel_tol=_AREA_TOLERANCE):
                values = {key: one for key, one in values.items() if not key.endswith(("_ha", "geometry"))}
        if not overrides:
            is_stale = listed.has_crops and draft.area_ha
            values = {key: one for key, one in values.items() if not (is_stale and key in ("area_ha", "strip_ha"))}
            unknown = set(draft.base.assumed) if draft.base else set()
            values = {key: one for key, one in values.items() if draft.get(key) is None or key in unknown}
        draft.values |= values
        draft.name = draft.name or parcel.name
        if not draft.has_own_id and listed.keyed_by != "position" and not draft.name:
            draft.name = parcel.id
        draft.samples += [row.sample for row in parcel.rows if row.sample]
        if parcel.in_use and overrides:
            unknown_crops = [one.text for one in parcel.plantings if not one.code and one.year in (None, year)]
            draft.unknown_crop = next(iter(unknown_crops), draft.unknown_crop)
        seasons = self._seasons[draft]
        for season, cultivations in by_year(parcel.plantings, year, self._year).items():
            if draft.base and season == self._year and not overrides:
                continue
            codes = [_main_code(one, season) for one in (seasons.get(season, []), cultivations)]
            if codes[0] == codes[1]:
                seasons[season] = max(seasons.get(season, []), cultivations, key=len)
            elif overrides or not codes[0]:
                seasons[season] = cultivations
                if all(codes) and season == self._year:
                    self._other_crop[listed.source].append(draft)
        if year != self._year and overrides and (main := main_cultivation(seasons.get(year, []), year)):
            seasons[self._year] = [usual(main.crop_code, self._year).model_copy(update={"variety": main.variety})]

    def _account(self, listed: ParcelList, parcel: Parcel, year: int, *, matched: bool) -> None:
        for row in parcel.rows:
            if not matched:
                reason = (
                    said("reason.no_such_field") if parcel.in_use else said("reason.not_in_use", year=year_fact(year))
                )
                self._report.row("refused", listed.source, row.number, reason)
            elif len(parcel.rows) > 1 or not parcel.in_use:
                self._report.row("merged", listed.source, row.number, said("reason.period"), "detail")

    def _tell(self, listed: ParcelList, year: int, new: list[Draft], matched: int, *, had_fields: bool) -> None:
        if matched:
            key = "history_matched" if year == self._year - 1 and listed.has_crops and not new else "parcels_matched"
            self._report.detail(key, file=listed.source, matched=count(matched, "parcels"), year=year_fact(year))
        if new and had_fields:
            self._report.warn("parcels_added", file=listed.source, fields=named(new))
        elif new:
            area = short_figure(math.fsum(one.area_ha or 0 for one in new), "ha", "area", 2)
            self._report.detail("parcels_read", file=listed.source, parcels=count(len(new), "parcels"), area=area)

    def _plant(self) -> None:
        year, of_farm = self._year, self._farm.year if self._farm else self._year
        taken_over, replaced = [], []
        for draft in self.drafts:
            seasons = {season: one for season, one in self._seasons[draft].items() if year - 1 <= season <= year}
            if not draft.base:
                draft.cultivations = in_sequence(seasons, year)
                continue
            standing, listed = main_cultivation(draft.cultivations, year), main_cultivation(seasons.get(year, []), year)
            if listed and (not standing or standing.crop_code != listed.crop_code):
                draft.cultivations = replanted(draft.cultivations, listed.crop_code, year, listed.variety)
                draft.advice_kg_ha = {}
                replaced += [draft] if standing and of_farm == year else []
            elif of_farm != year and (old := main_cultivation(draft.cultivations, of_farm)) and standing in (None, old):
                draft.cultivations = replanted(draft.cultivations, old.crop_code, year, old.variety)
                taken_over.append(draft)
            if year - 1 in seasons and not main_cultivation(draft.cultivations, year - 1):
                draft.cultivations = in_sequence({year - 1: seasons[year - 1], year: draft.cultivations}, year)
        if taken_over:
            self._report.warn("farm_taken_over", of=year_fact(of_farm), year=year_fact(year), fields=named(taken_over))
        if replaced:
            self._report.warn("crop_replaced", fields=named(replaced))
        for source, drafts in self._other_crop.items():
            self._report.warn("crop_differs", file=source, fields=named(drafts))

    def _compare_areas(self) -> None:
        differing = [
            draft
            for draft in self.drafts
            if draft.area_ha
            and not math.isclose(draft.area_ha, draft.get("measured_ha") or draft.area_ha, rel_tol=_AREA_TOLERANCE)
        ]
        if differing:
            self._report.warn("area_differs", fields=named(differing))


def _main_code(cultivations: list[Cultivation], year: int) -> int | None:
    main = main_cultivation(cultivations, year)
    return main.crop_code if main else None
