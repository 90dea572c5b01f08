"""A synthetic reader's statements for each variant: the example values that WhatsApp's reviewers see."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product

from state.statements import Statement, Term
from tools.campaign.advisory.statements import gist_of, officer_statement, statements_for, variant_for
from tools.irrigation.records import Action, Advice, Place, Plot

_DAY = date(2026, 12, 15)
_AGE_DAYS = 65
_ACTIONS: tuple[Action, ...] = ("irrigate", "wait_for_rain", "hold", "not_needed")


def advice_examples(gist: str | None = None) -> dict[str, list[Statement]]:
    """By variant: those of one gist, or all."""
    found: dict[str, list[Statement]] = {}
    for plot, advice in _cases():
        if gist in (None, gist_of(advice)):
            found.setdefault(variant_for(plot, advice), statements_for(plot, advice))
    return found


def officer_example(text: str) -> list[Statement]:
    return [officer_statement(_plot("wheat"), text, "officer-a")]


def offer_examples() -> dict[str, list[Statement]]:
    from tools.campaign.advisory.offers import Offer
    from tools.labels.rows import OfferRow
    from tools.labels.selling import Sale

    urea = OfferRow(product="urea", crop="wheat", stage="tillering", dose_per_ha=65, unit="kg", price=6)
    spray = urea.model_copy(update={"product": "propiconazole 25% EC", "dose_per_ha": 0.5, "unit": "l", "price": 900})
    offers = (
        Offer(Sale(urea, "urea", "wheat"), None),
        Offer(Sale(spray, "propiconazole", "wheat", "rust", 30), Term(by_language={"en": "rust"})),
    )
    return {one.variant: one.statements(_plot("wheat")) for one in offers}


def _plot(crop: str) -> Plot:
    return Plot(crop=crop, sown_on=_DAY - timedelta(_AGE_DAYS), soil="loam", method="flood", place=Place())


def _cases() -> Iterator[tuple[Plot, Advice]]:
    for action, crop, stage in product(_ACTIONS, ("wheat", "rice"), ("", "flowering")):
        advice = Advice(action=action, day=_DAY, days_after_sowing=_AGE_DAYS, act_on=_DAY + timedelta(3), stage=stage)
        if action == "irrigate":
            advice.act_on, advice.depth_mm, advice.pump_hours = _DAY, 50, 5.5
        elif action == "wait_for_rain":
            advice.rain_mm, advice.rain_by = 25, _DAY + timedelta(2)
        yield _plot("chickpea" if action == "hold" else crop), advice
