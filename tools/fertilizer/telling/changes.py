"""What a revision changed: in rates, cost, norms and emissions."""

from collections import defaultdict
from typing import NamedTuple

from state.statements import Fact, Phrase, Statement, count, phrase, say
from tools.fertilizer.costs import cost_eur
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Application
from tools.fertilizer.quantities import figure
from tools.fertilizer.telling.farm import MOST_LINES, field_named, listed, norms_in_force
from tools.fertilizer.telling.plan import pass_named
from tools.fertilizer.verifier.verdict import Verdict
from tools.fertilizer.verifier.violations import NORM_UNITS


class Difference(NamedTuple):
    what: Phrase
    was: Fact
    now: Fact
    change: Fact


class FieldChange(NamedTuple):
    field: Field
    gone: list[Application]
    come: list[Application]


def tell_changes(before: Dossier, earlier: Verdict, after: Dossier, verdict: Verdict) -> list[Statement]:
    found = differences(before, earlier, after, verdict)
    totals = [phrase("fertilizer.told.difference", **one._asdict()) for one in found if one.change.value]
    return [*[say("fertilizer.told.differences", "answer", lines=totals)] * bool(totals), *_rates(before, after)]


def differences(before: Dossier, earlier: Verdict, after: Dossier, verdict: Verdict) -> list[Difference]:
    costs = cost_eur(before.farm, before.applications), cost_eur(after.farm, after.applications)
    totals = [_difference(phrase("fertilizer.told.cost"), *costs, "EUR", "cost", 0)]
    totals += [
        _difference(
            phrase(f"fertilizer.norm.{norm}"),
            earlier.farm.filling_kg[norm],
            verdict.farm.filling_kg[norm],
            NORM_UNITS[norm],
            f"{norm} filling",
            0,
        )
        for norm in norms_in_force(verdict)
    ]
    for term in ("ammonia", "nitrate", "surplus"):
        values = (getattr(one.farm.n_balance_kg_ha, term) for one in (earlier, verdict))
        totals.append(_difference(phrase(f"fertilizer.told.{term}"), next(values), next(values), "kg N/ha", term, 1))
    return totals


def _difference(what: Phrase, old: float, new: float, unit: str, label: str, decimals: int) -> Difference:
    was, now = figure(old, unit, f"{label} before", decimals), figure(new, unit, f"{label} now", decimals)
    return Difference(what, was, now, figure(now.value - was.value, unit, f"change in {label}", decimals, signed=True))


def field_changes(before: Dossier, after: Dossier) -> list[FieldChange]:
    gone, come = _only_in(before, after), _only_in(after, before)
    return [FieldChange(one, gone[one.id], come[one.id]) for one in after.farm.fields if gone[one.id] or come[one.id]]


def _only_in(plan: Dossier, other: Dossier) -> defaultdict[str, list[Application]]:
    shared, by_field = set(other.applications), defaultdict(list)
    for one in plan.applications:
        if one not in shared:
            by_field[one.field].append(one)
    return by_field


def _rates(before: Dossier, after: Dossier) -> list[Statement]:
    lines = []
    for field, gone, come in field_changes(before, after):
        parts = [
            phrase(f"fertilizer.told.{key}", passes=[pass_named(plan.farm, one) for one in passes])
            for key, plan, passes in (("gone", before, gone), ("come", after, come))
            if passes
        ]
        lines.append(phrase("fertilizer.told.field_change", field=field_named(after.farm, field), parts=parts))
    if not lines:
        return [say("fertilizer.told.no_change", "answer")]
    same = say(
        "fertilizer.told.same_fields", "answer", fields=count(len(after.farm.fields) - len(lines), "unchanged fields")
    )
    return [listed("fertilizer.told.changes", lines[:MOST_LINES], len(lines)), same]
