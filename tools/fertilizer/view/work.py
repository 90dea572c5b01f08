"""The work that a plan asks for: its calendar, and the products to have in."""

import math
from calendar import monthcalendar
from itertools import groupby

from babel.dates import format_date, get_day_names
from pydantic import BaseModel, Field

from tools.fertilizer.documents.contents import Contents, SpreadingJob, area_ha
from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.quantities import quantity, rate


class RateOnFields(BaseModel):
    rate: str
    fields: list[str]


class ShownJob(BaseModel):
    """One product, on one day, by one method."""

    day_of_month: int
    day: str
    product: str
    method: str
    area: str
    total: str
    rates: list[RateOnFields]


class Month(BaseModel):
    name: str
    weekdays: list[str]
    weeks: list[list[int]] = Field(description="From Monday. A day of another month is 0.")
    jobs: list[ShownJob]


class ShownProduct(BaseModel):
    name: str
    applied: str
    planned: str
    stock: str
    to_buy: str
    cost: str
    indicative_price: bool


class Purchases(BaseModel):
    products: list[ShownProduct]
    spreading_cost: str
    notes: list[str]


def calendar(contents: Contents, words: Words) -> list[Month]:
    """The months in which something is still to be spread."""
    locale = words("language")
    weekdays = get_day_names("short", locale=locale)
    return [
        Month(
            name=capital(format_date(first, "LLLL y", locale)),
            weekdays=[weekdays[day] for day in range(7)],
            weeks=monthcalendar(first.year, first.month),
            jobs=[_job(one, words) for one in jobs],
        )
        for first, jobs in groupby(contents.jobs(), key=lambda one: one.day.replace(day=1))
    ]


def _job(job: SpreadingJob, words: Words) -> ShownJob:
    return ShownJob(
        day_of_month=job.day.day,
        day=words.day(job.day),
        product=words.product(job.product),
        method=words.value(methods()[job.method].term),
        area=words.number(area_ha(one.field for one in job.passes), 2, "ha"),
        total=words.value(quantity(job.product, math.fsum(one.kg for one in job.passes), "")),
        rates=[
            RateOnFields(
                rate=words.value(rate(job.product, alike[0].application.amount_kg_ha, "")),
                fields=[one.field.id for one in alike],
            )
            for alike in job.by_rate()
        ],
    )


def purchases(contents: Contents, words: Words) -> Purchases:
    products = []
    for one in contents.products:
        kg = {"applied": one.applied_kg, "planned": one.planned_kg, "stock": one.product.stock_kg}
        kg["to_buy"] = one.to_buy_kg
        products.append(
            ShownProduct(
                name=words.product(one.product),
                **{key: words.value(quantity(one.product, value, "")) if value else "–" for key, value in kg.items()},
                cost=words.euros(one.product_eur) if one.planned_kg else "–",
                indicative_price=one.indicative_price and bool(one.planned_kg),
            )
        )
    return Purchases(
        products=products,
        spreading_cost=words.euros(math.fsum(one.spreading_eur for one in contents.products)),
        notes=[words("products.note"), *[words("indicative_price.note")] * contents.has_indicative_prices],
    )
