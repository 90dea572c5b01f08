"""The one review of a campaign: counts by region, sample messages, and the edge cases."""

from collections import Counter
from collections.abc import Iterator, Mapping

from state.campaigns import CampaignRequest, SegmentWording
from state.outreach import stale_at_s
from state.records import Finding
from state.statements import Fact, Phrase, Statement, count, phrase, say
from state.untrusted import clean_name
from tools.batch import Batch
from tools.campaign.members import OPTED_OUT
from tools.campaign.report.rows import report_rows
from tools.campaign.run.enrolling import NOT_SELECTED
from tools.campaign.run.filling import COSTLY, FAILED_CHECK
from tools.campaign.run.inputs import sensor_file, weather_file
from tools.campaign.run.outputs import EdgeCase, RegionCount, Review
from tools.campaign.run.tally import Tally, tally

REASON = "campaign"
_REGIONS_SHOWN, _SAMPLES_SHOWN = 25, 8
_DOUBTFUL_SHARE_SKIPPED = 0.1


def review(batch: Batch) -> Review:
    batch.show_progress("Summing up")
    request = batch.store.campaigns.get(batch.id).request
    counted, wordings = tally(batch.store.campaign_rows.of_campaign(batch.id)), batch.store.campaigns.wordings(batch.id)
    regions = sorted(counted.regions.values(), key=lambda one: (-one.mean_urgency, one.region))
    set_aside, cautions = (
        sorted(cases.values(), key=lambda one: -one.rows) for cases in (counted.set_aside, counted.cautions)
    )
    doubts = list(_doubts(batch, request, counted, wordings))
    lists = {
        "review.notes": [*doubts, *_notes(batch, request, counted, wordings)],
        "review.regions": [_region(one) for one in regions[:_REGIONS_SHOWN]] + _more(len(regions) - _REGIONS_SHOWN),
        "review.samples": _samples(batch, counted),
        "review.framings": _framings(wordings),
        "review.set_aside": list(map(_edge_case, set_aside)),
        "review.cautions": list(map(_edge_case, cautions)),
    }
    return Review(
        campaign=batch.id,
        regions=regions,
        set_aside=set_aside,
        cautions=cautions,
        doubts=[batch.words.render(one, "en") for one in doubts],
        statements=[_totals(request, counted), *(say(key, "answer", lines=one) for key, one in lists.items() if one)],
        findings=[Finding(code=REASON, subject="nothing goes out before this review", about="review")],
    )


def _counted(number: int, label: str) -> Fact:
    return count(number, label, "calculation")


def _totals(request: CampaignRequest, counted: Tally) -> Statement:
    totals = {what: _counted(counted.total(what), what) for what in ("rows", "messages", "no_action", "skipped")}
    costly = _counted(counted.cautions[COSTLY].rows if COSTLY in counted.cautions else 0, "costly")
    return say("review.totals", "answer", name=clean_name(request.name), day=request.day, costly=costly, **totals)


def _region(one: RegionCount) -> Phrase:
    counts = {what: _counted(round(number), what) for what, number in one if what != "region"}
    return phrase("review.region", region=one.region or "(no district)", **counts)


def _more(left_out: int) -> list[Phrase]:
    return [phrase("review.more", more=_counted(left_out, "left out"))] if left_out > 0 else []


def _samples(batch: Batch, counted: Tally) -> list[Phrase]:
    """The most urgent of some segments, chosen so that every language and every kind of advice comes up."""
    left = dict(sorted(counted.samples.items(), key=lambda item: -item[1].urgency))
    chosen: list[int] = []
    seen: Counter[str] = Counter()
    while left and len(chosen) < _SAMPLES_SHOWN:
        segment = min(left, key=lambda name: (seen[name.partition(":")[0]], seen[name.partition(":")[2]]))
        seen.update(segment.split(":"))
        chosen.append(left.pop(segment).row_number)
    return [
        phrase(
            "review.sample",
            row=_counted(row.row, "row"),
            about=[row.region or "(no district)", row.language, row.channel],
            reason=row.why,
            text=" ".join(" ".join(filter(None, [row.message, row.offer])).split()),
        )
        for row in report_rows(batch.store, batch.id, chosen)
    ]


def _framings(wordings: Mapping[str, SegmentWording]) -> list[Phrase]:
    """Every sentence of a model's that would go out. A proposed template does not, until it is registered."""
    return [
        phrase("review.framing", about=[segment, form], opening=one.opening, closing=one.closing)
        for segment, wording in sorted(wordings.items())
        for form, one in wording.framings.items()
        if form != "template" and (one.opening or one.closing)
    ]


def _edge_case(case: EdgeCase) -> Phrase:
    named = [*map(str, case.first_rows), *["…"] * (case.rows > len(case.first_rows))]
    return phrase("review.edge_case", rows=_counted(case.rows, case.code), first=named, reason=case.reason)


def _doubts(
    batch: Batch, request: CampaignRequest, counted: Tally, wordings: Mapping[str, SegmentWording]
) -> Iterator[Phrase]:
    if stale_at_s(request.day, batch.request.settings.advice_valid_h) <= batch.request.now.timestamp():
        yield phrase("review.stale", day=request.day)
    if (request.day - batch.request.today).days > 1:
        yield phrase("review.early", day=request.day)
    if FAILED_CHECK in counted.set_aside:
        yield phrase("review.failed_checks", rows=_counted(counted.set_aside[FAILED_CHECK].rows, "failed checks"))
    unusable = sum(one.rows for code, one in counted.set_aside.items() if code not in (OPTED_OUT, NOT_SELECTED))
    if unusable > _DOUBTFUL_SHARE_SKIPPED * counted.total("rows"):
        yield phrase("review.many_skipped", rows=_counted(unusable, "rows that could not be used"))
    if "no_forecast" in counted.cautions:
        yield phrase("review.no_forecast", rows=_counted(counted.cautions["no_forecast"].rows, "without a forecast"))
    if (file := weather_file(batch, request)) and file.notes:
        yield phrase("review.weather_notes", notes=" ".join(file.notes[:3]))
    if (sensors := sensor_file(batch, request)) and sensors.notes:
        yield phrase("review.sensor_notes", notes=" ".join(sensors.notes[:3]))
    if sensors and not batch.store.campaign_rows.has_any_of(batch.id, sensors.farmer_ids):
        yield phrase("review.sensors_unmatched")
    for remark, segments in Counter(one.remark for one in wordings.values() if one.remark).items():
        yield phrase("review.built_in_wording", segments=_counted(segments, "segments"), cause=remark)


def _notes(
    batch: Batch, request: CampaignRequest, counted: Tally, wordings: Mapping[str, SegmentWording]
) -> Iterator[Phrase]:
    settings = batch.request.settings
    if not settings.whatsapp_token:
        yield phrase("review.local_outbox")
    elif counted.total("messages") > settings.whatsapp_per_day:
        yield phrase("review.daily_limit", limit=count(settings.whatsapp_per_day, "people a day", "user"))
    if calls := sum(one.calls for one in wordings.values()):
        tokens = _counted(sum(one.tokens for one in wordings.values()), "tokens")
        yield phrase("review.model_use", calls=_counted(calls, "model calls"), tokens=tokens)
    if proposed := sum("template" in one.framings for one in wordings.values()):
        yield phrase("review.proposed", segments=_counted(proposed, "segments"))
    if not request.sensors:
        yield phrase("review.no_sensors")
