"""The tools that tell of the farm: its fields, what the user states of it, its advice and its legal room."""

from collections.abc import Sequence

from state.records import Keep
from state.statements import Phrase, Statement, count, phrase, say, stated
from tools.fertilizer.advice import advise
from tools.fertilizer.conversation import desk
from tools.fertilizer.conversation.arguments import AdviceArguments, NormsArguments, UpdateArguments
from tools.fertilizer.conversation.periods import tell_periods
from tools.fertilizer.conversation.unread import not_understood
from tools.fertilizer.facts import FarmFacts
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.values import NUTRIENTS
from tools.fertilizer.notices import grouped
from tools.fertilizer.quantities import field_names, figure, nutrient_dose, nutrient_name, short_figure
from tools.fertilizer.sources.stated import read_back, select_fields
from tools.fertilizer.telling.chart import norms_chart
from tools.fertilizer.telling.farm import (
    MOST_LINES,
    always_said,
    digest,
    farm_name,
    field_named,
    listed,
    norm_lines,
)
from tools.fertilizer.telling.soil import soil_line
from tools.fertilizer.verifier.verdict import NORMS, Verdict
from tools.fertilizer.verifier.verify import verify
from tools.fertilizer.verifier.violations import NORM_UNITS
from tools.fertilizer.wishes import Where
from tools.spec import CannotAnswer, Request, ToolOutput

# The sources of the warnings that bear on a norm.
_ABOUT_NORMS = ("doubt", "recalled_law", "manure_n", "phosphate")


def describe_farm(where: Where, request: Request) -> ToolOutput:
    at_hand = desk.farm_at_hand(request)
    farm, fields = at_hand.farm, select_fields(where, at_hand.farm)
    opening = say(
        "fertilizer.talk.farm",
        "answer",
        name=farm_name(farm),
        year=figure(farm.year, "", "year", source="table"),
        fields=count(len(farm.fields), "fields"),
        area=short_figure(sum(one.area_ha for one in farm.fields), "ha", "area", 2),
    )
    lines = [
        phrase(
            "fertilizer.talk.field_line"
            + "_buffer" * one.buffer_strip
            + "_nv" * (one.nv_area and not one.buffer_strip),
            field=field_named(farm, one),
            region=phrase(f"fertilizer.region.{one.soil_region}"),
        )
        for one in sorted(fields, key=lambda one: one.buffer_strip)[:MOST_LINES]
    ]
    statements = [opening, listed("fertilizer.talk.fields", lines, len(fields))]
    if where.fields or where.crops:
        soils = [soil_line(farm, one) for one in fields[:MOST_LINES]]
        statements.append(listed("fertilizer.talk.soils", soils, len(fields)))
    return ToolOutput(statements=[*statements, *at_hand.report, *always_said(farm)])


def update_farm(arguments: UpdateArguments, request: Request) -> ToolOutput:
    facts, unread = FarmFacts(**arguments.model_dump(exclude={"not_understood"})), arguments.not_understood
    if facts == FarmFacts():
        # Beside a question that was answered, the unread part needs no question back.
        answered = any(result.outcome == "done" for result in request.results)
        raise CannotAnswer(
            *not_understood(unread, request),
            *[say("fertilizer.talk.another_way", "question")] * (not (answered and unread)),
        )
    at_hand = desk.farm_at_hand(request, facts)
    stamped = desk.StatedFacts(facts=facts, year=at_hand.farm.year, mark=at_hand.mark)
    body = stamped.model_dump(mode="json", exclude_defaults=True)
    everything = [one.model_dump_json(exclude_defaults=True) for one in (*at_hand.facts, facts)]
    keep = Keep(id=f"facts-{digest(body)}", kind=desk.FACTS_RECORD, outline="\n".join(everything[-20:]), body=body)
    restated = read_back(facts, at_hand.farm) or [say("fertilizer.talk.noted", "answer")]
    return ToolOutput(
        statements=[*restated, *not_understood(unread, request), *always_said(at_hand.farm)], keeps=[keep]
    )


def nutrient_advice(arguments: AdviceArguments, request: Request) -> ToolOutput:
    at_hand = desk.farm_at_hand(request)
    farm, fields, lines, indicative = at_hand.farm, select_fields(arguments, at_hand.farm), [], False
    advised = {field.id: advice for field in fields if (advice := advise(farm, field))}
    for field_id, advice in list(advised.items())[:MOST_LINES]:
        field = farm.fields_by_id[field_id]
        shown = arguments.nutrients or [one for one in NUTRIENTS if advice.kg_ha[one] or one in ("n", "p2o5", "k2o")]
        indicative |= any(advice.status[one] != "laboratory" for one in shown)
        parts = [
            phrase(
                "fertilizer.talk.advice_part",
                nutrient=nutrient_name(one),
                amount=nutrient_dose(one, advice.kg_ha[one], f"advice for {field.id}"),
                status=phrase(f"fertilizer.status.{advice.status[one]}"),
            )
            for one in shown
        ]
        lines.append(phrase("fertilizer.talk.line", field=field_named(farm, field), parts=parts))
    statements = [listed("fertilizer.talk.advice", lines, len(advised))] if lines else []
    if without := [field for field in fields if field.id not in advised]:
        statements.append(say("fertilizer.talk.no_advice", "answer", fields=field_names(without)))
    for one in arguments.nutrients:
        if advised and all(advice.status[one] == "unmeasured" for advice in advised.values()):
            statements.insert(0, say("fertilizer.talk.unmeasured", "answer", nutrient=nutrient_name(one)))
    if "cao" in arguments.nutrients and any(advice.status["cao"] == "unmeasured" for advice in advised.values()):
        statements.append(say("fertilizer.talk.lime_needs", "answer"))
    statements += [say("fertilizer.told.indicative_advice", "warning")] * indicative
    return ToolOutput(statements=[*statements, *desk.about_the_data(request, at_hand), *always_said(farm)])


def legal_norms(where: NormsArguments, request: Request) -> ToolOutput:
    at_hand = desk.farm_at_hand(request)
    farm, plan = at_hand.farm, next(desk.plans(request), None)
    verdict, fields = verify(farm, []), select_fields(where, farm)
    if where.periods_of:
        return ToolOutput(statements=[*tell_periods(farm, fields, where.periods_of), *always_said(farm)])
    statements = [say("fertilizer.talk.room", "answer", norms=norm_lines(verdict))]
    if plan and plan.farm_digest == at_hand.digest:
        verdict = plan.dossier.verdict()
        statements = [say("fertilizer.talk.room_with_plan", "answer", id=plan.id, norms=norm_lines(verdict))]
    if where.fields or where.crops:
        lines = [_norms_of(farm, one, verdict) for one in fields[:MOST_LINES]]
        statements.insert(0, listed("fertilizer.talk.field_norms", lines, len(fields)))
    statements += [*_doubts(farm, fields, verdict), *desk.about_the_data(request, at_hand), *always_said(farm)]
    return ToolOutput(statements=statements, charts=[norms_chart(verdict, request.language)])


def _norms_of(farm: Farm, field: Field, verdict: Verdict) -> Phrase:
    norms = verdict.fields[field.id].norms_kg_ha
    parts = [
        phrase(
            "fertilizer.talk.norm_part",
            norm=phrase(f"fertilizer.norm.{norm}"),
            amount=short_figure(norms[norm], f"{NORM_UNITS[norm]}/ha", f"{norm} norm of {field.id}", 1),
        )
        for norm in NORMS
        if norms[norm] or norm != "renure_n"
    ]
    return phrase("fertilizer.talk.line", field=field_named(farm, field), parts=parts)


def _doubts(farm: Farm, fields: Sequence[Field], verdict: Verdict) -> list[Statement]:
    asked = {None, *(field.id for field in fields)}
    doubts = [one for one in verdict.warnings if one.source in _ABOUT_NORMS and one.field in asked]
    return [stated(one, "warning") for one in grouped(farm, [*verdict.violations, *doubts])]
