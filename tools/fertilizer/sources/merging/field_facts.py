"""Lays what the user states about fields over what the files hold."""

from collections.abc import Sequence
from typing import Any, TypeVar

from tools.fertilizer.facts import FieldFacts
from tools.fertilizer.sources.crop_names import crop_codes
from tools.fertilizer.sources.lookup import FieldFinder, select_among
from tools.fertilizer.sources.merging.draft import Draft, named, unused_id
from tools.fertilizer.sources.merging.seasons import replanted
from tools.fertilizer.sources.reading.soil import PHOSPHATE
from tools.fertilizer.sources.report import Report, ask
from tools.fertilizer.wishes import Where

Somewhere = TypeVar("Somewhere", bound=Where)
_VALUES = {"area_ha", "soil_region", "nv_area", "buffer_strip", "derogation_free_zone"}
_OF_THE_WHOLE_FARM = ("soil_region", "nv_area", "derogation_free_zone")


class StatedFields:
    def __init__(self, drafts: list[Draft], year: int, report: Report) -> None:
        self.drafts, self._year, self._report = drafts, year, report
        self._from_words_alone = not drafts
        # What was said of the whole farm also holds for a field that is added later.
        self._of_the_farm: dict[str, Any] = {}

    def lay(self, facts: FieldFacts) -> None:
        codes = crop_codes(facts.main_crop) if facts.main_crop else ()
        if facts.main_crop and not codes:
            raise ask("crop_unknown", "crop", name=facts.main_crop)
        values = facts.model_dump(include=_VALUES, exclude_none=True)
        if facts.derogation_free_zone is False:
            values |= {"natura2000": False, "groundwater_protection": False}
        if new := self._new_field(facts):
            chosen, codes = [new], codes or crop_codes(facts.crops[0])
        else:
            chosen = self._select(facts)
            if facts.area_ha and len(chosen) > 1:
                raise ask("area_of_which", "field", fields=named(chosen))
        is_about_all = not (new or facts.fields or facts.crops)
        if is_about_all:
            self._of_the_farm |= {key: value for key, value in values.items() if key in _OF_THE_WHOLE_FARM}
        # Said of no field in particular, a region or a crop answers the question about the fields that lack one.
        lack_region = [one for one in chosen if is_about_all and not one.get("soil_region")]
        lack_crop = [one for one in chosen if is_about_all and one.lacks_crop(self._year)]
        for draft in chosen:
            keeps_region = lack_region and draft not in lack_region
            draft.values |= {key: value for key, value in values.items() if key != "soil_region" or not keeps_region}
            if facts.area_ha or facts.buffer_strip is not None:
                draft.values.pop("strip_ha", None)
            if soil := facts.model_dump(include=set(PHOSPHATE), exclude_none=True):
                draft.soil |= soil | {"sampled_on": None}
        if codes:
            self._replant(lack_crop or [one for one in chosen if not is_about_all or one.is_farmed(self._year)], codes)
        for draft in chosen:
            draft.advice_kg_ha |= {one.nutrient: one.kg_ha for one in facts.advice}

    def pinned(self, where: Somewhere) -> Somewhere:
        """By id, so that "the maize" stays the same fields when a crop is changed later."""
        if where.fields and not where.crops:
            return where
        by_name = self._select(Where(fields=where.fields)) if where.fields else []
        chosen = [one.id for one in self._select(where) if one.is_farmed(self._year) or one in by_name]
        return where.model_copy(update={"fields": chosen, "crops": []}) if chosen else where

    def _select(self, where: Where) -> list[Draft]:
        if not self.drafts and (where.fields or where.crops):
            raise ask("no_fields", "file")
        ids = {field.id for field in select_among(where, [one.as_named for one in self.drafts], self._year)}
        return [draft for draft in self.drafts if draft.id in ids]

    def _new_field(self, facts: FieldFacts) -> Draft | None:
        if not facts.area_ha or len(facts.fields) > 1:
            return None
        if facts.fields:
            if not facts.main_crop or FieldFinder([one.as_named for one in self.drafts]).named(facts.fields[0]):
                return None
        elif not (self._from_words_alone and (facts.main_crop or self._is_new_crop(facts.crops))):
            return None
        wanted = " ".join(facts.fields[0].split())[:180] if facts.fields else ""
        taken = {draft.id for draft in self.drafts}
        self.drafts.append(Draft(unused_id(wanted or str(len(taken) + 1), taken), values=dict(self._of_the_farm)))
        return self.drafts[-1]

    def _is_new_crop(self, names: Sequence[str]) -> bool:
        codes = crop_codes(names[0]) if len(names) == 1 else ()
        grown = {crop.crop_code for draft in self.drafts if (crop := draft.crop(self._year))}
        return bool(codes) and grown.isdisjoint(codes)

    def _replant(self, drafts: Sequence[Draft], codes: tuple[int, ...]) -> None:
        changed = [one for one in drafts if not (crop := one.crop(self._year)) or crop.crop_code not in codes]
        if advised := [one for one in changed if one.advice_kg_ha and one.crop(self._year)]:
            self._report.warn("advice_dropped", fields=named(advised))
        for draft in changed:
            draft.cultivations = replanted(draft.cultivations, codes[0], self._year)
            draft.advice_kg_ha = {} if draft in advised else draft.advice_kg_ha
