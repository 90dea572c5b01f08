"""Makes one farmer's messages from their advice, and checks them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from state.campaigns import Form, Framing, SegmentWording
from state.outreach import Content, FilledTemplate, Outgoing, stale_at_s
from state.records import Dose, Finding
from state.statements import Statement
from state.store.contacts import Contact
from state.untrusted import clean, clean_name
from tools.campaign.advisory import checks
from tools.campaign.advisory.checks import Expected, content_findings, expected_of
from tools.campaign.advisory.forms import UNFRAMED, Message, speakable
from tools.campaign.advisory.languages import in_own_script
from tools.campaign.advisory.statements import advisory_statements, officer_statement, segment_id, variant_of
from tools.campaign.advisory.templates import approved_framings
from tools.campaign.advisory.typesetter import typesetter
from tools.campaign.members import Member
from tools.irrigation.limits import check_advice
from tools.irrigation.records import Advice
from tools.spec import Request, Words

if TYPE_CHECKING:
    from tools.campaign.advisory.offers import Offer, Offers

CAUTIONS = {
    "offer_unknown": "An offer was left out: its product or pest is not in the tables any more.",
    "offer_banned": "An offer was left out: its product is banned, or restricted on this crop.",
    "offer_no_label": "An offer was left out: no label with a waiting period covers it on this crop and pest.",
    "offer_off_label": "An offer was left out: its dose is outside the label.",
    "offer_implausible": "An offer was left out: its dose of fertiliser is implausible.",
    "offer_above_cap": "An offer was left out: it could break a cap for this region.",
    "offer_near_harvest": "An offer was left out: its waiting period would not end before harvest.",
    "offer_before_rain": "An offer was left out: the forecast rain would wash it off.",
    "template_stopped": "WhatsApp has stopped the template, so the advice can go only as free text or as a call.",
}
_M3_PER_MM_HA = 10


@dataclass(frozen=True)
class Advisory:
    # The advice, then perhaps an offer.
    messages: list[Outgoing]
    statements: list[Statement]
    doses: list[Dose]
    cost_inr_per_ha: float
    # None if the plot's area is not known.
    cost_inr: float | None
    cautions: list[str]
    # With any, nothing may be sent.
    findings: list[Finding]


class Composer:
    def __init__(self, request: Request, wordings: Mapping[str, SegmentWording]) -> None:
        assert request.outside is not None
        self._words, self._settings, self._wordings = request.outside.words, request.settings, wordings
        known = request.outside.store.templates.all()
        self._stopped = {(one.name, one.language) for one in known if one.status == "stopped"}
        self._approved = approved_framings(known)
        self._offers: Offers | None = None
        if request.reference("offers"):
            # The rulebook takes longer to load than a small campaign takes to word.
            from tools.campaign.advisory import offers

            self._offers = offers.Offers(request.reference)

    def compose(
        self, member: Member, advice: Advice, contact: Contact | None, offers_made: Container[str] = ()
    ) -> Advisory:
        plot, segment = member.plot, segment_id(member, advice)
        if findings := check_advice(plot, advice):
            return Advisory([], [], [], 0, None, [], findings)
        said = Message(self._words, member.language, variant_of(member, advice), advisory_statements(member, advice))
        wants_offers = not (contact and contact.marketing_stopped_at)
        offer, cautions = (
            self._offers.choose(plot, advice, offers_made) if self._offers and wants_offers else (None, [])
        )
        offered = Message(self._words, member.language, offer.variant, offer.statements(plot)) if offer else None
        of_offer = self._expected(member, offer) if offer else None
        by_voice = member.channel == "voice"

        framings: Mapping[Form, Framing] = self._wordings[segment].framings if segment in self._wordings else {}
        content = Content(
            language=member.language,
            text=said.text(framings.get("text", UNFRAMED)),
            templates=self._templates(said, segment),
            script=said.script(framings.get("voice", UNFRAMED), offered if by_voice else None),
            offer=offer.key(plot) if offer and by_voice else "",
        )
        findings = content_findings(content, expected_of(plot, advice), of_offer if by_voice else None)
        stale = stale_at_s(advice.day, self._settings.advice_valid_h)
        to = {"phone": member.phone, "channel": member.channel, "stale_at_s": stale}
        messages = [Outgoing.model_validate(to | {"purpose": "advice", "content": content, "urgency": advice.urgency})]
        if offer and offered and of_offer and not by_voice:
            # Without a script, an offer alone never becomes a call. It goes after all advice.
            templates = self._templates(offered, "")
            alone = Content(language=member.language, text=offered.text(), templates=templates, offer=offer.key(plot))
            findings += content_findings(alone, of_offer)
            messages.append(Outgoing.model_validate(to | {"purpose": "offer", "content": alone, "urgency": -1}))
        if not content.templates and not by_voice:
            cautions.append("template_stopped")

        per_ha = (advice.depth_mm or 0) * _M3_PER_MM_HA * self._settings.water_cost_inr_per_m3
        per_ha += offer.sale.row.cost_per_ha if offer else 0
        return Advisory(
            messages=messages,
            statements=[*said.statements, *(offered.statements if offered else ())],
            doses=[offer.dose(plot)] if offer else [],
            cost_inr_per_ha=per_ha,
            cost_inr=per_ha * plot.area_ha if plot.area_ha else None,
            cautions=list(dict.fromkeys(cautions)),
            findings=findings,
        )

    def _templates(self, said: Message, segment: str) -> list[FilledTemplate]:
        """A proposal counts only while the statements are worded as they were when it was registered."""
        approved = self._approved.get((segment, said.variant), ())
        framings = [framing for name, framing in approved if said.template(framing).name == name]
        filled = map(said.filled, [*framings, UNFRAMED])
        return [one for one in filled if (one.name, one.language) not in self._stopped]

    def _expected(self, member: Member, offer: "Offer") -> Expected:
        voice = in_own_script(member.language)
        names = [offer.sale.row.shown, *(offer.pest.text(one) for one in (member.language, voice) if offer.pest)]
        spoken = [speakable(name, typesetter(self._words), voice) for name in names]
        return Expected(member.plot.crop, [member.plot.sown_on], offer.figures, [*dict.fromkeys([*names, *spoken])])


def officer_content(words: Words, member: Member, text: str, officer: str) -> Content:
    """An officer's edit. Raises ValueError with the cause if it cannot be sent."""
    own = " ".join(clean(text).split())
    if not own:
        raise ValueError("The text is empty.")
    if link := checks.link_in(own):
        raise ValueError(f"A message to a farmer may hold no link. This one has {link}.")
    if not checks.is_in_script(own, (in_own_script(member.language), "en")):
        raise ValueError(f"The text is in another script than the farmer's, whose language is {member.language}.")
    statement = officer_statement(member.plot, own, clean_name(officer) or "-")
    content = Message(words, member.language, "officer", [statement]).content()
    for fault in (*checks.length_findings("template", content.text), *checks.length_findings("voice", content.script)):
        raise ValueError(f"The text is too long: the whole message would have {fault.actual} of {fault.limit}.")
    return content
