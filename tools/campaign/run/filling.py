"""Fills in and checks the messages of one chunk, and holds the costly ones for an officer of their own."""

import hashlib
from collections.abc import Container
from typing import Any

from state.records import Call, Cost, Finding
from state.secrets import describe_error
from state.store.approvals import Approval
from state.store.campaign_rows import Row
from state.store.contacts import Contact
from state.store.outbox import outbox_row
from tools.batch import Batch
from tools.campaign.advisory.composer import Advisory, Composer
from tools.campaign.members import Member
from tools.campaign.run.outputs import PREPARE, CostlyAdvisory
from tools.irrigation.records import Advice
from tools.language.lexicons import lexicons

COSTLY, FAILED_CHECK = "costly", "failed_check"


def fill(batch: Batch, chunk: int) -> None:
    store = batch.store
    if not (rows := store.campaign_rows.of_chunk(batch.id, chunk, "assessed")):
        return
    composer = Composer(batch.request, store.campaigns.wordings(batch.id))
    phones, now = [row.phone for row in rows], store.database.now()
    contacts = store.contacts.of(phones)
    offers_made = store.outbox.offers_made(phones) if batch.request.reference("offers") else {}
    changed, held = [], []
    messages: list[dict[str, Any]] = []
    for row in rows:
        try:
            advisory, approval = _checked(batch, composer, row, contacts.get(row.phone), offers_made.get(row.phone, ()))
        except _Unfit as fault:
            reason = f"Its message failed a check, and is not sent. {fault}"
            changed.append(row._replace(outcome="failed", code=FAILED_CHECK, reason=reason))
            continue
        links = {"campaign": batch.id, "row_number": row.row_number, "approval_id": approval and approval.id}
        for message in advisory.messages:
            message_id = hashlib.sha256(f"{batch.id}\n{row.row_number}\n{message.purpose}".encode()).hexdigest()[:16]
            messages.append(outbox_row(f"m-{message_id}", message, "held", now, **links))
        held += [approval] if approval else []
        flags = [*row.flags.split(), *advisory.cautions, *([COSTLY] if approval else [])]
        changed.append(row._replace(outcome="messaged", flags=" ".join(dict.fromkeys(flags))))
    store.campaign_rows.advance(batch.id, "assessed", changed, messages, held)


class _Unfit(Exception):
    """Its argument is the first finding."""


def _checked(
    batch: Batch, composer: Composer, row: Row, contact: Contact | None, offers_made: Container[str]
) -> tuple[Advisory, Approval | None]:
    try:
        member, advice = Member.model_validate_json(str(row.member)), Advice.model_validate_json(str(row.advice))
        advisory = composer.compose(member, advice, contact, offers_made)
        approval = None if advisory.findings else _approval_if_costly(batch, member, advice, advisory)
    except Exception as error:
        raise _Unfit(Finding(code="check_failed", actual=describe_error(error))) from None
    if faults := [one for one in (approval.content.findings if approval else advisory.findings) if one.hard]:
        raise _Unfit(faults[0])
    return advisory, approval


def _approval_if_costly(batch: Batch, member: Member, advice: Advice, advisory: Advisory) -> Approval | None:
    settings = batch.request.settings
    per_ha, in_all = advisory.cost_inr_per_ha or 0, advisory.cost_inr or 0
    findings = []
    if in_all > settings.advisory_cost_limit_inr:
        over = {"limit": f"{settings.advisory_cost_limit_inr:g} INR", "actual": f"{in_all:.0f} INR"}
        findings.append(Finding(code="cost", subject="cost for the plot", **over, about="review"))
    elif per_ha <= settings.cost_limit_per_ha("INR"):
        return None
    output = CostlyAdvisory(
        member=member,
        advice=advice,
        statements=advisory.statements,
        doses=advisory.doses,
        cost=Cost(per_ha=per_ha, currency="INR"),
        findings=findings,
    )
    result = output.as_result("r1", Call(tool=PREPARE, arguments={"name": batch.id, "row": member.row_number}))
    area = f", {member.plot.area_ha:.3g} ha" if member.plot.area_ha else ""
    subject = f"Campaign {batch.id}, row {member.row_number}, farmer {member.farmer_id}{area}"
    # The validator can read an officer's words only in a language that has a lexicon.
    language = member.language if member.language in lexicons() else "en"
    return batch.hold(result, f"advisory:{member.row_number}:{batch.id}", subject, language)
