"""Going back on a standing wish: by its number, or by saying what it was about."""

from tools.fertilizer.conversation.arguments import MAKE_PLAN
from tools.fertilizer.parser.clause import Arguments, Clause, Part, Unreadable
from tools.fertilizer.parser.readers.wishes import take_passive
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.standing import places, same_products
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
_SEVERAL = ("wensen", "wishes", "beperkingen", "restrictions", "constraints")


def read_start_over(clause: Clause) -> list[Part]:
    every_wish = clause.has("all") and (clause.has("wish_word") or clause.says("alles", "everything"))
    if not (clause.take("start_over") or (every_wish and clause.has("drop", "remove"))):
        return []
    clause.take_all("drop", "remove", "wish_word", "plan", "make", "last", "target")
    return [Part(MAKE_PLAN, {"start_over": True})]


def read_drop(clause: Clause) -> list[Part]:
    if not _lets_go(clause):
        return []
    told = clause.take_all("drop", "remove")
    clause.take_all("wish_word", "target", "off", "any_more", "number_word", "make")
    negation = clause.take("not")
    if negation and told and clause.beside(negation, 1) not in ("product", "nutrient", "before", "after"):
        # "Wens 2 niet schrappen".
        raise Unreadable
    numbers = _take_numbers(clause) or _take_description(clause, quotes_ban=bool(negation and told))
    if not all(1 <= number <= len(clause.scene.wishes) for number in numbers):
        raise Unreadable
    return [Part(MAKE_PLAN, {"drop_wishes": numbers})] if numbers else []


def _lets_go(clause: Clause) -> bool:
    if clause.has("drop", "remove") or (clause.says("laat", "laten") and clause.says("vallen", "zitten", "gaan")):
        return True
    no_budget = clause.has("budget") and not clause.has("money", "number")
    needless = clause.has("wish_word") and (clause.says("hoeven", "no longer") or clause.has("any_more"))
    return clause.has("not") and (no_budget or needless or clause.says("hoeft"))


def _take_numbers(clause: Clause) -> list[int]:
    if clause.take("last") or (clause.says("undo", "ongedaan") and not clause.left):
        return [len(clause.scene.wishes)]
    if clause.has("wish_word") and (ordinal := clause.take("ordinal")):
        return [int(ordinal.value)]
    numbers = [name for token in clause.take_all("number") for name in token.text.split(",")]
    if not numbers:
        return []
    if not (clause.has("wish_word", "number_word") and all(map(str.isdecimal, numbers))):
        raise Unreadable
    clause.take_all("and")
    return [int(number) for number in numbers]


def _take_description(clause: Clause, *, quotes_ban: bool) -> list[int]:
    scene = clause.scene
    kinds = {kind for token in clause.take_all(*_POINTERS) for kind in _POINTERS[token.kind]}
    kinds = kinds or ({"avoid"} if quotes_ban else set())
    clause.take_all("before", "after", "from", "until", "per_hectare")
    amount = clause.take("amount", "money")
    products, nutrient, where = clause.take_products(), clause.take("nutrient"), clause.take_where()
    found = [
        number
        for number, wish in enumerate(scene.wishes, 1)
        if (not kinds or wish.kind in kinds)
        and (not products or same_products(wish.products, products, scene))
        and (not nutrient or wish.nutrient == nutrient.value)
        and (not where or places(wish.model_dump(), scene) == places(where, scene))
        and (not amount or wish.amount == (amount.value.value if amount.kind == "amount" else amount.value.euros))
    ]
    if not (clause.has("wish_word") or kinds or amount):
        # "Haal de KAS van perceel 3" bans the product, unless a wish is about just that.
        if found and (products or where):
            raise Unreadable
        return []
    if len(found) == 1 or (found and clause.says(*_SEVERAL) and (where or products)):
        return found
    raise Unreadable


def read_allowance(clause: Clause) -> list[Part]:
    """Lifts a ban, or one field's share of it: "toch wel drijfmest op 7"."""
    if not clause.take_all("allow") and not (clause.says("toch") and clause.has("modal", "use")):
        return []
    clause.take_all("becomes", "fertilize", "looks_good")
    take_passive(clause)
    scene, products, where = clause.scene, clause.take_products(), clause.take_where()
    nutrient = token.value if (token := clause.take("nutrient")) else None
    if clause.left or not (products or where or nutrient):
        return []

    def is_lifted(wish: Wish) -> bool:
        if products or nutrient:
            return wish.kind == "avoid" and wish.nutrient == nutrient and same_products(wish.products, products, scene)
        return wish.kind in ("avoid", "only_these_products")

    freed = places(where, scene)
    lifted = {
        number: wish
        for number, wish in enumerate(scene.wishes, 1)
        if is_lifted(wish) and freed <= places(wish.model_dump(), scene)
    }
    if lifted and (products or nutrient or len(lifted) == 1):
        kept = [rest for wish in lifted.values() if where and (rest := _without(wish, freed, scene))]
        return [Part(MAKE_PLAN, {"drop_wishes": list(lifted), "wishes": kept})]
    if products == ["renure"] and not where:
        return [Part(MAKE_PLAN, {"drop_strategies": ["no-renure"]})]
    if products == ["mineral"] and not where and "organic" in scene.strategies:
        return [Part(MAKE_PLAN, {"drop_strategies": ["organic"]})]
    raise Unreadable


def _without(wish: Wish, freed: set[object], scene: Scene) -> Arguments:
    rest = {
        key: [name for name in getattr(wish, key) if not places({key: [name]}, scene) <= freed]
        for key in ("fields", "crops")
    }
    return wish.model_dump(exclude_defaults=True) | rest if any(rest.values()) else {}
