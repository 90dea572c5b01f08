"""What an officer's decision does to a campaign, or to one costly advisory in it."""

from state.effects import Effect, SettleAdvisory, SettleCampaign
from state.errors import InputRefused
from state.outreach import Content
from state.records import Decision, Finding
from tools.campaign.run.outputs import PREPARE, CostlyAdvisory, Review
from tools.language.lexicons import lexicons
from tools.spec import Request


def settle(decision: Decision, officer: str, request: Request) -> list[Effect]:
    approved = decision.action != "reject"
    if advisory := _advisory(request):
        content = _edited(advisory, officer, request) if request.text else None
        return [SettleAdvisory(approval_id=decision.approval_id, approved=approved, content=content)]
    effects: list[Effect] = []
    for result in (one for one in request.results if one.call.tool == PREPARE):
        if request.text:
            raise InputRefused("A campaign's review is approved or rejected as a whole. Its text is no message.")
        campaign = Review.model_validate(result.data).campaign
        effects.append(SettleCampaign(campaign=campaign, review_id=decision.approval_id, approved=approved))
    return effects


def check_officer_words(request: Request) -> list[Finding]:
    from tools.irrigation.limits import check_officer_amounts

    advisory = _advisory(request)
    return (
        check_officer_amounts(request.text, request.language, advisory.member.plot, advisory.advice) if advisory else []
    )


def _advisory(request: Request) -> CostlyAdvisory | None:
    own = (one for one in request.results if one.call.tool == PREPARE and "row" in one.call.arguments)
    return next((CostlyAdvisory.model_validate(one.data) for one in own), None)


def _edited(advisory: CostlyAdvisory, officer: str, request: Request) -> Content:
    from tools.campaign.advisory.composer import officer_content

    assert request.outside is not None
    if advisory.member.language not in lexicons():
        raise InputRefused(f"Words in the language {advisory.member.language} cannot be checked. Approve or reject it.")
    try:
        return officer_content(request.outside.words, advisory.member, request.text, officer)
    except ValueError as cause:
        raise InputRefused(str(cause)) from None
