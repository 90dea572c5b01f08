"""Carries a plan over to the farm as it is now: with a user's own changes, and less what has been carried out."""

from collections.abc import Sequence
from datetime import date

from state.statements import Statement, phrase, say
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.facts import StatedPass
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.figures.rows import day_in
from tools.fertilizer.optimiser.binding import bind
from tools.fertilizer.sources.stated import applications_from, one_product, select_fields
from tools.fertilizer.telling.farm import field_named
from tools.fertilizer.telling.plan import pass_named
from tools.fertilizer.wishes import Wish
from tools.spec import CannotAnswer

# Assumed: a pass this near to a planned one of the same product is that pass, moved.
_SAME_PASS_DAYS = 21


def amend(before: Dossier, passes: Sequence[StatedPass], farm: Farm) -> tuple[Farm, list[Application], list[Statement]]:
    """A pass with a date replaces the planned one near it. Without a date it replaces all of that product."""
    added = [one for one in before.farm.products if one.id not in farm.products_by_id]
    farm = farm.model_copy(update={"products": [*farm.products, *added]})
    kept, lines = [one for one in before.applications if one.field in farm.fields_by_id], []
    for done in _newly_applied(before, farm):
        for planned in _nearest(kept, done.field, done.product, done.date):
            kept.remove(planned)
            field = field_named(farm, farm.fields_by_id[planned.field])
            lines.append(phrase("fertilizer.told.field_passes", field=field, passes=pass_named(farm, planned)))
    dated = []
    for one in passes:
        product, replaced = one_product(one.product, farm).id, []
        for field_id in (field.id for field in select_fields(one, farm)):
            every = [old for old in kept if (old.field, old.product) == (field_id, product)]
            replaced += _nearest(every, field_id, product, day_in(farm.year, one.date)) if one.date else every
        kept = [old for old in kept if old not in replaced]
        dated.append(
            one.model_copy(update={"date": one.date or min((f"{old.date:%m-%d}" for old in replaced), default="")})
        )
    farm, new, notes = applications_from([one for one in dated if one.amount], farm)
    notes += [say("fertilizer.talk.carried_out", "warning", lines=lines)] if lines else []
    return farm, sorted([*kept, *new], key=lambda one: (one.field, one.date)), notes


def with_use_counted(last: Dossier, farm: Farm) -> Dossier:
    """What has been spread since a wish to use up an amount comes off that amount."""
    spread, fields = _newly_applied(last, farm), farm.fields_by_id

    def rest(wish: Wish) -> Wish:
        if not (spread and wish.kind == "use_first" and wish.amount and not wish.per_hectare):
            return wish
        try:
            _, [bound] = bind([wish], farm)
        except CannotAnswer:
            return wish
        own = (one for one in spread if one.field in bound.fields)
        used = sum(one.amount_kg_ha * fields[one.field].area_ha * bound.products.get(one.product, 0) for one in own)
        return wish.model_copy(update={"amount": round(max(wish.amount - used, 0), 1)})

    return last.model_copy(update={"wishes": list(map(rest, last.wishes))})


def _newly_applied(before: Dossier, farm: Farm) -> list[Application]:
    return [one for one in farm.applied if one not in before.farm.applied]


def _nearest(planned: Sequence[Application], field: str, product: str, day: date) -> list[Application]:
    near = [
        one
        for one in planned
        if (one.field, one.product) == (field, product) and abs((one.date - day).days) <= _SAME_PASS_DAYS
    ]
    return sorted(near, key=lambda one: abs(one.date - day))[:1]
