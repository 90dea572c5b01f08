"""Gives each field its soil values. The newest wins, and phosphate counts only from a sample that the law accepts."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from state.statements import Phrase
from tools.fertilizer.sources.lookup import FieldFinder
from tools.fertilizer.sources.merging.draft import Draft, named
from tools.fertilizer.sources.merging.matching import locator, match_sample
from tools.fertilizer.sources.reading.soil import PHOSPHATE, Sample
from tools.fertilizer.sources.report import Report, first_few, row_numbers, said, year_fact

_VALID_YEARS = 4
_ABOUT_THE_SAMPLE = ("sampled_on", "depth_cm", "laboratory")


def is_valid_for_phosphate(sampled_on: date | None, year: int) -> bool:
    return not sampled_on or date(year - _VALID_YEARS, 5, 15) <= sampled_on <= date(year, 5, 15)


def lay_samples(drafts: Sequence[Draft], samples: Sequence[Sample], year: int, report: Report) -> None:
    """`samples` come from the oldest file first."""
    matches: dict[str, list[Phrase]] = defaultdict(list)
    locate = locator(drafts if any(sample.location for sample in samples) else [])
    by_id, finder = {draft.id: draft for draft in drafts}, FieldFinder([draft.as_named for draft in drafts])
    for sample in samples:
        found, how = match_sample(sample, by_id, finder, locate)
        if not found:
            reason = (
                "sample_ambiguous" if how == "ambiguous" else "sample_unmatched" if sample.names else "sample_nowhere"
            )
            report.row("refused", sample.source, sample.row, said(f"reason.{reason}", name=sample.names[:1]))
            continue
        if how == "location_against_name":
            elsewhere = said("reason.lies_elsewhere", name=sample.names[0], fields=named(found))
            report.row("matched_by_location", sample.source, sample.row, elsewhere)
        key = "match_by_name" if how == "name" else "match_by_location"
        matches[sample.source].append(said(key, rows=row_numbers([sample.row]), fields=named(found)))
        for draft in found:
            draft.samples.append(sample)
    for source, listed in matches.items():
        report.detail("samples_matched", file=source, matches=first_few(listed))
    doubts: dict[str, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if draft.samples and (doubt := _lay(draft, year, report)) and draft.is_farmed(year):
            doubts[doubt].append(draft)
    for doubt, doubted in doubts.items():
        report.warn(doubt, fields=named(doubted), year=year_fact(year))


def _lay(draft: Draft, year: int, report: Report) -> str:
    """Gives the key of what the reader must know of this field's phosphate values, if anything."""
    of_base = draft.base.soil.sampled_on if draft.base else None
    samples = sorted(draft.samples, key=lambda one: one.sampled_on or date.min)
    used = [one for one in samples if (one.sampled_on or date.max) >= (of_base or date.min)]
    for sample in used:
        draft.soil |= {key: value for key, value in sample.soil.items() if _still_holds(key, sample, year)}
        if not sample.sampled_on or sample.sampled_on >= date(year - _VALID_YEARS, 5, 15):
            draft.advice_kg_ha |= sample.advice_kg_ha
    measured = [one for one in used if any(key in one.soil for key in PHOSPHATE)]
    valid = [one for one in measured if is_valid_for_phosphate(one.sampled_on, year)]
    # The class is read from two values of one sample.
    leading = next((one for one in reversed(valid) if all(key in one.soil for key in PHOSPHATE)), None)
    for sample in samples:
        if (sample.names or sample.location) and sample is not leading and sample not in used[-1:]:
            report.row("superseded", sample.source, sample.row, said("reason.newer_sample"), "detail")
    has_class = draft.base and "phosphate_class" not in draft.base.assumed
    if leading := leading or (valid[-1] if valid and not has_class else None):
        draft.soil = {key: value for key, value in draft.soil.items() if key not in _ABOUT_THE_SAMPLE}
        draft.soil |= {key: value for key, value in leading.soil.items() if key in (*PHOSPHATE, *_ABOUT_THE_SAMPLE)}
        return "" if leading.sampled_on else "sample_undated"
    if has_class:
        draft.soil = {key: value for key, value in draft.soil.items() if key not in _ABOUT_THE_SAMPLE}
        return "sample_passed_over" if measured else ""
    if not measured:
        return ""
    return "sample_too_late" if (measured[-1].sampled_on or date.min).year >= year else "sample_too_old"


def _still_holds(key: str, sample: Sample, year: int) -> bool:
    """Mineral nitrogen is gone within a season."""
    if key == "n_min_kg_ha":
        return not sample.sampled_on or sample.sampled_on.year == year
    return key not in PHOSPHATE
