"""Going back on a standing wish: by its number, or by saying what it was about."""

from collections.abc import Sequence

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.conversation.arguments import MAKE_PLAN
from tools.fertilizer.names import find_crops, find_fields, find_products
from tools.fertilizer.parser.clause import Arguments, Clause, Part, Unreadable
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.wishes import Wish

# The kinds of wish that a word points to.
_POINTERS = {
    "budget": ("budget",),
    "date_word": ("not_before", "not_after"),
    "date": ("not_before", "not_after"),
    "at_most": ("at_most", "budget"),
    "at_least": ("at_least",),
    "only": ("only_these_products", "only_on_these_fields"),
    "first": ("use_first",),
    "store": ("use_first",),
    "prefer": ("prefer",),
    "method": ("method",),
}


def read_start_over(clause: Clause) -> list[Part]:
    dropped = clause.take_all("drop", "remove") and clause.has("all")
    if not clause.take("start_over") and not (
        dropped and (clause.has("wish_word") or clause.says("alles", "everything"))
    ):
        return []
    clause.take_all("wish_word", "plan", "make", "last", "target")
    return [Part(MAKE_PLAN, {"start_over": True})]


def read_drop(clause: Clause) -> list[Part]:
    wishes = clause.scene.wishes
    named = bool(clause.take_all("wish_word"))
    cues = clause.take_all("drop", "remove")
    lapses = clause.says("laat", "laten") and clause.says("vallen", "zitten", "gaan")
    needless = clause.has("not") and (clause.says("hoeft", "hoeven", "no longer") or clause.has("any_more"))
    if not (
        cues or lapses or (clause.has("not") and (clause.has("budget") or (named and needless) or clause.says("hoeft")))
    ):
        return []
    clause.take_all("target", "off", "any_more", "number_word", "make")
    negated = bool(clause.take("not"))
    if not clause.has("product", "nutrient", "amount", "at_most", "at_least") and (
        numbers := _take_numbers(clause, named)
    ):
        if not all(1 <= number <= len(wishes) for number in numbers):
            raise Unreadable
        return [Part(MAKE_PLAN, {"drop_wishes": numbers})]
    kinds = {kind for token in clause.take_all(*_POINTERS) for kind in _POINTERS[token.kind]}
    kinds = kinds or ({"avoid"} if negated and cues else set())
    clause.take_all("before", "after", "from", "until", "per_hectare")
    amount = clause.take("amount", "money")
    products, nutrient, where = clause.take_products(), clause.take("nutrient"), clause.take_where()
    found = [
        number
        for number, wish in enumerate(wishes, 1)
        if (not kinds or wish.kind in kinds)
        and (not products or _products(wish.products, clause.scene) == _products(products, clause.scene))
        and (not nutrient or wish.nutrient == nutrient.value)
        and (not where or _places(wish.model_dump(), clause.scene) == _places(where, clause.scene))
        and (not amount or wish.amount == (amount.value.value if amount.kind == "amount" else amount.value.euros))
    ]
    if not (named or kinds or amount):
        # "Haal de KAS van perceel 3" bans the product, unless a wish is about just that.
        if found and (products or where):
            raise Unreadable
        return []
    if len(found) != 1 and not (
        found and clause.says("wensen", "wishes", "beperkingen", "restrictions", "constraints") and (where or products)
    ):
        raise Unreadable
    return [Part(MAKE_PLAN, {"drop_wishes": found})]


def _take_numbers(clause: Clause, named: bool) -> list[int]:
    if clause.take("last"):
        return [len(clause.scene.wishes)]
    numbers = [name for token in clause.take_all("number") for name in token.text.split(",")]
    if not (named or clause.has("number_word")) or not all(map(str.isdecimal, numbers)):
        if numbers:
            raise Unreadable
        return []
    clause.take_all("and" if numbers else "")
    return [int(number) for number in numbers]


def read_allowance(clause: Clause) -> list[Part]:
    """ "Toch wel drijfmest op 7" lifts a ban, or that field's share of one."""
    if not clause.take_all("allow") and not (clause.says("toch") and clause.has("modal", "use")):
        return []
    clause.take_all("becomes", "done", "fertilize", "looks_good")
    scene, products, where = clause.scene, clause.take_products(), clause.take_where()
    nutrient = clause.take("nutrient")
    if clause.left or not (products or where or nutrient):
        return []
    freed = _places(where, scene)
    drops: list[int] = []
    kept: list[Arguments] = []
    for number, wish in enumerate(scene.wishes, 1):
        banned = _places(wish.model_dump(), scene)
        same = _products(wish.products, scene) == _products(products, scene) and wish.nutrient == (
            nutrient and nutrient.value
        )
        if wish.kind == "avoid" and (same or not (products or nutrient)) and freed <= banned:
            drops.append(number)
            kept += [rest] if where and (rest := _without(wish, freed, scene)) else []
    if drops and (products or nutrient or len(drops) == 1):
        return [Part(MAKE_PLAN, {"drop_wishes": drops, "wishes": kept})]
    if products == ["renure"] and not where:
        return [Part(MAKE_PLAN, {"drop_strategies": ["no-renure"]})]
    if products == ["mineral"] and not where and "organic" in scene.strategies:
        return [Part(MAKE_PLAN, {"drop_strategies": ["organic"]})]
    raise Unreadable


def read_new_value(clause: Clause) -> list[Part]:
    """ "Maak er 150 van" changes the last wish's amount or date."""
    if not (clause.take("make_it") and clause.scene.wishes) or clause.setting.previous_parts:
        return []
    last, token = clause.scene.wishes[-1], clause.take("number", "amount", "money", "date")
    if token and token.kind == "date" and last.date and token.value.first == token.value.last:
        change: Arguments = {"date": f"{token.value.first:%m-%d}"}
    elif token and token.kind == "number" and last.amount is not None:
        change = {"amount": token.value}
    elif (
        token
        and token.kind == "amount"
        and token.value.unit == last.unit
        and token.value.per_hectare <= last.per_hectare
    ):
        change = {"amount": token.value.value}
    elif token and token.kind == "money" and last.kind == "budget" and not token.value.per:
        change = {"amount": token.value.euros}
    else:
        return []
    return [Part(MAKE_PLAN, {"wishes": [last.model_dump(exclude_defaults=True) | change]})]


def _without(wish: Wish, freed: set[object], scene: Scene) -> Arguments:
    rest = {
        key: [name for name in getattr(wish, key) if not _places({key: [name]}, scene) <= freed]
        for key in ("fields", "crops")
    }
    return wish.model_dump(exclude_defaults=True) | rest if any(rest.values()) else {}


def _products(names: Sequence[str], scene: Scene) -> set[str]:
    def ids(name: str) -> list[str]:
        return [one.id for one in find_products(name, scene.products) or find_products(name, catalogue().values())]

    return {found for name in names for found in ids(name) or [name]}


def _places(where: Arguments, scene: Scene) -> set[object]:
    fields = {
        found
        for name in where.get("fields", [])
        for found in [one.id for one in find_fields(name, scene.fields)] or [name]
    }
    return {*fields, *(find_crops(name) or name for name in where.get("crops", []))}


def is_same_wish(one: Arguments, other: Arguments, scene: Scene) -> bool:
    """Whether the one would take the other's place."""
    return (
        (one["kind"], one.get("nutrient")) == (other["kind"], other.get("nutrient"))
        and _products(one.get("products", []), scene) == _products(other.get("products", []), scene)
        and _places(one, scene) == _places(other, scene)
    )
