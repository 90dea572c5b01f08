"""Compares what a message names with what a standing wish is about, however each spells it."""

from collections.abc import Sequence

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.conversation.revising import Claim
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


def _product_ids(names: Sequence[str], scene: Scene) -> set[str]:
    return {found for name in names for found in [each.id for each in meant_products([name], scene)] or [name]}


def same_products(one: Sequence[str], other: Sequence[str], scene: Scene) -> bool:
    return _product_ids(one, scene) == _product_ids(other, scene)


def places(where: Arguments, scene: Scene) -> set[object]:
    fields = ([one.id for one in find_fields(name, scene.fields)] or [name] for name in where.get("fields", []))
    return {*(one for found in fields for one in found), *(find_crops(name) or name for name in where.get("crops", []))}


def claim(wish: Arguments, scene: Scene) -> Claim:
    """It goes by names, as no farm is at hand."""
    products = _product_ids(wish.get("products", []), scene)
    return Claim(wish["kind"], places(wish, scene), products, wish.get("nutrient"), bool(wish.get("per_hectare")))
