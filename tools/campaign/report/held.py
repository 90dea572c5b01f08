"""Reads a campaign's review, or one of its costly advisories, back from the approval that holds it."""

from collections.abc import Callable

from state.records import Result
from state.statements import Phrase, Record
from state.store.approvals import Held
from tools.campaign.members import Member
from tools.campaign.run.outputs import PREPARE, EdgeCase, RegionCount, Review
from tools.language.lexicons import lexicons


class SampleMessage(Record):
    row: int
    region: str
    language: str
    channel: str
    why: str
    text: str


class ModelWords(Record):
    segment: str
    form: str
    opening: str
    closing: str


class ReviewParts(Record):
    """The sentences are in English. `doubts` are why a policy of `on_doubt` would not approve it."""

    totals: dict[str, int]
    doubts: list[str]
    notes: list[str]
    regions: list[RegionCount]
    samples: list[SampleMessage]
    model_words: list[ModelWords]
    set_aside: list[EdgeCase]
    cautions: list[EdgeCase]


def campaign_of(held: Held) -> str | None:
    result = _prepared(held)
    return str(result.data.get("campaign") or result.call.arguments["name"]) if result else None


def member_of(held: Held) -> Member | None:
    """The farmer whom a costly advisory is for."""
    result = _prepared(held)
    return Member.model_validate(result.data["member"]) if result and "member" in result.data else None


def is_review(held: Held) -> bool:
    return bool(_prepared(held)) and not member_of(held)


def is_editable(held: Held) -> bool:
    """A review's text is no message, and the validator cannot read every language that a farmer is written to in."""
    member = member_of(held)
    return member.language in lexicons() if member else not _prepared(held)


def review_parts(held: Held, in_english: Callable[[Phrase], str]) -> ReviewParts | None:
    if not (result := _prepared(held)) or "regions" not in result.data:
        return None
    review, said = Review.model_validate(result.data), {one.key: one for one in result.statements}

    def lines(key: str) -> list[Phrase]:
        return said[key].phrases["lines"] if key in said else []

    return ReviewParts(
        totals={what: round(fact.value) for what, fact in said["review.totals"].facts.items()},
        doubts=review.doubts,
        notes=[note for note in map(in_english, lines("review.notes")) if note not in review.doubts],
        regions=review.regions,
        samples=list(map(_sample, lines("review.samples"))),
        model_words=list(map(_model_words, lines("review.framings"))),
        set_aside=review.set_aside,
        cautions=review.cautions,
    )


def _prepared(held: Held) -> Result | None:
    return next((one for one in held.draft.results if one.call.tool == PREPARE), None)


def _sample(line: Phrase) -> SampleMessage:
    region, language, channel = line.names["about"]
    [why], [text], row = line.names["reason"], line.names["text"], round(line.facts["row"].value)
    return SampleMessage(row=row, region=region, language=language, channel=channel, why=why, text=text)


def _model_words(line: Phrase) -> ModelWords:
    (segment, form), [opening], [closing] = (line.names[slot] for slot in ("about", "opening", "closing"))
    return ModelWords(segment=segment, form=form, opening=opening, closing=closing)
