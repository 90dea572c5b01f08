"""Counts a prepared campaign's rows: by region, by what set them aside, and by caution."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from state.store.campaign_rows import Row
from tools.campaign.report.cautions import caution_text
from tools.campaign.run.outputs import EdgeCase, RegionCount

_ROWS_NAMED = 5


@dataclass
class Tally:
    regions: dict[str, RegionCount] = field(default_factory=dict)
    set_aside: dict[str, EdgeCase] = field(default_factory=dict)
    cautions: dict[str, EdgeCase] = field(default_factory=dict)
    # Each segment's most urgent row.
    samples: dict[str, Row] = field(default_factory=dict)

    def total(self, what: str) -> int:
        return sum(getattr(one, what) for one in self.regions.values())


def tally(rows: Iterable[Row]) -> Tally:
    counted = Tally()
    for row in rows:
        if row.region not in counted.regions:
            counted.regions[row.region] = RegionCount(region=row.region)
        region = counted.regions[row.region]
        region.rows += 1
        if row.outcome == "messaged":
            region.messages += 1
            region.irrigate_now += row.code == "irrigate"
            region.sensitive += '"stage":' in str(row.advice)
            region.mean_urgency += (row.urgency - region.mean_urgency) / region.messages
            if row.urgency > counted.samples.setdefault(str(row.segment), row).urgency:
                counted.samples[str(row.segment)] = row
        elif row.outcome == "no_action":
            region.no_action += 1
        else:
            region.skipped += 1
            _count(counted.set_aside, row.code, row.reason, row)
        for flag in row.flags.split():
            _count(counted.cautions, flag, caution_text(flag), row)
    return counted


def _count(cases: dict[str, EdgeCase], code: str, reason: str, row: Row) -> None:
    if code not in cases:
        cases[code] = EdgeCase(code=code, reason=reason)
    cases[code].rows += 1
    if len(cases[code].first_rows) < _ROWS_NAMED:
        cases[code].first_rows.append(row.row_number)
