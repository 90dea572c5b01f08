"""Strategies, and wishes as typed constraints. Names stay as the user gave them until a farm is at hand."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from state.statements import Record
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.figures.rows import day_in

Strategy = Literal[
    "organic", "fill-manure-space", "reduce-ammonia", "nitrogen-balance", "rotation", "no-renure", "split-nitrogen"
]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
Unit = Literal["kg", "t", "m3", "l"]
WishKind = Literal[
    "avoid",
    "only_these_products",
    "only_on_these_fields",
    "not_before",
    "not_after",
    "use_first",
    "at_most",
    "at_least",
    "exactly",
    "prefer",
    "method",
    "budget",
]
AMOUNT_KINDS: tuple[WishKind, ...] = ("at_most", "at_least", "exactly")


def _require_month_day(text: str) -> str:
    try:
        if text and (len(text) != 5 or not day_in(2025, text)):
            raise ValueError
    except ValueError:
        raise ValueError("give a day of the year as MM-DD") from None
    return text


MonthDay = Annotated[str, AfterValidator(_require_month_day)]


class Where(Record):
    fields: list[str] = Field(default=[], description='Ids or names as the user gave them, such as "7" or "Huiskavel".')
    crops: list[str] = Field(default=[], description="Main crops, by name. With no field and no crop: the whole farm.")


class Wish(Where):
    """One constraint on the plan."""

    kind: WishKind
    products: list[str] = Field(
        default=[],
        description="Products by id or name, or the groups slurry, solid_manure, compost, manure, mineral, renure and "
        "lime. None means every product.",
    )
    amount: float | None = Field(default=None, ge=0, le=1e9, description="For a budget, euros.")
    unit: Unit | None = Field(default=None, description="Kuub is m3, and ton is t. Leave it out for a budget.")
    per_hectare: bool = Field(default=False, description="False for a total over the fields that the wish is about.")
    nutrient: Nutrient | None = Field(
        default=None, description='Only if the amount is of a nutrient ("120 kg N"). "200 kg KAS" is of the product.'
    )
    date: MonthDay = Field(default="", description="MM-DD, for not_before and not_after. That day itself is allowed.")
    method: str = Field(default="", description="For a method wish: the method, by id or name.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        takes_amount = self.kind in (*AMOUNT_KINDS, "use_first", "budget")
        needs_products = self.kind in ("only_these_products", "only_on_these_fields", "use_first", "prefer")
        faults = {
            "needs a date": self.kind in ("not_before", "not_after") and not self.date,
            "takes no date: add a not_before or not_after wish": self.date and not self.kind.startswith("not_"),
            "needs a method": self.kind == "method" and not self.method,
            "takes no method: add a method wish": self.method and self.kind != "method",
            "needs an amount": self.kind in (*AMOUNT_KINDS, "budget") and self.amount is None,
            "takes no amount": self.amount is not None and not takes_amount,
            "needs the amount's unit": self.amount is not None and self.kind != "budget" and not self.unit,
            "needs products": needs_products and not self.products,
            "needs products or a nutrient": self.kind in AMOUNT_KINDS and not (self.products or self.nutrient),
            "takes no nutrient": self.nutrient and self.kind not in (*AMOUNT_KINDS, "avoid"),
            "counts a nutrient in kg": self.nutrient and self.unit not in (None, "kg"),
            "needs fields or crops": self.kind in ("only_on_these_fields", "prefer")
            and not (self.fields or self.crops),
        }
        if fault := next((fault for fault, holds in faults.items() if holds), None):
            raise ValueError(f"a wish of kind {self.kind} {fault}")
        return self
