"""A plan with all that is needed to check it again, revise it, and print it."""

from datetime import date

from pydantic import BaseModel

from state.statements import Phrase
from tools.fertilizer.costs import price_warnings
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.verifier.verdict import Notice, Verdict
from tools.fertilizer.verifier.verify import verify
from tools.fertilizer.wishes import Strategy, Wish


class Dossier(BaseModel):
    """It holds no verdict: whoever shows a plan has it verified anew."""

    farm: Farm
    applications: list[Application]
    # False for an advisor's own plan.
    optimised: bool = False
    # The share by which a solved plan's score is proven to be at most above the best.
    gap: float | None = None
    strategies: list[Strategy] = []
    wishes: list[Wish] = []
    # Whole sentences: the wishes as understood, which limits bind and what strategies cost, and why fields fall short.
    wishes_read_back: list[Phrase] = []
    explanation: list[Phrase] = []
    shortfalls: list[Phrase] = []
    field_shortfalls: dict[str, list[Phrase]] = {}
    # The planner's own, such as a goal that could not be reached.
    warnings: list[Notice] = []

    def verdict(self) -> Verdict:
        return self.with_own_warnings(verify(self.farm, self.applications))

    def with_own_warnings(self, verdict: Verdict) -> Verdict:
        prices = price_warnings(self.farm, self.applications)
        return verdict.model_copy(update={"warnings": [*self.warnings, *prices, *verdict.warnings]})


class Standing(BaseModel):
    """What a printed plan says of itself. Without a version it is a draft."""

    made_on: date
    version: int | None = None
    accepted_by: str = ""
