"""The validator's checks of this job. They trust no tool: a plan is read back from its record and judged again."""

from collections.abc import Iterator
from typing import Any

import regex

from state.records import Finding
from tools.fertilizer.conversation import desk
from tools.fertilizer.conversation.desk import PlanAtHand
from tools.fertilizer.conversation.unread import said_so_far
from tools.fertilizer.names import group_words, product_words
from tools.fertilizer.optimiser.audit import breaches
from tools.fertilizer.optimiser.binding import bind
from tools.fertilizer.optimiser.problem import Groundwork
from tools.fertilizer.optimiser.terms import Terms
from tools.language.numbers import find_numbers, is_among, measures
from tools.language.words import fold, name_key
from tools.spec import Request

_AFTER_AN_AMOUNT = regex.compile(
    r"\s*(?:kg|kilo\w*)(?:\s*(?:/|per )\s*(?:ha|hectare))?\s+(?:(?:of|aan|zuivere|pure) )?(.{1,40})"
)
_NITROGEN = regex.compile(r"(?:n|stikstof|nitrogen)\b")
_UNIT_NEXT = regex.compile(r"\s*(\p{L}+)")
_RATE_UNITS = frozenset({"kg", "kilo", "kuub", "m", "t", "ton", "l", "liter"})
_OTHER_MEASURES = frozenset(
    {"ha", "hectare", "hectares", "euro", "euros", "dag", "dagen", "day", "days", "week", "weken"}
)


def _plans(request: Request) -> Iterator[tuple[PlanAtHand, dict[str, Any], bool]]:
    """Each plan in the results, what its tool claimed, and whether it is to be accepted."""
    for result in request.results:
        for keep in result.keeps:
            if keep.kind in (desk.PLAN_RECORD, desk.ACCEPTED_RECORD):
                yield PlanAtHand.model_validate(keep.body), result.data, keep.needs_approval


def check_plans(request: Request) -> list[Finding]:
    findings = []
    for plan, claimed, accepting in _plans(request):
        dossier, verdict = plan.dossier, plan.dossier.verdict()
        if not verdict.legal and (claimed["legal"] or dossier.optimised or accepting):
            findings += [
                Finding(
                    code="illegal_plan", subject=one.code, limit=str(one.limit), actual=str(one.actual), about="result"
                )
                for one in verdict.violations[:5]
            ]
        if dossier.optimised:
            terms = Terms(tuple(dossier.strategies), bind(dossier.wishes, dossier.farm)[1])
            found = breaches(Groundwork(dossier.farm), terms, dossier.applications)
            findings += [Finding(code="terms_not_kept", subject=breach, about="result") for breach in found[:5]]
    return findings


def check_on_release(request: Request) -> list[Finding]:
    """A plan is released for the farm as it is now, not as it was when the request was made."""
    return check_plans(request) + [
        Finding(code="farm_changed", subject=plan.id, limit="a plan made or checked since the change", about="result")
        for plan, _, _ in _plans(request)
        if plan.farm_digest != desk.farm_at_hand(request).digest
    ]


def check_amounts(request: Request) -> list[Finding]:
    """ "200 kg KAS" is product and "200 kg N" is nitrogen. Mixing them up is wrong by a factor of four."""
    text, findings = fold(said_so_far(request)), []
    products = (*product_words(), *group_words())
    for one in (one for result in request.results for one in _with_amounts(result.call.arguments)):
        meant = set()
        for number in find_numbers(text, request.language):
            if is_among(one["amount"], {number.value, *number.readings}):
                after = match[1] if (match := _AFTER_AN_AMOUNT.match(text, number.end)) else ""
                is_product = any(f"{name_key(after)} ".startswith(f"{name} ") for name in products)
                meant.add("product" if is_product else "nitrogen" if _NITROGEN.match(after) else "unclear")
        read = {"n": "nitrogen", None: "product"}.get(one.get("nutrient"), "another nutrient")
        if meant and meant.isdisjoint((read, "unclear")) and not (one.get("nutrient") == "cao" and "product" in meant):
            subject, limit = f"{one['amount']:g} kg", f"an amount of {meant.pop()}, as the user wrote"
            findings.append(Finding(code="amount_misread", subject=subject, limit=limit, actual=read, about="result"))
    return findings


def _with_amounts(arguments: dict[str, Any]) -> list[dict[str, Any]]:
    lists = (value for value in arguments.values() if isinstance(value, list))
    return [one for value in lists for one in value if isinstance(one, dict) and one.get("amount")]


def check_officer_rates(request: Request) -> list[Finding]:
    """An officer's own words cannot be verified as a plan, so they may hold no amount of fertilizer."""
    text = fold(request.text)
    return [
        Finding(
            code="unverified_rate",
            limit="no amount in free text: change the plan in the conversation, where it is verified",
            actual=text[number.start : unit.end()],
        )
        for number in find_numbers(text, request.language)
        if (unit := _UNIT_NEXT.match(text, number.end)) and unit[1] in (_RATE_UNITS | measures()) - _OTHER_MEASURES
    ]
