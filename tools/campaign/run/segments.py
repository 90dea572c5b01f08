"""Groups a campaign's readers by language and by what they are told."""

from collections import defaultdict
from dataclasses import dataclass, field

from state.campaigns import Form, Framing, Segment
from state.records import Finding
from state.statements import Statement
from tools.batch import Batch
from tools.campaign.advisory.statements import GISTS, advisory_statements, gist_of, variant_of
from tools.campaign.advisory.templates import framing_findings, has_proposal
from tools.campaign.members import Member
from tools.irrigation.records import Advice

_WINDOW_S = 24 * 3600


@dataclass
class _Readers:
    language: str = ""
    gist: str = ""
    count: int = 0
    forms: set[Form] = field(default_factory=set)
    examples: dict[str, list[Statement]] = field(default_factory=dict)


def segments_of(batch: Batch) -> list[Segment]:
    wrote_lately = batch.store.campaign_rows.phones_heard_since(batch.id, batch.request.now.timestamp() - _WINDOW_S)
    groups: dict[str, _Readers] = defaultdict(_Readers)
    for row in batch.store.campaign_rows.of_campaign(batch.id, "assessed", "messaged"):
        member, advice = Member.model_validate_json(str(row.member)), Advice.model_validate_json(str(row.advice))
        group = groups[str(row.segment)]
        group.language, group.gist, group.count = member.language, GISTS[str(gist_of(advice))], group.count + 1
        group.forms.add("voice" if member.channel == "voice" else "text" if row.phone in wrote_lately else "template")
        if (variant := variant_of(member, advice)) not in group.examples:
            # No farmer's name goes to a model.
            group.examples[variant] = advisory_statements(member.model_copy(update={"name": ""}), advice)
    segments = [
        Segment(
            id=name,
            language=group.language,
            gist=group.gist,
            readers=group.count,
            forms=sorted(form for form in group.forms if _needs_wording(batch, name, group.language, form)),
            examples=[group.examples[variant] for variant in sorted(group.examples)],
        )
        for name, group in groups.items()
    ]
    return sorted(segments, key=lambda one: (-one.readers, one.id))


def _needs_wording(batch: Batch, segment_id: str, language: str, form: Form) -> bool:
    if form == "template":
        return not has_proposal(batch.store, segment_id)
    # A call is in the language's own script, which a romanised segment's prose is not.
    return form == "text" or not language.endswith("-Latn")


def framing_faults(batch: Batch, segment: Segment, form: Form, framing: Framing) -> list[Finding]:
    """A segment's readers grow many crops in many places, so words that name one are wrong for the others."""
    from tools.glossary.lookup import glossary

    prose = f"{framing.opening}\n{framing.closing}"
    named = glossary(batch.request.reference).find(prose)
    limit = "words that hold for every reader"
    particular = [one.id for one in named if one.kind in ("crop", "region", "pest", "scheme")]
    findings = [Finding(code="not_for_every_reader", limit=limit, actual=one) for one in particular]
    return findings + framing_findings(batch.words, segment, form, framing)
