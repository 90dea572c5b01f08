"""The tools that make, check and accept a plan."""

from state.statements import Statement, phrase, say
from tools.fertilizer.conversation import desk
from tools.fertilizer.conversation.arguments import AcceptArguments, CheckArguments, PlanArguments
from tools.fertilizer.conversation.desk import FarmAtHand, PlanAtHand
from tools.fertilizer.conversation.revising import revise
from tools.fertilizer.conversation.unread import not_understood
from tools.fertilizer.costs import cost_eur
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.facts import StatedPass
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.optimiser import planning
from tools.fertilizer.quantities import figure
from tools.fertilizer.sources.kinds import PLAN
from tools.fertilizer.sources.stated import applications_from, one_product, read_applications, select_fields
from tools.fertilizer.telling.changes import tell_changes
from tools.fertilizer.telling.farm import always_said, farm_name, norm_lines, norms_chart
from tools.fertilizer.telling.plan import tell_applications, tell_outcome, tell_reasons, tell_violations, tell_warnings
from tools.fertilizer.verifier.verdict import Verdict
from tools.spec import CannotAnswer, Request, ToolOutput


class PlanOutput(ToolOutput):
    plan: str
    legal: bool


def make_plan(changes: PlanArguments, request: Request) -> PlanOutput:
    at_hand, last = desk.farm_at_hand(request), next(desk.plans(request), None)
    unread = not_understood(changes.not_understood, request)
    only_unread = unread and changes == PlanArguments(not_understood=changes.not_understood)
    if only_unread and last and last.farm_digest == at_hand.digest:
        raise CannotAnswer(*unread, say("fertilizer.talk.unchanged", "question", id=last.id))
    revision = revise(last.dossier if last else None, changes, at_hand.farm)
    before = _as_revised(last, at_hand.farm)
    stays_near = before.applications if before and before.optimised and not changes.start_over else None
    try:
        proposal = planning.make_plan(at_hand.farm, revision.strategies, revision.wishes, before=stays_near)
    except CannotAnswer as stop:
        raise CannotAnswer(*unread, *stop.statements, asks_for=stop.asks_for) from None
    return _shown(request, at_hand, proposal.dossier, proposal.verdict, before, [*unread, *revision.dropped])


def check_plan(arguments: CheckArguments, request: Request) -> PlanOutput:
    at_hand, last = desk.farm_at_hand(request), next(desk.plans(request), None)
    farm, unread = at_hand.farm, not_understood(arguments.not_understood, request)
    plan_file = next((file for file in desk.farm_files(request) if file.kind == PLAN), None)
    before = None
    if arguments.applications and not arguments.on_top_of_last_plan:
        farm, planned, notes = applications_from(arguments.applications, farm)
    elif plan_file and not arguments.applications:
        farm, planned, notes = read_applications(plan_file, farm)
    elif before := _as_revised(last, farm):
        farm, planned, notes = _changed(before, arguments.applications, farm)
    else:
        raise CannotAnswer(*unread, say("fertilizer.talk.which_plan", "question"), asks_for="file")
    # The terms ride along, so that the next plan is still made on them.
    terms = last.dossier.model_dump(include={"strategies", "wishes", "wishes_read_back"}) if last else {}
    dossier = Dossier(farm=farm, applications=planned, **terms)
    if before and (before.farm, before.applications) == (farm, planned):
        dossier = before
    return _shown(
        request, at_hand, dossier, dossier.verdict(), before if arguments.applications else None, unread + notes
    )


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
    statements = [accepted, *always_said(farm), say("fertilizer.talk.download", "detail", id=plan.id)]
    return PlanOutput(plan=plan.id, legal=True, statements=statements, keeps=[keep])


def _as_revised(last: PlanAtHand | None, farm: Farm) -> Dossier | None:
    """The last plan, unless that was for another farm or year."""
    same = last and last.dossier.farm.year == farm.year and last.dossier.farm.fields_by_id.keys() & farm.fields_by_id
    return last.dossier if last and same else None


def _changed(before: Dossier, passes: list[StatedPass], farm: Farm) -> tuple[Farm, list[Application], list[Statement]]:
    """Each pass takes the place of that product on its fields, and keeps its day unless it names one."""
    added = [one for one in before.farm.products if one.id not in farm.products_by_id]
    farm = farm.model_copy(update={"products": [*farm.products, *added]})
    dated, replaced = [], set()
    for one in passes:
        product = one_product(one.product, farm)
        places = {(field.id, product.id) for field in select_fields(one, farm)}
        days = [f"{old.date:%m-%d}" for old in before.applications if (old.field, old.product) in places]
        dated.append(one.model_copy(update={"date": one.date or min(days, default="")}))
        replaced |= places
    farm, new, notes = applications_from([one for one in dated if one.amount], farm)
    done = {(one.field, one.product, one.date) for one in farm.applied}
    kept = [
        one
        for one in before.applications
        if one.field in farm.fields_by_id
        and (one.field, one.product) not in replaced
        and (one.field, one.product, one.date) not in done
    ]
    return farm, sorted([*kept, *new], key=lambda one: (one.field, one.date)), notes


def _shown(
    request: Request,
    at_hand: FarmAtHand,
    dossier: Dossier,
    verdict: Verdict,
    before: Dossier | None,
    notes: list[Statement],
) -> PlanOutput:
    plan, earlier = PlanAtHand.of(dossier, at_hand.digest), before.verdict() if before else None
    title = phrase("fertilizer.talk.title", id=plan.id, name=farm_name(dossier.farm))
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
        say("fertilizer.talk.download", "detail", id=plan.id),
    ]
    keeps = [plan.keep(desk.PLAN_RECORD)]
    return PlanOutput(
        plan=plan.id, legal=verdict.legal, statements=statements, charts=[norms_chart(verdict)], keeps=keeps
    )
