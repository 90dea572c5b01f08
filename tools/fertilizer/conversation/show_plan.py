"""Answers a question about the last plan. It is verified anew, and nothing is solved."""

from state.statements import Phrase, Statement, phrase, say, stated
from state.store.records import StoredRecord
from state.untrusted import clean_name
from tools.fertilizer.conversation import desk
from tools.fertilizer.conversation.arguments import MONTHS, ShowArguments
from tools.fertilizer.conversation.search import products_named
from tools.fertilizer.costs import price_warnings
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.notices import grouped
from tools.fertilizer.quantities import field_names, figure
from tools.fertilizer.sources.stated import select_fields
from tools.fertilizer.telling.farm import MOST_LINES, always_said, farm_name, listed, norm_lines
from tools.fertilizer.telling.money import tell_costs, tell_savings
from tools.fertilizer.telling.plan import tell_applications, tell_doses, tell_outcome, tell_violations
from tools.fertilizer.telling.work import tell_calendar, tell_nutrient, tell_products
from tools.fertilizer.verifier.verdict import Verdict
from tools.spec import Request, ToolOutput

_MAIN_NUTRIENTS: list[Nutrient] = ["n", "p2o5", "k2o"]


def show_plan(arguments: ShowArguments, request: Request) -> ToolOutput:
    if arguments.topic == "versions":
        return ToolOutput(statements=[_versions(request)])
    plan = desk.last_plan(request)
    dossier, verdict = plan.dossier, plan.dossier.verdict()
    fields = select_fields(arguments, dossier.farm) if arguments.fields or arguments.crops else []
    match arguments.topic:
        case "download":
            statements = [say("fertilizer.talk.download", "answer", id=plan.id)]
        case "costs":
            statements = tell_costs(dossier, fields)
        case "savings":
            statements = tell_savings(dossier)
        case "products" | "calendar":
            statements = _work(arguments, dossier, fields)
        case "nutrients":
            farm, nutrients = dossier.farm, arguments.nutrients or _MAIN_NUTRIENTS
            statements = [
                one
                for nutrient in dict.fromkeys(nutrients)
                for one in tell_nutrient(farm, verdict, dossier.applications, fields or farm.fields, nutrient)
            ]
        case "limits":
            statements = tell_applications(dossier, fields) if fields else []
            statements += [say("fertilizer.work.how_chosen", "answer")] * (dossier.optimised and bool(fields))
            statements.append(say("fertilizer.talk.room_with_plan", "answer", id=plan.id, norms=norm_lines(verdict)))
            statements += _answers(dossier.explanation)
        case "shortfalls":
            statements = _shortfalls(dossier, verdict, fields)
        case "warnings":
            asked = {field.id for field in fields}
            warnings = [one for one in verdict.warnings if not (asked and one.field) or one.field in asked]
            statements = _answers(grouped(dossier.farm, warnings))
        case _ if not fields:
            title = phrase("fertilizer.talk.title", id=plan.id, name=farm_name(dossier.farm))
            prices = [stated(one.said, "warning") for one in price_warnings(dossier.farm, dossier.applications)]
            statements = [*tell_outcome(dossier, verdict, title), *tell_applications(dossier), *prices]
        case _:
            statements = [*tell_applications(dossier, fields), *tell_doses(dossier.farm, verdict, fields)]
    if plan.farm_digest != desk.farm_at_hand(request).digest:
        statements.append(say("fertilizer.talk.farm_changed", "warning", id=plan.id))
    return ToolOutput(statements=[*statements, *tell_violations(dossier.farm, verdict), *always_said(dossier.farm)])


def _work(arguments: ShowArguments, dossier: Dossier, fields: list[Field]) -> list[Statement]:
    farm = dossier.farm
    named = {one.id for one in products_named(arguments.products, farm)}
    products = [one for one in farm.products if one.id in named or not arguments.products]
    product_ids, field_ids = {one.id for one in products}, {one.id for one in fields or farm.fields}
    asked = [
        one
        for one in dossier.applications
        if one.product in product_ids
        and one.field in field_ids
        and (MONTHS[one.date.month - 1] in arguments.months or not arguments.months)
    ]
    if arguments.topic == "calendar":
        return tell_calendar(farm, asked)
    return tell_products(farm, dossier.applications, asked, products)


def _answers(sentences: list[Phrase]) -> list[Statement]:
    return [stated(one, "answer") for one in sentences]


def _shortfalls(dossier: Dossier, verdict: Verdict, fields: list[Field]) -> list[Statement]:
    asked = {field.id for field in fields or dossier.farm.fields}
    if not dossier.optimised:
        found = grouped(dossier.farm, [w for w in verdict.warnings if w.code == "below_advice" and w.field in asked])
    else:
        found = (
            [one for field in fields for one in dossier.field_shortfalls.get(field.id, [])]
            if fields
            else dossier.shortfalls
        )
    where = field_names(fields) if fields else phrase("fertilizer.all_fields")
    statements = _answers(found) or [say("fertilizer.talk.no_shortfall", "answer", where=where)]
    return [*statements, *tell_doses(dossier.farm, verdict, fields)]


def _versions(request: Request) -> Statement:
    lines = [_version(one) for one in request.records if one.kind == desk.ACCEPTED_RECORD]
    if not lines:
        return say("fertilizer.talk.no_versions", "answer")
    return listed("fertilizer.talk.versions", lines[::-1][:MOST_LINES], len(lines))


def _version(record: StoredRecord) -> Phrase:
    line = phrase(
        "fertilizer.talk.version_line",
        subject=record.subject,
        version=figure(record.version or 0, "", "version"),
        id=record.id,
        officer=clean_name(record.approved_by or ""),
        date=record.made_on,
    )
    return phrase("fertilizer.talk.provisional", line=line) if desk.is_provisional(record.subject) else line
