"""A whole plan, verified anew."""

from pydantic import BaseModel, Field

from tools.fertilizer.conversation.desk import PlanAtHand
from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.field_details import advice_legend
from tools.fertilizer.documents.reservations import Sourced, not_checked, warnings_by_topic
from tools.fertilizer.documents.words import Words, shortened
from tools.fertilizer.dossier import Dossier, Standing
from tools.fertilizer.verifier.verdict import Wording
from tools.fertilizer.view.changes import Changes, changes, wishes
from tools.fertilizer.view.field_map import FieldMap, field_map
from tools.fertilizer.view.fields import FarmNutrient, ShownField, farm_nutrients, shown_fields
from tools.fertilizer.view.verdict import ShownVerdict, shown_verdict
from tools.fertilizer.view.work import Month, Purchases, calendar, purchases
from tools.fertilizer.wishes import STRATEGIES, Strategy


class StandingWish(BaseModel):
    number: int
    text: str


class Reservations(BaseModel):
    about_the_files: list[str]
    warnings: dict[str, list[Sourced]] = Field(description="By topic: law, data and farming.")
    not_checked: list[str]


class PlanView(BaseModel):
    """Figures in text are rounded and written as in the PDF. The plan's JSON file has them as numbers."""

    language: str
    farm_name: str
    year: int
    optimised: bool = Field(description="False for a plan that the user gave or edited.")
    verdict: ShownVerdict
    strategies: dict[Strategy, bool]
    wishes: list[StandingWish]
    not_understood: list[str] = Field(description="Of the message that led to this plan.")
    changes: Changes | None
    map: FieldMap | None
    fields: list[ShownField]
    calendar: list[Month]
    nutrients: list[FarmNutrient]
    advice_note: str
    purchases: Purchases
    explanation: list[str]
    shortfalls: list[str]
    reservations: Reservations


def plan_view(plan: PlanAtHand, standing: Standing, before: Dossier | None, word: Wording) -> PlanView:
    dossier, words = plan.dossier, Words(word)
    contents = Contents(dossier, standing)
    fields = shown_fields(contents, words)
    return PlanView(
        language=words("language"),
        farm_name=shortened(dossier.farm.name),
        year=dossier.farm.year,
        optimised=dossier.optimised,
        verdict=shown_verdict(contents, words),
        strategies={one: one in dossier.strategies for one in STRATEGIES},
        wishes=[StandingWish(number=number, text=text) for number, text in enumerate(wishes(dossier, words), 1)],
        not_understood=list(map(word, plan.unread)),
        changes=changes(before, before.verdict(), contents, words) if before else None,
        map=field_map(contents, words),
        fields=fields,
        calendar=calendar(contents, words),
        nutrients=farm_nutrients(contents, fields, words),
        advice_note=advice_legend(words),
        purchases=purchases(contents, words),
        explanation=list(map(word, dossier.explanation)),
        shortfalls=list(map(word, dossier.shortfalls)),
        reservations=Reservations(
            about_the_files=list(map(word, plan.about_the_files)),
            warnings=warnings_by_topic(dossier.farm, contents.verdict.warnings, words),
            not_checked=not_checked(contents.verdict, words),
        ),
    )
