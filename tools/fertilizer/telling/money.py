"""What a plan costs, and how it could cost less."""

from collections import defaultdict
from collections.abc import Sequence

from state.statements import Phrase, Statement, phrase, say, stated
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.costs import cost_eur, price_warnings, uses
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.farm.field import Field
from tools.fertilizer.quantities import field_names, figure, short_figure
from tools.fertilizer.telling.farm import MOST_LINES, field_named, listed

# A comparison is good to about this share, so a smaller saving is no reason to say yes.
_NOTABLE_SHARE = 0.01


def tell_costs(dossier: Dossier, fields: Sequence[Field]) -> list[Statement]:
    """Of those fields, or without any of the farm."""
    farm, chosen, by_field = dossier.farm, fields or dossier.farm.fields, defaultdict(list)
    for one in dossier.applications:
        by_field[one.field].append(one)
    planned = [one for field in chosen for one in by_field[field.id]]
    total_eur, area_ha = cost_eur(farm, planned), sum(field.area_ha for field in chosen)
    opening = say(
        "fertilizer.money.per_hectare",
        "answer",
        where=field_names(fields) if fields else phrase("fertilizer.money.whole_farm"),
        per_hectare=figure(total_eur / area_ha, "EUR/ha", "cost per hectare"),
        cost=figure(total_eur, "EUR", "cost"),
        area=short_figure(area_ha, "ha", "area", 2),
    )
    if not planned:
        return [opening]
    products = [
        phrase(
            "fertilizer.money.product",
            product=product_name(use.product),
            price=figure(use.product_eur, "EUR", f"cost of {use.product.id}"),
            spreading=figure(use.spreading_eur, "EUR", f"cost of spreading {use.product.id}"),
        )
        for use in sorted(uses(farm, planned), key=lambda use: -use.product_eur - use.spreading_eur)
    ]
    costs = [(field, cost_eur(farm, by_field[field.id])) for field in chosen if by_field[field.id]]
    lines = [
        phrase(
            "fertilizer.money.field",
            field=field_named(farm, field),
            per_hectare=figure(euros / field.area_ha, "EUR/ha", f"cost per hectare of {field.id}"),
            cost=figure(euros, "EUR", f"cost of {field.id}"),
        )
        for field, euros in sorted(costs, key=lambda pair: -pair[1] / pair[0].area_ha)[:MOST_LINES]
    ]
    return [
        opening,
        *[listed("fertilizer.money.fields", lines, len(costs))] * (len(chosen) > 1),
        listed("fertilizer.money.products", products[:MOST_LINES], len(products)),
        *(stated(one.said, "warning") for one in price_warnings(farm, planned)),
    ]


def tell_savings(dossier: Dossier) -> list[Statement]:
    """From the comparisons that were made with the plan: nothing is solved again."""
    cost = figure(cost_eur(dossier.farm, dossier.applications), "EUR", "cost")
    prices = [stated(one.said, "warning") for one in price_warnings(dossier.farm, dossier.applications)]
    if not dossier.optimised:
        return [say("fertilizer.money.not_solved", "answer", cost=cost), *prices]
    compared = [one for one in dossier.explanation if one.key == "fertilizer.plan.costs"]
    dearer = [one for one in compared if one.facts["money"].value > 0]
    ways = [_saving(one) for one in dearer]
    untried = [phrase("fertilizer.money.wishes")] * bool(dossier.wishes)
    if not any(one.code.kind == "manure" for one in dossier.farm.products):
        untried.append(phrase("fertilizer.money.no_manure"))
    untried += [one for one in dossier.explanation if one.key == "fertilizer.plan.not_compared"]
    untried += [one.said for one in dossier.warnings if one.code == "time_limit"]
    saves = any(one.facts["money"].value >= _NOTABLE_SHARE * abs(cost.value) for one in dearer)
    answer = "yes" if saves else "perhaps" if untried else "hardly"
    ways += [*untried, phrase("fertilizer.money.budget")]
    return [say(f"fertilizer.money.{answer}", "answer", cost=cost, ways=ways), *prices]


def _saving(compared: Phrase) -> Phrase:
    saved = compared.facts["money"].model_copy(update={"signed": False})
    return phrase("fertilizer.money.saving", what=compared.phrases["what"], saved=saved)
