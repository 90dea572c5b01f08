"""Compares what a message names with what a standing wish is about, however each spells it."""

from collections.abc import Sequence

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.farm.product import Product
from tools.fertilizer.names import find_crops, find_fields, find_products
from tools.fertilizer.parser.clause import Arguments
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.wishes import AMOUNT_KINDS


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


def replaces(new: Arguments, old: Arguments, scene: Scene) -> bool:
    """Whether planning would let the new wish take the old one's place. It goes by names, as no farm is at hand."""
    same_subject = same_products(new.get("products", []), old.get("products", []), scene)
    if not same_subject or (new.get("nutrient"), places(new, scene)) != (old.get("nutrient"), places(old, scene)):
        return False
    kinds = {new["kind"], old["kind"]}
    if "avoid" in kinds and kinds <= {"avoid", "use_first", "prefer", *AMOUNT_KINDS}:
        return True
    alike = len(kinds) == 1 or ("exactly" in kinds and kinds <= set(AMOUNT_KINDS))
    return alike and bool(new.get("per_hectare")) == bool(old.get("per_hectare"))
