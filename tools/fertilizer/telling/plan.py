"""A verified plan as statements."""

import math
import sys
from collections.abc import Sequence

from state.statements import Phrase, Statement, count, phrase, say, stated
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.costs import Use, stock_left_kg, uses
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Application
from tools.fertilizer.farm.values import NUTRIENTS
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.notices import grouped, with_source
from tools.fertilizer.quantities import figure, nutrient_dose, nutrient_name, quantity, rate
from tools.fertilizer.telling.farm import MOST_LINES, always_said, farm_name, field_named, listed, norm_lines
from tools.fertilizer.verifier.verdict import Notice, Verdict

_MOST_VIOLATIONS, _MOST_SHORTFALLS, _MOST_DOSE_LINES = 12, 4, 5
# Said with every plan, also when the last one had them.
_EVERY_TIME = ("planner", "spreading_period", "recalled_law")


def tell_in_full(dossier: Dossier, verdict: Verdict) -> list[Statement]:
    title = phrase("fertilizer.told.title", name=farm_name(dossier.farm))
    return [
        *tell_outcome(dossier, verdict, title, sys.maxsize),
        *tell_applications(dossier, most=sys.maxsize),
        *tell_reasons(dossier, most=sys.maxsize),
        *tell_warnings(dossier, verdict),
    ]


def tell_outcome(dossier: Dossier, verdict: Verdict, title: Phrase, most: int = _MOST_VIOLATIONS) -> list[Statement]:
    farm, used = dossier.farm, uses(dossier.farm, dossier.applications)
    products, spreading = sum(use.product_eur for use in used), sum(use.spreading_eur for use in used)
    balance = verdict.farm.n_balance_kg_ha
    statements = [
        say(
            "fertilizer.told.legal" if verdict.legal else "fertilizer.told.illegal",
            "answer",
            title=title,
            year=figure(farm.year, "", "year", source="table"),
            cost=figure(products + spreading, "EUR", "cost"),
            spreading=figure(spreading, "EUR", "cost of spreading"),
        ),
        *tell_violations(farm, verdict, most),
    ]
    if dossier.optimised and dossier.wishes_read_back:
        statements.append(say("fertilizer.told.wishes", "answer", wishes=dossier.wishes_read_back))
    if dossier.optimised and dossier.strategies:
        names = [phrase(f"fertilizer.strategy.{one}") for one in dossier.strategies]
        statements.append(say("fertilizer.told.strategies", "answer", strategies=names))
    figures = {
        term: figure(getattr(balance, term), "kg N/ha", term) for term in ("surplus", "target", "ammonia", "nitrate")
    }
    organic = figure(verdict.farm.om_balance_kg_ha, "kg/ha", "organic matter balance", signed=True)
    return [
        *statements,
        say("fertilizer.told.norms", "answer", norms=norm_lines(verdict)),
        say("fertilizer.told.balances", "answer", organic=organic, **figures),
    ]


def tell_violations(farm: Farm, verdict: Verdict, most: int = _MOST_VIOLATIONS) -> list[Statement]:
    lines = [with_source(farm, one) for one in verdict.violations[:most]]
    return [listed("fertilizer.told.violations", lines, len(verdict.violations))] if lines else []


def pass_named(farm: Farm, one: Application, *, done: bool = False) -> Phrase:
    product = farm.products_by_id[one.product]
    return phrase(
        "fertilizer.told.applied_pass" if done else "fertilizer.told.pass",
        date=one.date,
        rate=rate(product, one.amount_kg_ha, f"{one.product} on {one.field}, {one.date}"),
        product=product_name(product),
        method=methods()[one.method].term,
    )


def tell_applications(dossier: Dossier, fields: Sequence[Field] = (), most: int = MOST_LINES) -> list[Statement]:
    """For those fields. Without any: the product totals, and every field that gets something if there are few."""
    farm, statements = dossier.farm, []
    if not fields:
        fed = {one.field for one in (*dossier.applications, *farm.applied)}
        fields = [field for field in farm.fields if field.id in fed]
        totals = [_total(farm, use) for use in uses(farm, dossier.applications)]
        statements = [say("fertilizer.told.totals", "answer", totals=totals or phrase("fertilizer.none"))]
        if len(fields) > most:
            return [*statements, say("fertilizer.told.ask_for_fields", "answer", fields=count(len(fields), "fields"))]
    lines = []
    for field in fields[:most]:
        own = [(one, done) for done in (True, False) for one in (farm.applied if done else dossier.applications)]
        own = sorted((pair for pair in own if pair[0].field == field.id), key=lambda pair: pair[0].date)
        passes = [pass_named(farm, one, done=done) for one, done in own] or [phrase("fertilizer.told.nothing")]
        lines.append(phrase("fertilizer.told.field_passes", field=field_named(farm, field), passes=passes))
    return [*statements, listed("fertilizer.told.applications", lines, len(fields))] if lines else statements


def _total(farm: Farm, use: Use) -> Phrase:
    product, left_kg = use.product, stock_left_kg(farm, use.product) - use.kg
    name, amount = product_name(product), quantity(product, use.kg, product.id)
    if 0 <= left_kg < math.inf:
        left = quantity(product, left_kg, f"{product.id} left")
        return phrase("fertilizer.told.total_of_stock", product=name, amount=amount, left=left)
    return phrase("fertilizer.told.total", product=name, amount=amount)


def tell_doses(farm: Farm, verdict: Verdict, fields: Sequence[Field]) -> list[Statement]:
    statements = []
    for field in fields[:_MOST_DOSE_LINES]:
        result = verdict.fields[field.id]
        if not (result.advice_kg_ha and result.advice_status):
            continue
        lines = [
            phrase(
                "fertilizer.told.dose",
                nutrient=nutrient_name(one),
                given=nutrient_dose(one, result.towards_advice(one), f"on {field.id}"),
                advice=nutrient_dose(one, result.advice_kg_ha[one], f"advice for {field.id}"),
                status=phrase(f"fertilizer.status.{result.advice_status[one]}"),
            )
            for one in NUTRIENTS
            if result.advice_kg_ha[one] or one in ("n", "p2o5", "k2o")
        ]
        statements.append(say("fertilizer.told.doses", "answer", field=field_named(farm, field), lines=lines))
    return statements


def tell_reasons(dossier: Dossier, before: Dossier | None = None, most: int = _MOST_SHORTFALLS) -> list[Statement]:
    """In a revision, only what is new."""
    known = [*before.explanation, *before.shortfalls] if before else []
    limits, short = ([one for one in part if one not in known] for part in (dossier.explanation, dossier.shortfalls))
    statements = [say("fertilizer.told.reasons", "answer", lines=limits)] if limits else []
    return statements + ([listed("fertilizer.told.shortfalls", short[:most], len(short))] if short else [])


def tell_warnings(dossier: Dossier, verdict: Verdict, earlier: Verdict | None = None) -> list[Statement]:
    """A warning that the earlier plan had on the same field is counted, not repeated."""

    def subject(one: Notice) -> tuple[str | None, ...]:
        return one.code, one.field, one.nutrient, one.product

    # An optimised plan explains its shortfalls instead.
    told_elsewhere = ("provisional_year", "below_advice" if dossier.optimised else "")
    warnings = [one for one in verdict.warnings if one.code not in told_elsewhere]
    known = {subject(one) for one in earlier.warnings if one.source not in _EVERY_TIME} if earlier else set()
    lines = grouped(dossier.farm, [one for one in warnings if subject(one) not in known])
    if any(subject(one) in known for one in warnings):
        lines.append(phrase("fertilizer.told.earlier_warnings"))
    statuses = (status for one in verdict.fields.values() for status in (one.advice_status or {}).values())
    if any(status != "laboratory" for status in statuses):
        lines.append(phrase("fertilizer.told.indicative_advice"))
    return [*always_said(dossier.farm), stated(phrase("fertilizer.told.warnings", lines=lines), "warning")]
