"""What a revision changed: in rates, cost, norms and emissions."""

from state.statements import Phrase, Statement, count, phrase, say
from tools.fertilizer.costs import cost_eur
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.quantities import figure
from tools.fertilizer.telling.farm import MOST_LINES, field_named, listed, norms_in_force
from tools.fertilizer.telling.plan import pass_named
from tools.fertilizer.verifier.verdict import Verdict
from tools.fertilizer.verifier.violations import NORM_UNITS


def tell_changes(before: Dossier, earlier: Verdict, after: Dossier, verdict: Verdict) -> list[Statement]:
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
    return [say("fertilizer.told.differences", "answer", lines=totals), *_rates(before, after)]


def _difference(what: Phrase, old: float, new: float, unit: str, label: str, decimals: int) -> Phrase:
    was, now = figure(old, unit, f"{label} before", decimals), figure(new, unit, f"{label} now", decimals)
    change = figure(now.value - was.value, unit, f"change in {label}", decimals, signed=True)
    return phrase("fertilizer.told.difference", what=what, was=was, now=now, change=change)


def _rates(before: Dossier, after: Dossier) -> list[Statement]:
    old, new, lines = set(before.applications), set(after.applications), []
    for field in after.farm.fields:
        gone = [pass_named(before.farm, one) for one in before.applications if one.field == field.id and one not in new]
        come = [pass_named(after.farm, one) for one in after.applications if one.field == field.id and one not in old]
        if gone or come:
            parts = [
                phrase(f"fertilizer.told.{key}", passes=one) for key, one in (("gone", gone), ("come", come)) if one
            ]
            lines.append(phrase("fertilizer.told.field_change", field=field_named(after.farm, field), parts=parts))
    if not lines:
        return [say("fertilizer.told.no_change", "answer")]
    same = say(
        "fertilizer.told.same_fields", "answer", fields=count(len(after.farm.fields) - len(lines), "unchanged fields")
    )
    return [listed("fertilizer.told.changes", lines[:MOST_LINES], len(lines)), same]
