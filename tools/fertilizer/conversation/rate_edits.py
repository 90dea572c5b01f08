"""Rates that a user types over those of a plan."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from state.errors import InputRefused
from state.statements import Slot, count, phrase
from tools.fertilizer.catalogue import handling
from tools.fertilizer.conversation.amending import amend
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.facts import StatedPass
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.sources.amounts import UNITS
from tools.fertilizer.verifier.verdict import Wording
from tools.language.numbers import find_numbers
from tools.spec import CannotAnswer

_LARGEST_RATE = 100_000
_DIGITS = re.compile(r"[0-9]*(?:[.,][0-9]+){0,2}")


@dataclass(frozen=True)
class EditedPlan:
    """`dossier` is what check_plan makes of `passes`. An application in `changed` with no amount is taken out."""

    dossier: Dossier
    changed: list[Application]
    passes: list[StatedPass]


def edit_rates(plan: Dossier, farm: Farm, typed: Mapping[int, str], language: str, word: Wording) -> EditedPlan:
    """`typed` holds rates in the products' own units, by the application's place in the plan, from 1."""

    def refused(key: str, **slots: Slot) -> InputRefused:
        return InputRefused(word(phrase(f"fertilizer.form.{key}", **slots)))

    wanted = list(plan.applications)
    for number, text in typed.items():
        if not 1 <= number <= len(wanted):
            raise InputRefused(f"The plan has no application {number}.")
        found = find_numbers(text.strip(), language) if _DIGITS.fullmatch(text.strip()) else []
        if len(found) != 1 or found[0].value > _LARGEST_RATE:
            field = plan.farm.fields_by_id[wanted[number - 1].field]
            raise refused("no_rate", typed=text, field=field.label, most=count(_LARGEST_RATE, "largest rate"))
        kg_ha = found[0].value * handling(plan.farm.products_by_id[wanted[number - 1].product]).kg_per_unit
        wanted[number - 1] = wanted[number - 1].model_copy(update={"amount_kg_ha": round(kg_ha, 6)})
    if not (changed := [new for new, old in zip(wanted, plan.applications, strict=True) if new != old]):
        raise refused("same_rates")
    # A stated pass replaces one of its product and day, so all that share those are stated again.
    touched = {(one.field, one.product, one.date) for one in changed}
    passes = [_stated(one, plan.farm) for one in wanted if (one.field, one.product, one.date) in touched]
    try:
        farm, planned, _ = amend(plan, passes, farm)
    except CannotAnswer as stop:
        raise InputRefused(" ".join(map(word, stop.statements))) from None
    if farm.applied != plan.farm.applied or _spread(planned) != _spread(wanted):
        raise refused("not_editable")
    terms = plan.model_dump(include={"strategies", "wishes", "wishes_read_back"})
    return EditedPlan(Dossier(farm=farm, applications=planned, **terms), changed, passes)


def _stated(one: Application, farm: Farm) -> StatedPass:
    spread = handling(farm.products_by_id[one.product])
    return StatedPass(
        fields=[one.field],
        product=one.product,
        amount=round(one.amount_kg_ha / spread.kg_per_unit, 9),
        unit=UNITS[spread.unit.removesuffix("/ha")],
        date=f"{one.date:%m-%d}",
        method=one.method,
    )


def _spread(applications: Sequence[Application]) -> Counter[tuple[object, ...]]:
    return Counter(
        (one.field, one.product, one.date, one.method, round(one.amount_kg_ha, 3))
        for one in applications
        if one.amount_kg_ha
    )
