"""When and how a product may be spread."""

from datetime import date
from typing import Literal

from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.rows import Row, day_in, matching

_WINTER_RAPESEED = 1922
_CATCH_CROP_DAYS = 56


def _land(field: Field, day: date) -> Literal["grassland", "arable"]:
    return "grassland" if field.is_grassland(day) else "arable"


def period_rules(field: Field, product: Product, day: date) -> list[Row]:
    """The periods for this product, on the land as it is on that day."""
    kind = product.code.spreading_class
    rules = matching("law/spreading_periods", spreading_class=kind, land=_land(field, day), regions=field.soil_region)
    return [rule for rule in rules if _holds(rule["condition"], field, product, day.year)]


def open_periods(field: Field, product: Product, day: date) -> list[tuple[date, date]]:
    rules = period_rules(field, product, day)
    return sorted((day_in(day.year, rule["open_from"]), day_in(day.year, rule["open_to"])) for rule in rules)


def is_open(field: Field, product: Product, day: date) -> bool:
    return any(first <= day <= last for first, last in open_periods(field, product, day))


def method_rules(field: Field, product: Product, day: date) -> list[Row]:
    rules = matching(
        "law/spreading_methods",
        spreading_class=product.code.spreading_class,
        land=_land(field, day),
        regions=field.soil_region,
        crop_standing=bool(field.standing(day)),
    )
    return [rule for rule in rules if _holds(rule["condition"], field, product, day.year)]


def legal_methods(field: Field, product: Product, day: date) -> list[str]:
    allowed = {method for rule in method_rules(field, product, day) for method in rule["methods"].split("|")}
    return [method for method in product.methods if method in allowed or "any" in allowed]


def bans(farm: Farm, product: Product) -> list[str]:
    """The violations that any use of this product is."""
    found = []
    if product.code.kind == "mineral" and farm.organic:
        found.append("organic_mineral")
    if product.code.kind == "mineral" and farm.has_derogation and product.dose("p2o5") > 0:
        found.append("derogation_phosphate")
    return found


def _holds(condition: str, field: Field, product: Product, year: int) -> bool:
    if condition == "autumn_crop":
        return any(
            date(year, 7, 1) <= one.start <= date(year, 9, 15)
            and (
                one.crop_code == _WINTER_RAPESEED
                or (one.crop.catch_crop and (one.last_day - one.start).days >= _CATCH_CROP_DAYS)
            )
            for one in field.cultivations
        )
    return {
        "": True,
        "early_crop_notified": field.early_crop_notified,
        "straw_rich": product.straw_rich,
        "diluted": product.diluted,
        "no_nitrogen": product.n_total == 0,
    }[condition]
