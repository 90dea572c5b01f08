"""A whole farm in one year."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Self

import pydantic
from pydantic import model_validator

from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Application, Product
from tools.fertilizer.farm.values import Amount, Flag, Part, RuleYear
from tools.fertilizer.figures.codes import Year, years

MOST_FIELDS = 3000
MOST_PRODUCTS = 100


class Farm(Part):
    name: str = ""
    kvk_number: str = ""
    year: RuleYear
    grazing: Flag = False
    organic: Flag = False
    derogation: Flag = False
    pasture_manure_n_kg: Amount | None = None
    pasture_manure_p2o5_kg: Amount | None = None
    fields: Annotated[list[Field], pydantic.Field(min_length=1, max_length=MOST_FIELDS)]
    products: Annotated[list[Product], pydantic.Field(max_length=MOST_PRODUCTS)] = []
    # What has been spread this year. It counts in every total, beside whatever is planned.
    applied: list[Application] = []
    synthetic: Flag = False

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for what, parts in (("field", self.fields), ("product", self.products)):
            for repeated, times in Counter(part.id for part in parts).items():
                if times > 1:
                    raise ValueError(f"the {what} id {repeated!r} is used {times} times")
        self.require_known(self.applied, "applied")
        return self

    @property
    def rules(self) -> Year:
        return years()[self.year]

    @property
    def has_derogation(self) -> bool:
        return self.derogation and self.rules.derogation

    @property
    def fields_by_id(self) -> dict[str, Field]:
        return {field.id: field for field in self.fields}

    @property
    def products_by_id(self) -> dict[str, Product]:
        return {product.id: product for product in self.products}

    def require_known(self, applications: Sequence[Application], where: str) -> None:
        fields, products = self.fields_by_id, self.products_by_id
        for index, one in enumerate(applications):
            if one.field not in fields:
                raise ValueError(f"{where}[{index}]: unknown field {one.field!r}")
            if one.product not in products:
                raise ValueError(f"{where}[{index}]: unknown product {one.product!r}: the farm does not list it")
            if one.date.year != self.year:
                raise ValueError(f"{where}[{index}]: the date {one.date} lies outside the farm's year {self.year}")
