"""Compares what a message names with what a standing wish is about, however each spells it."""

from collections.abc import Sequence

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.farm.product import Product
from tools.fertilizer.names import find_crops, find_fields, find_products
from tools.fertilizer.parser.clause import Arguments
from tools.fertilizer.parser.scene import Scene


def meant_products(names: Sequence[str], scene: Scene) -> list[Product]:
    """The farm's own, or else the catalogue's."""
    return [
        product
        for name in names
        for product in find_products(name, scene.products) or find_products(name, catalogue().values())
    ]


def same_products(one: Sequence[str], other: Sequence[str], scene: Scene) -> bool:
    def ids(names: Sequence[str]) -> set[str]:
        return {found for name in names for found in [each.id for each in meant_products([name], scene)] or [name]}

    return ids(one) == ids(other)


def places(where: Arguments, scene: Scene) -> set[object]:
    fields = ([one.id for one in find_fields(name, scene.fields)] or [name] for name in where.get("fields", []))
    return {*(one for found in fields for one in found), *(find_crops(name) or name for name in where.get("crops", []))}


def is_same_wish(one: Arguments, other: Arguments, scene: Scene) -> bool:
    """Whether the one would take the other's place."""
    return (
        (one["kind"], one.get("nutrient")) == (other["kind"], other.get("nutrient"))
        and same_products(one.get("products", []), other.get("products", []), scene)
        and places(one, scene) == places(other, scene)
    )
