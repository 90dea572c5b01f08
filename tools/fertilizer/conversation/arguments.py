"""The tools' names, and the arguments that an executor fills in."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from state.statements import Record
from tools.fertilizer.facts import FarmFacts, StatedPass
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.wishes import Strategy, Where, Wish

DESCRIBE_FARM = "describe_farm"
UPDATE_FARM = "update_farm"
NUTRIENT_ADVICE = "nutrient_advice"
LEGAL_NORMS = "legal_norms"
FIND_FERTILIZER = "find_fertilizer"
CHECK_PLAN = "check_plan"
MAKE_PLAN = "make_plan"
SHOW_PLAN = "show_plan"
ACCEPT_PLAN = "accept_plan"

# An advisor expects nitrogen to follow the crop's need. The least-cost yardstick alone would not split it.
DEFAULT_STRATEGIES: list[Strategy] = ["split-nitrogen"]

Month = Literal["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
MONTHS: tuple[Month, ...] = get_args(Month)

NotUnderstood = Annotated[
    list[str],
    Field(description="Each part of the message that asks for something no argument can hold, in the user's words."),
]


class UpdateArguments(FarmFacts):
    not_understood: NotUnderstood = []


class AdviceArguments(Where):
    nutrients: list[Nutrient] = Field(default=[], description="None means all that have advice.")


class NormsArguments(Where):
    periods_of: list[str] = Field(
        default=[], description="Products or groups, to tell when they may be spread instead."
    )


class SearchArguments(Record):
    products: list[str] = Field(default=[], description="Names or groups to look for. None lists the inventory.")
    nutrient: Nutrient | None = Field(default=None, description="Look for products that supply this.")
    low_chloride: bool = False


class CheckArguments(Record):
    """With no applications, the attached plan file is checked, or else the conversation's last plan."""

    applications: list[StatedPass] = Field(default=[], description="The user's own plan, as stated in the message.")
    on_top_of_last_plan: bool = Field(
        default=False, description="True if they change the last plan: each then replaces that product on its fields."
    )
    not_understood: NotUnderstood = []


class PlanArguments(Record):
    """Only what this message changes. Earlier strategies and wishes stay unless they are dropped."""

    strategies: list[Strategy] = []
    drop_strategies: list[Strategy] = []
    wishes: list[Wish] = []
    drop_wishes: list[int] = Field(default=[], description="The numbers of standing wishes that no longer hold.")
    start_over: bool = Field(default=False, description="True drops every earlier strategy and wish.")
    not_understood: NotUnderstood = []


class ShowArguments(Where):
    topic: Literal[
        "applications",
        "costs",
        "savings",
        "products",
        "calendar",
        "nutrients",
        "limits",
        "shortfalls",
        "warnings",
        "download",
        "versions",
    ] = "applications"
    products: list[str] = Field(default=[], description="Names or groups, to narrow `products` or `calendar`.")
    months: list[Month] = Field(default=[], description="To narrow those two as well.")
    nutrients: list[Nutrient] = Field(default=[], description="For `nutrients`. None means n, p2o5 and k2o.")


class AcceptArguments(Record):
    plan: str = Field(default="", description="A plan's id, if the user names one. Otherwise the last plan.")
