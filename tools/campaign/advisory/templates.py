"""The WhatsApp templates to register: the built-in ones, and those that a model has proposed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from state.campaigns import Form, Framing, Segment
from state.records import Finding
from state.statements import Record
from state.store import Store
from state.store.templates import StoredTemplate
from tools.campaign.advisory.checks import length_findings
from tools.campaign.advisory.examples import advice_examples, offer_examples, officer_example
from tools.campaign.advisory.forms import UNFRAMED, Message
from tools.campaign.advisory.promotion import promotion_in
from tools.campaign.advisory.typesetter import typesetter
from tools.spec import Words

_SLOT = re.compile(r"\{\{\d+\}\}")
# In characters: another reader's crop, stage and figures may be longer than the example's, and a call may get an offer.
_ROOM: dict[Form, int] = {"template": 150, "text": 150, "voice": 600}


class Registration(Record):
    name: str
    # WhatsApp's code, which is `hi` for the tag `hi-Latn` too.
    language: str
    tag: str
    variant: str
    category: Literal["UTILITY", "MARKETING"]
    body: str
    examples: list[str]
    # Only a model's has these.
    segment: str = ""
    framing: Framing = UNFRAMED

    def request_body(self) -> dict[str, Any]:
        """As POST /WABA_ID/message_templates takes it."""
        return {
            "name": self.name,
            "language": self.language,
            "category": self.category,
            "parameter_format": "POSITIONAL",
            "components": [{"type": "BODY", "text": self.body, "example": {"body_text": [self.examples]}}],
        }


def built_in(words: Words, language: str) -> list[Registration]:
    officer = officer_example(typesetter(words).plain("advisory.paddy_keep", language).text)
    variants = advice_examples() | offer_examples() | {"officer": officer}
    return [_registration(Message(words, language, variant, said)) for variant, said in variants.items()]


def proposed(known: Sequence[StoredTemplate]) -> list[Registration]:
    return [Registration.model_validate(one.proposal) for one in known if one.proposal]


def propose(store: Store, words: Words, segment: Segment, framing: Framing) -> None:
    """For every variant of the segment, also those that nobody gets this morning."""
    if framing.opening.strip() or framing.closing.strip():
        for said in _messages(words, segment):
            one = _registration(said, segment.id, framing)
            store.templates.propose(one.name, one.language, one.model_dump(mode="json"))


def has_proposal(store: Store, segment_id: str) -> bool:
    return any(one.proposal and one.proposal["segment"] == segment_id for one in store.templates.all())


def approved_framings(known: Sequence[StoredTemplate]) -> dict[tuple[str, str], list[tuple[str, Framing]]]:
    """Names and framings by segment and variant, the last approved first."""
    found = defaultdict(list)
    for one in proposed([one for one in reversed(known) if one.status == "approved"]):
        found[one.segment, one.variant].append((one.name, one.framing))
    return dict(found)


def framing_findings(words: Words, segment: Segment, form: Form, framing: Framing) -> list[Finding]:
    prose, messages = f"{framing.opening}\n{framing.closing}", _messages(words, segment)
    texts = [said.script(framing) if form == "voice" else said.text(framing) for said in messages]
    findings = [*length_findings(form, max(texts, key=len), _ROOM[form])]
    # Each of these would fail every reader's own checks.
    if mark := re.search(r"[{}\d₹]|None", prose):
        limit = "no digits, braces or currency signs, and not the word None"
        findings.append(Finding(code="framing_rule", subject=form, limit=limit, actual=mark[0]))
    if form == "voice" and "STOP" in prose:
        findings.append(Finding(code="framing_rule", subject=form, limit="no STOP: a listener cannot reply"))
    if form == "template":
        findings += body_findings(messages[0].template(framing).body)
        if word := promotion_in(prose):
            limit = "no price, brand or offer: WhatsApp would class the advice as marketing"
            findings.append(Finding(code="promotional", subject=form, limit=limit, actual=word))
    return findings


def body_findings(body: str) -> Iterator[Finding]:
    """What Meta's review refuses."""
    fixed = _SLOT.split(body)
    words = [word for word in " ".join(fixed).split() if any(map(str.isalpha, word))]
    broken = {
        "words before the first slot and after the last": not all(any(map(str.isalpha, fixed[at])) for at in (0, -1)),
        "more than spaces between slots": not all(map(str.strip, fixed[1:-1])),
        "over twice as many words as slots": len(words) <= 2 * (len(fixed) - 1),
        "no tab, no four spaces and no two empty lines in a row": bool(re.search(r"\t| {4}|\n{3}", body)),
    }
    yield from (
        Finding(code="template_rule", subject="template", limit=rule) for rule, is_so in broken.items() if is_so
    )


def _messages(words: Words, segment: Segment) -> list[Message]:
    examples = advice_examples(segment.id.rpartition(":")[2])
    return [Message(words, segment.language, variant, said) for variant, said in examples.items()]


def _registration(said: Message, segment: str = "", framing: Framing = UNFRAMED) -> Registration:
    name, code, body = said.template(framing)
    return Registration(
        name=name,
        language=code,
        tag=said.language,
        variant=said.variant,
        category="MARKETING" if said.variant.startswith("offer") else "UTILITY",
        body=body,
        examples=said.parameters,
        segment=segment,
        framing=framing,
    )
