"""Binds wishes to a farm's fields and products, and words each as it was understood."""

import math
from collections.abc import Sequence

from state.statements import Fact, Phrase, Slot, phrase, say
from state.untrusted import clean_name
from tools.fertilizer.catalogue import catalogue, handling, product_name
from tools.fertilizer.costs import stock_left_kg
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.figures.rows import day_in
from tools.fertilizer.names import find_group, find_in_catalogue, find_method, find_products, in_group
from tools.fertilizer.optimiser.terms import Constraint
from tools.fertilizer.quantities import field_names, nutrient_name, quantity
from tools.fertilizer.sources.amounts import kg_per
from tools.fertilizer.sources.stated import select_fields
from tools.fertilizer.wishes import AMOUNT_KINDS, Wish
from tools.spec import CannotAnswer

# These ask for a product to be used, so one that the farm lacks is taken from the catalogue.
_ASKS_FOR_USE = ("only_these_products", "use_first", "at_least", "exactly", "prefer")
# Manure carries a trace of everything. A wish to avoid a nutrient is about what supplies it in earnest.
_SUPPLIES_FROM_KG_KG = 0.001


def bind(wishes: Sequence[Wish], farm: Farm) -> tuple[Farm, tuple[Constraint, ...]]:
    """Raises CannotAnswer with a question where a name or a unit does not fit this farm."""
    for wish in wishes:
        farm = _with_products_of(wish, farm)
    return farm, tuple(_constraint(number, wish, farm) for number, wish in enumerate(wishes, 1))


def named_products(wish: Wish, farm: Farm) -> list[Product]:
    if not wish.products:
        return list(farm.products)
    found = {one.id: one for name in wish.products for one in find_products(name, farm.products)}
    products = sorted(found.values(), key=lambda one: one.id)
    if wish.kind == "use_first" and any(map(find_group, wish.products)):
        # What is to go first is what the farm has in store.
        own, stocked = (
            [one for one in products if one.own_manure],
            [one for one in products if one.stock_kg is not None],
        )
        return own or stocked or products
    return products


def _ask(key: str, asks_for: str, **slots: Slot) -> CannotAnswer:
    return CannotAnswer(say(f"fertilizer.wish.{key}", "question", **slots), asks_for=asks_for)


def _with_products_of(wish: Wish, farm: Farm) -> Farm:
    for name in wish.products:
        if find_products(name, farm.products):
            continue
        standard, group, wanted = find_in_catalogue(name), find_group(name), wish.kind in _ASKS_FOR_USE
        if group and wanted:
            choices = [product_name(one) for one in catalogue().values() if in_group(one, group)][:6]
            raise _ask("which_of_group", "product", group=phrase(f"fertilizer.group.{group}"), choices=choices)
        if not (standard or group):
            known = [product_name(one) for one in farm.products[:25]] or phrase("fertilizer.none")
            raise _ask("unknown_product", "product", name=clean_name(name), choices=known)
        if standard and wanted:
            in_store = wish.kind == "use_first" and wish.amount is not None and standard.code.kind != "mineral"
            stock = {"stock_kg": (wish.amount or 0) * _kg_per(wish, standard)} if in_store else {}
            farm = farm.model_copy(update={"products": [*farm.products, standard.model_copy(update=stock)]})
    return farm


def _kg_per(wish: Wish, product: Product) -> float:
    if not (kg := kg_per(wish.unit or "kg", product)):
        raise _ask("no_volume", "unit", product=product_name(product))
    return kg


def _weight(wish: Wish, product: Product) -> float:
    """What a kg of the product adds to the wish's amount."""
    if wish.kind == "budget":
        return handling(product).price_eur_t / 1000
    if wish.nutrient:
        content = product.towards_advice(wish.nutrient)
        return content * (wish.kind != "avoid" or content >= _SUPPLIES_FROM_KG_KG)
    return 1 if wish.amount is None else 1 / _kg_per(wish, product)


def _constraint(number: int, wish: Wish, farm: Farm) -> Constraint:
    fields, products = select_fields(wish, farm), named_products(wish, farm)
    if wish.kind in AMOUNT_KINDS and not wish.fields:
        # A rate for a crop, or for the farm, is not meant for its buffer strips.
        fields = [field for field in fields if not field.buffer_strip]
    weights = {one.id: weight for one in products if (weight := _weight(wish, one)) or wish.kind == "budget"}
    amount, unit = wish.amount or 0, "EUR" if wish.kind == "budget" else (wish.unit or "kg").replace("m3", "m³")
    slots: dict[str, Slot] = {
        "what": _what(wish, farm, products),
        "where": field_names(fields) if wish.fields or wish.crops else phrase("fertilizer.all_fields"),
        "amount": Fact(value=amount, unit=unit + "/ha" * wish.per_hectare, label=f"wish {number}", source="user"),
    }
    if wish.kind == "use_first" and wish.amount is None:
        if math.isinf(amount := sum(stock_left_kg(farm, one) for one in products)):
            raise _ask("how_much", "unit", what=slots["what"])
        slots["amount"] = quantity(products[0], amount, f"wish {number}", "table")
    method = find_method(wish.method) if wish.method else ""
    if method is None:
        raise _ask(
            "unknown_method", "method", name=clean_name(wish.method), choices=[m.term for m in methods().values()]
        )
    if method:
        slots["method"] = methods()[method].term
        # "With the sod injector" says nothing of products that no such machine can spread.
        weights = {one.id: 1 for one in products if method in one.methods or wish.products}
    day = day_in(farm.year, wish.date) if wish.date else None
    per_hectare = wish.per_hectare and wish.kind in AMOUNT_KINDS
    if wish.per_hectare and not per_hectare:
        amount *= sum(field.area_ha for field in fields if not field.buffer_strip)
    steps = [handling(one).step_kg_ha * weights[one.id] for one in products if one.id in weights]
    key = wish.kind + "_in_all" * (wish.kind in AMOUNT_KINDS and not per_hectare)
    if wish.kind == "avoid" and not (wish.products or wish.nutrient):
        key = "avoid_all"
    return Constraint(
        number=number,
        kind=wish.kind,
        said=_worded(key, slots | ({"date": day} if day else {})),
        fields=frozenset(field.id for field in fields),
        products=weights,
        amount=amount,
        unit=unit,
        nutrient=wish.nutrient,
        per_hectare=per_hectare,
        rate_tolerance=_rate_tolerance(wish, steps),
        day=day,
        method=method,
    )


def _rate_tolerance(wish: Wish, steps: Sequence[float]) -> float:
    if wish.kind != "exactly":
        return 0
    return max(min(steps, default=0) / 2, 0.01 * (wish.amount or 0) * bool(wish.nutrient))


def _worded(key: str, slots: dict[str, Slot]) -> Phrase:
    """Only the slots that this kind of wish has, so that no other shows up among the reply's facts."""
    counted = key.removesuffix("_in_all") in (*AMOUNT_KINDS, "use_first", "budget")
    return phrase(f"fertilizer.wish.{key}", **{slot: one for slot, one in slots.items() if counted or slot != "amount"})


def _what(wish: Wish, farm: Farm, products: Sequence[Product]) -> Phrase:
    names = []
    for name in wish.products:
        own, standard = [one for one in find_products(name, farm.products) if one in products], find_in_catalogue(name)
        if (group := find_group(name)) and wish.kind != "use_first":
            names.append(phrase(f"fertilizer.group.{group}"))
        else:
            meant = own or ([standard] if standard else [])
            names += [phrase("fertilizer.wish.product", product=product_name(one)) for one in meant]
    listed = phrase("fertilizer.wish.products", products=names) if names else phrase("fertilizer.wish.any_product")
    if not wish.nutrient:
        return listed
    nutrient = nutrient_name(wish.nutrient)
    if wish.nutrient == "n" and wish.kind != "avoid":
        nutrient = phrase("fertilizer.wish.available_nitrogen")
    return phrase("fertilizer.wish.nutrient_from", nutrient=nutrient, products=listed) if names else nutrient
