"""Finds fertilizers: in the farm's inventory first, then in the catalogue."""

import math
from collections.abc import Sequence
from contextlib import suppress

from state.statements import Phrase, phrase, say
from state.untrusted import clean_name
from tools.fertilizer.catalogue import catalogue, handling, product_name
from tools.fertilizer.conversation import desk
from tools.fertilizer.conversation.arguments import SearchArguments
from tools.fertilizer.costs import stock_left_kg
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Product
from tools.fertilizer.farm.values import NUTRIENTS, Nutrient
from tools.fertilizer.names import find_products
from tools.fertilizer.quantities import nutrient_name, quantity, short_figure
from tools.fertilizer.telling.farm import MOST_LINES, listed
from tools.fertilizer.verifier.warnings import MOST_CHLORIDE_G_KG
from tools.spec import CannotAnswer, Request, ToolOutput

_MOST_FROM_CATALOGUE = 8
_NOTABLE_KG_T = 0.5


def find_fertilizer(arguments: SearchArguments, request: Request) -> ToolOutput:
    farm, statements = None, []
    with suppress(CannotAnswer):
        farm = desk.farm_at_hand(request).farm
    own = _matching(arguments, farm.products if farm else [])
    asked = arguments.products or arguments.nutrient or arguments.low_chloride
    others = [one for one in catalogue().values() if not farm or one.id not in farm.products_by_id]
    standard = _matching(arguments, others) if asked or not own else []
    if own:
        lines = [_line(one, arguments.nutrient, farm) for one in own[:MOST_LINES]]
        statements.append(listed("fertilizer.talk.in_inventory", lines, len(own)))
    if standard:
        lines = [_line(one, arguments.nutrient, None) for one in standard[:_MOST_FROM_CATALOGUE]]
        statements.append(listed("fertilizer.talk.in_catalogue", lines, len(standard)))
    if unknown := [
        name for name in arguments.products if not find_products(name, [*(farm.products if farm else []), *others])
    ]:
        statements.append(say("fertilizer.talk.no_such_product", "answer", names=list(map(clean_name, unknown))))
    if not (own or standard):
        raise CannotAnswer(*statements or [say("fertilizer.talk.no_match", "answer")])
    return ToolOutput(statements=statements)


def products_named(names: Sequence[str], farm: Farm) -> list[Product]:
    """The farm's own, or else the catalogue's. A name that neither has is an answer of its own."""
    products: dict[str, Product] = {}
    for name in names:
        if not (found := find_products(name, farm.products) or find_products(name, catalogue().values())):
            raise CannotAnswer(say("fertilizer.talk.no_such_product", "answer", names=clean_name(name)))
        products |= {one.id: one for one in found}
    return list(products.values())


def _matching(arguments: SearchArguments, products: Sequence[Product]) -> list[Product]:
    """With a nutrient, the richest first."""
    named = {one.id for name in arguments.products for one in find_products(name, products)}
    found = [one for one in products if one.id in named or not arguments.products]
    found = [one for one in found if not arguments.low_chloride or one.cl_g_kg <= MOST_CHLORIDE_G_KG]
    if not (nutrient := arguments.nutrient):
        return found
    rich = [one for one in found if arguments.products or _kg_t(one, nutrient) >= _NOTABLE_KG_T]
    return sorted(rich, key=lambda one: -_kg_t(one, nutrient))


def _kg_t(product: Product, nutrient: Nutrient) -> float:
    return 1000 * (product.n_total if nutrient == "n" else product.towards_advice(nutrient))


def _line(product: Product, asked: Nutrient | None, farm: Farm | None) -> Phrase:
    spread = handling(product)
    contents = [
        phrase(
            "fertilizer.talk.content",
            nutrient=nutrient_name(one),
            amount=short_figure(_kg_t(product, one), "kg/t", f"{one} in {product.id}", 2, "table"),
        )
        for one in NUTRIENTS
        if one == asked or _kg_t(product, one) >= _NOTABLE_KG_T
    ]
    price = short_figure(spread.price_eur_t, "EUR/t", f"price of {product.id}", 2, "table")
    notes = [phrase("fertilizer.talk.price" if spread.own_price else "fertilizer.talk.indicative_price", price=price)]
    if farm and not math.isinf(left_kg := stock_left_kg(farm, product)):
        notes.append(phrase("fertilizer.talk.left", amount=quantity(product, left_kg, f"{product.id} left")))
    notes += [phrase("fertilizer.talk.standard_contents")] * product.standard_contents
    return phrase(
        "fertilizer.talk.product_line",
        product=product_name(product),
        contents=contents or phrase("fertilizer.none"),
        notes=notes,
    )
