"""The verdict: what is broken, the key figures, and a bar for each norm."""

import math

from pydantic import BaseModel, Field

from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.notices import with_source
from tools.fertilizer.verifier.verdict import Norm
from tools.fertilizer.verifier.violations import NORM_UNITS


class Bar(BaseModel):
    """Percentages of the bar's width: how far it is filled, and where the norm or the advice stands."""

    filled_percent: float
    mark_percent: float


class NormUse(BaseModel):
    norm: Norm
    name: str
    used_kg: int
    allowed_kg: int
    exceeded: bool
    used: str
    allowed: str
    difference: str = Field(description="The room that is left, or the excess.")
    share: str
    bar: Bar


class KeyFigures(BaseModel):
    cost_eur: float
    cost: str
    indicative_prices: bool
    gap: str | None = Field(description="Proven, and rounded up. Null for a plan that was not solved.")
    area: str
    fields: int
    surplus: str
    surplus_target: str
    organic_matter: str


class ShownVerdict(BaseModel):
    legal: bool
    violations: list[str]
    provisional: str | None = Field(description="The warning that the year's rules are not settled.")
    synthetic: bool
    figures: KeyFigures
    norms: list[NormUse]


def bar(value: float, mark: float) -> Bar:
    whole = max(value, mark) or 1
    return Bar(filled_percent=round(100 * max(value, 0) / whole, 2), mark_percent=round(100 * mark / whole, 2))


def shown_verdict(contents: Contents, words: Words) -> ShownVerdict:
    verdict = contents.verdict
    return ShownVerdict(
        legal=verdict.legal,
        violations=[capital(words.said(with_source(contents.farm, one))) for one in verdict.violations],
        provisional=next((words.said(one.said) for one in verdict.warnings if one.code == "provisional_year"), None),
        synthetic=contents.farm.synthetic,
        figures=_key_figures(contents, words),
        norms=[
            _use(norm, verdict.farm.filling_kg[norm], verdict.farm.norms_kg[norm], words) for norm in contents.norms
        ],
    )


def _key_figures(contents: Contents, words: Words) -> KeyFigures:
    totals, gap = contents.verdict.farm, contents.dossier.gap
    farmed = list(filter(contents.is_farmed, contents.farm.fields))
    return KeyFigures(
        cost_eur=round(contents.cost_eur, 2),
        cost=words.euros(contents.cost_eur),
        indicative_prices=contents.has_indicative_prices,
        gap=None if gap is None else words.number(math.ceil(round(10_000 * gap, 4)) / 100, 2, "%"),
        area=words.number(area_ha(farmed), 2, "ha"),
        fields=len(farmed),
        surplus=words.number(totals.n_balance_kg_ha.surplus, unit="kg N/ha"),
        surplus_target=words.number(totals.n_balance_kg_ha.target),
        organic_matter=words.number(totals.om_balance_kg_ha, unit="kg/ha", signed=True),
    )


def _use(norm: Norm, used_kg: int, allowed_kg: int, words: Words) -> NormUse:
    return NormUse(
        norm=norm,
        name=capital(words.name_of("norm", norm)),
        used_kg=used_kg,
        allowed_kg=allowed_kg,
        exceeded=used_kg > allowed_kg,
        used=words.number(used_kg),
        allowed=words.number(allowed_kg, unit=NORM_UNITS[norm]),
        difference=words.number(abs(allowed_kg - used_kg), unit="kg"),
        share=words.number(100 * used_kg / allowed_kg, 1, "%") if allowed_kg else "",
        bar=bar(used_kg, allowed_kg),
    )
