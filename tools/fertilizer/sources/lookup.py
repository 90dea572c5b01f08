"""The fields and the product that someone names. An unclear name is a question that lists the choices."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from state.statements import Phrase, Term
from tools.fertilizer.catalogue import catalogue, product_name
from tools.fertilizer.farm.farm import MOST_PRODUCTS, Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.codes import crops
from tools.fertilizer.names import find_fields, find_group, find_products, in_group
from tools.fertilizer.quantities import field_names
from tools.fertilizer.sources.crop_names import names_crop
from tools.fertilizer.sources.product_names import says_own, standard_product
from tools.fertilizer.sources.report import ask, first_few, said, some_names
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.wishes import Where
from tools.language.words import name_key

_MOST_CHOICES = 12


def select_fields(where: Where, farm: Farm) -> list[Field]:
    """The named fields and those of the named crops, in the farm's order. With neither, all."""
    return select_among(where, farm.fields, farm.year)


def select_among(where: Where, fields: Sequence[Field], year: int) -> list[Field]:
    finder = FieldFinder(fields)
    chosen = {finder.one(name).id for name in where.fields}
    growing = {field.id: main_crop(field, year).crop_code for field in fields} if where.crops else {}
    for name in where.crops:
        if not (found := {field_id for field_id, code in growing.items() if names_crop(name, code)}):
            grown = [crops()[code].term for code in dict.fromkeys(growing.values())]
            raise ask("crop_not_grown", "crop", name=name, crops=_terms(grown), choices=grown[:_MOST_CHOICES])
        chosen |= found
    return [field for field in fields if field.id in chosen or not (where.fields or where.crops)]


class FieldFinder:
    """A table names a field in every row, so the full search sees only the fields that could fit."""

    def __init__(self, fields: Sequence[Field]) -> None:
        self._fields = fields
        self._places: dict[str, set[int]] = defaultdict(set)
        for place, field in enumerate(fields):
            for mark in (*_marks(field.id), *_marks(field.name)):
                self._places[mark].add(place)

    def named(self, name: str) -> list[Field]:
        """Also by id and name together, as in "7 (Huiskavel)"."""
        places = sorted({place for mark in _marks(name) for place in self._places[mark]})
        likely = [self._fields[place] for place in places] if _marks(name) else self._fields
        return find_fields(name, likely) or [
            one for one in likely if name_key(f"{one.id} {one.name}") == name_key(name)
        ]

    def one(self, name: str) -> Field:
        found = self.named(name)
        if len(found) > 1:
            raise ask("field_ambiguous", "field", name=name, fields=field_names(found), choices=_offered(found))
        if not found:
            known = some_names(field.label for field in self._fields)
            raise ask("field_unknown", "field", name=name, fields=known, choices=_offered(self._fields))
        return found[0]


def _offered(fields: Sequence[Field]) -> list[str]:
    """All or none: the first few of a large farm would be an arbitrary choice."""
    return [field.label for field in fields] if len(fields) <= _MOST_CHOICES else []


@lru_cache(maxsize=20_000)
def _marks(name: str) -> frozenset[str]:
    """Its numbers, or its words if it has none. Two names of one field share at least one."""
    words = name_key(name).split()
    return frozenset([word.lstrip("0") for word in words if word[0].isdigit()] or words)


def one_product(name: str, farm: Farm) -> Product:
    """The farm's own first, else the catalogue's."""
    found, standard = find_products(name, farm.products), None
    group = find_group(re.sub(r"(?i)^(?:eigen|own) ", "", name))
    if not found and group:
        found = [one for one in farm.products if in_group(one, group)]
    if not found and not group and (standard := standard_product(name)):
        found = find_products(standard.id, farm.products)
    own = [one for one in found if one.own_manure]
    if len(found) > 1 and len(own) == 1 and (group or says_own(name)):
        return own[0]
    if len(found) > 1:
        raise ask("product_ambiguous", "product", name=name, products=_products(found))
    if product := found[0] if found else standard:
        return product
    if group:
        choices = [one for one in catalogue().values() if in_group(one, group)]
        raise ask("product_ambiguous", "product", name=name, products=_products(choices))
    raise ask("product_unknown", "product", name=name, products=_products(farm.products or list(catalogue().values())))


def with_product(farm: Farm, product: Product) -> Farm:
    """In place of the farm's product of that id, or after the others."""
    products = farm.products_by_id | {product.id: product}
    if len(products) > MOST_PRODUCTS:
        raise ask("too_many_products", "file")
    return farm.model_copy(update={"products": list(products.values())})


def _products(products: Sequence[Product]) -> list[Phrase]:
    return _terms([product_name(one) for one in products])


def _terms(terms: Sequence[Term]) -> list[Phrase]:
    return first_few([said("name", name=term) for term in terms])
