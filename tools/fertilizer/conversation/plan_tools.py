"""The tools that make, check and accept a plan."""

from state.statements import Statement, phrase, say, stated
from tools.fertilizer.conversation import desk
from tools.fertilizer.conversation.amending import amend, with_use_counted
from tools.fertilizer.conversation.arguments import DEFAULT_STRATEGIES, AcceptArguments, CheckArguments, PlanArguments
from tools.fertilizer.conversation.desk import FarmAtHand, PlanAtHand
from tools.fertilizer.conversation.identity import file_digest
from tools.fertilizer.conversation.revising import revise
from tools.fertilizer.conversation.unread import not_understood, unread_so_far
from tools.fertilizer.costs import cost_eur, price_warnings
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.quantities import figure
from tools.fertilizer.sources.assemble import FarmFile
from tools.fertilizer.sources.kinds import PLAN
from tools.fertilizer.sources.stated import applications_from, read_applications
from tools.fertilizer.telling.changes import tell_changes
from tools.fertilizer.telling.chart import norms_chart
from tools.fertilizer.telling.farm import always_said, farm_name, norm_lines
from tools.fertilizer.telling.plan import tell_applications, tell_outcome, tell_reasons, tell_violations, tell_warnings
from tools.fertilizer.verifier.verdict import Verdict
from tools.spec import CannotAnswer, Request, ToolOutput


class PlanOutput(ToolOutput):
    plan: str
    legal: bool


def make_plan(changes: PlanArguments, request: Request) -> PlanOutput:
    # SciPy is loaded only for a conversation that makes a plan.
    from tools.fertilizer.optimiser import planning

    at_hand = desk.farm_at_hand(request)
    last, notes = desk.plan_for(at_hand, request), not_understood(changes.not_understood, request)
    only_unread = notes and changes == PlanArguments(not_understood=changes.not_understood)
    if only_unread and last and last.farm_digest == at_hand.digest:
        raise CannotAnswer(*notes, say("fertilizer.talk.unchanged", "question", id=last.id))
    revision = revise(with_use_counted(last.dossier, at_hand.farm) if last else None, changes, at_hand.farm)
    before = _comparable(last, at_hand.farm)
    stays_near = before.applications if before and before.optimised and not changes.start_over else None
    try:
        proposal = planning.make_plan(at_hand.farm, revision.strategies, revision.wishes, before=stays_near)
    except CannotAnswer as stop:
        raise CannotAnswer(*notes, *stop.statements, asks_for=stop.asks_for) from None
    notes += [say("fertilizer.talk.wishes_of_other_farm", "warning")] * (not last and any(desk.plans(request)))
    plan = PlanAtHand.of(proposal.dossier, at_hand, request)
    return _shown(request, at_hand, plan, proposal.verdict, before, [*notes, *revision.dropped])


def check_plan(arguments: CheckArguments, request: Request) -> PlanOutput:
    at_hand, unread = desk.farm_at_hand(request), not_understood(arguments.not_understood, request)
    farm, last, passes = at_hand.farm, desk.plan_for(at_hand, request), arguments.applications
    if unread and not passes:
        raise CannotAnswer(*unread, say("fertilizer.talk.nothing_checked", "question"))
    plan_file = None if passes or arguments.on_top_of_last_plan else _file_to_check(request)
    before = _comparable(last, farm) if arguments.on_top_of_last_plan or not (passes or plan_file) else None
    if before:
        farm, planned, notes = amend(before, passes, farm)
    elif passes:
        farm, planned, notes = applications_from(passes, farm)
    elif plan_file:
        farm, planned, notes = read_applications(plan_file, farm)
    else:
        raise CannotAnswer(say("fertilizer.talk.which_plan", "question"), asks_for="file")
    # The terms ride along, so that the next plan is still made on them.
    standing = (
        with_use_counted(last.dossier, farm)
        if last
        else Dossier(farm=farm, applications=[], strategies=DEFAULT_STRATEGIES)
    )
    dossier = Dossier(
        farm=farm, applications=planned, **standing.model_dump(include={"strategies", "wishes", "wishes_read_back"})
    )
    if before and (before.farm, before.applications) == (farm, planned):
        dossier = before
    plan, verdict = (
        PlanAtHand.of(dossier, at_hand, request, file_digest(plan_file) if plan_file else ""),
        dossier.verdict(),
    )
    # A few passes tried on their own, or a change that fails, must not take the place of a whole plan.
    kept = not (last and passes and not (before and verdict.legal))
    if last and last.id != plan.id:
        notes.append(
            say("fertilizer.talk.plan_replaced" if kept else "fertilizer.talk.plan_stays", "warning", id=last.id)
        )
    return _shown(request, at_hand, plan, verdict, before if passes else None, unread + notes, kept=kept)


def accept_plan(arguments: AcceptArguments, request: Request) -> PlanOutput:
    last = desk.last_plan(request)
    if not (plan := next((one for one in desk.plans(request) if arguments.plan in ("", one.id)), None)):
        raise CannotAnswer(say("fertilizer.talk.no_such_plan", "answer", id=last.id))
    if plan.farm_digest != desk.farm_at_hand(request).digest:
        raise CannotAnswer(say("fertilizer.talk.farm_changed", "answer", id=plan.id))
    farm, verdict = plan.dossier.farm, plan.dossier.verdict()
    if not verdict.legal:
        raise CannotAnswer(say("fertilizer.talk.not_acceptable", "answer", id=plan.id), *tell_violations(farm, verdict))
    keep = plan.keep(desk.ACCEPTED_RECORD)
    versions = [one for one in request.records if (one.kind, one.subject) == (keep.kind, keep.subject)]
    if versions and versions[-1].id == plan.id:
        version = figure(versions[-1].version or 0, "", "version")
        raise CannotAnswer(say("fertilizer.talk.already_accepted", "answer", id=plan.id, version=version))
    accepted = say(
        "fertilizer.talk.accepted",
        "answer",
        id=plan.id,
        name=farm_name(farm),
        cost=figure(cost_eur(farm, plan.dossier.applications), "EUR", "cost"),
        norms=norm_lines(verdict),
    )
    prices = [stated(one.said, "warning") for one in price_warnings(farm, plan.dossier.applications)]
    statements = [accepted, *prices, *always_said(farm), say("fertilizer.talk.download", "detail", id=plan.id)]
    return PlanOutput(plan=plan.id, legal=True, statements=statements, keeps=[keep])


def _comparable(last: PlanAtHand | None, farm: Farm) -> Dossier | None:
    return last.dossier if last and last.dossier.farm.year == farm.year else None


def _file_to_check(request: Request) -> FarmFile | None:
    """The attached plan, unless it was checked before and the conversation has moved on to another."""
    file = next((file for file in desk.farm_files(request) if file.kind == PLAN), None)
    checked = [plan.plan_file == file_digest(file) for plan in desk.plans(request)] if file else []
    return None if any(checked) and not checked[0] else file


def _shown(
    request: Request,
    at_hand: FarmAtHand,
    plan: PlanAtHand,
    verdict: Verdict,
    before: Dossier | None,
    notes: list[Statement],
    *,
    kept: bool = True,
) -> PlanOutput:
    dossier, earlier, name = plan.dossier, before.verdict() if before else None, farm_name(plan.dossier.farm)
    title = (
        phrase("fertilizer.talk.title", id=plan.id, name=name)
        if kept
        else phrase("fertilizer.talk.trial_title", name=name)
    )
    outcome = tell_outcome(dossier, verdict, title)
    rates = tell_changes(before, earlier, dossier, verdict) if before and earlier else tell_applications(dossier)
    statements = [
        *outcome[:1],
        *notes,
        *outcome[1:],
        *rates,
        *tell_reasons(dossier, before),
        *desk.about_the_data(request, at_hand),
        *tell_warnings(dossier, verdict, earlier),
        *[say("fertilizer.talk.download", "detail", id=plan.id)] * kept,
    ]
    keeps = [plan.model_copy(update={"unread": unread_so_far(request, notes)}).keep(desk.PLAN_RECORD)] * kept
    charts = [norms_chart(verdict, request.language)]
    return PlanOutput(plan=plan.id, legal=verdict.legal, statements=statements, charts=charts, keeps=keeps)
