"""Passes an officer's decision on to the farmer who asked, who may long have stopped writing."""

from contextlib import suppress
from typing import TYPE_CHECKING

from headland.replies.line import Line, short_id, split_text
from state.outreach import Content, FilledTemplate, stale_at_s
from state.store.phone_threads import PhoneThreads, UnreadDecision
from tools.campaign.advisory.composer import officer_content
from tools.campaign.members import Member
from tools.irrigation.conversation.output import ADVISE, Watering
from tools.outreach.conversation.contents import reply_language, text_content

if TYPE_CHECKING:
    from graph.runner import Runner


def pass_on(runner: "Runner", line: Line, decision: UnreadDecision) -> None:
    store, reply = line.store, decision.reply
    approval = store.approvals.get(str(reply.approval_id))
    advised = [one for one in approval.content.draft.results if (one.call.tool, one.outcome) == (ADVISE, "done")]
    waterings = [Watering.model_validate(one.data) for one in advised]
    language = reply_language(reply.answer, reply.language)
    parts = [text_content(part, language) for part in split_text(reply.answer)]
    contact = store.contacts.get(line.phone)
    if contact and contact.opted_out_at:
        # They may be answered while they are writing, but not approached.
        parts = [Content(language=language, text=part.text) for part in parts]
    elif len(parts) == 1 and reply.job == runner.services.registry.job_of(ADVISE).name:
        parts[0].templates = _in_officers_template(runner, line, decision, waterings)
    days = [advice.day for watering in waterings for advice in watering.advice if approval.status == "approved"]
    stale_s = stale_at_s(min(days), runner.services.settings.advice_valid_h) if days else None
    line.queue(short_id(decision.turn_id), "officer", parts, stale_s)
    PhoneThreads(store.database).mark_read(decision.turn_id)


def _in_officers_template(
    runner: "Runner", line: Line, decision: UnreadDecision, waterings: list[Watering]
) -> list[FilledTemplate]:
    """It names one plot of a roster, so it serves only if that plot is certain. It also takes only a short text."""
    members = [Member.model_validate_json(row) for row in line.store.campaign_rows.members_of(line.phone)]
    advised = {(plot.crop, plot.sown_on) for watering in waterings for plot in watering.plots}
    meant = [one for one in members if not advised or advised == {(one.plot.crop, one.plot.sown_on)}]
    if len(meant) == 1:
        with suppress(ValueError):
            return officer_content(
                runner.services.catalogue, meant[0], decision.reply.answer, decision.officer
            ).templates
    return []
