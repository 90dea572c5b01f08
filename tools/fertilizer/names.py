"""Finds the field, product, crop or method that someone means. Nothing is guessed: an unclear name finds nothing."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, Protocol, TypeVar, get_args

import regex
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.codes import crops, methods
from tools.fertilizer.figures.rows import keyed
from tools.language.word_lists import read_yaml
from tools.language.words import name_key

Group = Literal["slurry", "solid_manure", "compost", "manure", "mineral", "renure", "lime"]
_FIELD_WORD = regex.compile(
    r"^(?:(?:het|de|the) )?(?:perceel|kavel|veld|blok|field|parcel|plot)(?: (?:nr|nummer|no))? "
)
# A shorter word with one letter changed is too often another word.
_SHORTEST_MISSPELT = 7


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


Meant = TypeVar("Meant")
NamedField = TypeVar("NamedField", bound=Named)


@cache
def _vocabulary(section: str) -> dict[str, list[str]]:
    listed = read_yaml(Path(__file__).with_name("vocabulary.yaml"))[section]
    return {entry: [name_key(word) for word in words.split(",")] for entry, words in listed.items()}


@cache
def group_words() -> dict[str, Group]:
    return {word: group for group in get_args(Group) for word in (name_key(group), *_vocabulary("groups")[group])}


@cache
def product_words() -> dict[str, str]:
    """Each name of a catalogue product, with its id."""
    return {
        name_key(word): product_id
        for product_id, row in keyed("agronomy/products", "id").items()
        for word in (product_id, row["name_nl"], row["name_en"], *_vocabulary("products").get(product_id, []))
    }


@cache
def crop_words() -> dict[str, tuple[int, ...]]:
    """Each everyday name of a crop, with its BRP codes, the most usual first."""
    advised = keyed("agronomy/advice_crops", "advice_crop")
    codes = {group: tuple(map(int, row["crop_codes"].split("|"))) for group, row in advised.items()}
    by_code = {word: (int(code),) for code, words in _vocabulary("crop_codes").items() for word in words}
    of_groups = {
        word: tuple(code for group in groups.split() for code in codes[group])
        for groups, words in _vocabulary("crops").items()
        for word in words
    }
    return {name_key(group): found for group, found in codes.items()} | of_groups | by_code


def _any_order(name: str) -> str:
    return " ".join(sorted(name_key(name).split()))


@cache
def _registered() -> dict[str, tuple[int, ...]]:
    found: dict[str, tuple[int, ...]] = {}
    for code, crop in crops().items():
        for key in {name_key(crop.name_nl), name_key(crop.name_en)} - {""}:
            found[key] = (*found.get(key, ()), code)
    return found


@cache
def _reworded() -> dict[str, tuple[int, ...]]:
    """The register's names as people say them: "grasland, tijdelijk" in any order, "gerst, zomer-" as one word."""
    found: dict[str, tuple[int, ...]] = {}
    for code, crop in crops().items():
        names = [crop.name_nl, crop.name_en, crop.name_nl.removesuffix(", productie")]
        if compound := regex.fullmatch(r"(\w+), (\w+)-(?: \(.*\))?", crop.name_nl):
            names.append(compound[2] + compound[1])
        for key in dict.fromkeys(map(_any_order, filter(None, names))):
            found[key] = (*found.get(key, ()), code)
    return found


@cache
def _by_first_words() -> dict[str, tuple[int, ...]]:
    """ "asperges" for "asperges, oppervlakte die productie oplevert". Codes for production come first."""
    found: dict[str, tuple[int, ...]] = {}
    for crop in sorted(crops().values(), key=lambda one: "productie" not in one.name_nl):
        if crop.norm_id and (key := name_key(regex.split(r"[,.(]", crop.name_nl)[0])):
            found[key] = (*found.get(key, ()), crop.crop_code)
    return found


@cache
def method_words() -> dict[str, str]:
    return {
        name_key(word): method
        for method, row in methods().items()
        for word in (method, row.name_nl, row.name_en, *_vocabulary("methods").get(method, []))
    }


def _look_up(name: str, words: Mapping[str, Meant]) -> Meant | None:
    if (key := name_key(name)) in words or len(key) < _SHORTEST_MISSPELT:
        return words.get(key)
    near = process.extract(key, list(words), scorer=DamerauLevenshtein.distance, score_cutoff=1)
    meant = {words[word] for word, _, _ in near if regex.findall(r"\d+", word) == regex.findall(r"\d+", key)}
    return meant.pop() if len(meant) == 1 else None


def find_group(name: str) -> Group | None:
    return _look_up(name, group_words())


def find_method(name: str) -> str | None:
    return _look_up(name, method_words())


def find_in_catalogue(name: str) -> Product | None:
    return catalogue().get(_look_up(name, product_words()) or "")


def find_crops(name: str) -> tuple[int, ...]:
    """By BRP code, everyday name or the register's name. The most usual code comes first."""
    if name.strip().isdecimal():
        return (int(name),) if int(name) in crops() else ()
    key = name_key(name)
    turned = " ".join(reversed(key.split()))
    everyday, registered = crop_words(), _registered()
    exact = everyday.get(key) or registered.get(key) or everyday.get(turned) or _reworded().get(_any_order(name))
    return exact or _by_first_words().get(key) or _look_up(name, everyday) or ()


def in_group(product: Product, group: Group) -> bool:
    code = product.code
    return {
        "manure": code.kind == "manure",
        "mineral": code.kind == "mineral" and not code.renure_2026,
        "renure": code.renure_2026,
        "lime": product.neutralising_g_cao_kg > 0,
        "compost": code.working_group in ("compost", "mushroom_compost"),
    }.get(group, code.spreading_class == group)


def find_products(name: str, products: Iterable[Product]) -> list[Product]:
    """Among a farm's products: the one so named, those of a group, or those that are the named catalogue product."""
    products, key = list(products), name_key(name)
    if own := [one for one in products if one.id == name] or [one for one in products if key == name_key(one.name)]:
        return own if key else []
    if group := find_group(name):
        return [one for one in products if in_group(one, group)]
    standard = find_in_catalogue(name)
    return [one for one in products if key == name_key(one.id) or (standard and _is_a(one, standard))]


def _is_a(product: Product, standard: Product) -> bool:
    if standard in (find_in_catalogue(product.id), find_in_catalogue(product.name)):
        return True
    return standard.code.kind == "manure" and product.manure_code == standard.manure_code


def find_fields(name: str, fields: Sequence[NamedField]) -> list[NamedField]:
    """By id, then by name, then by number: "perceel 7" is f07. Several found means that the name is ambiguous."""
    key = name_key(name)
    bare = _FIELD_WORD.sub("", key)
    searches = (
        [one for one in fields if one.id == name.strip()],
        [one for one in fields if key and key in (name_key(one.id), name_key(one.name))],
        [one for one in fields if bare and bare in (name_key(one.id), name_key(one.name))],
        [one for one in fields if _numbered(bare) and _numbered(bare) in (_numbered(one.id), _numbered(one.name))],
    )
    return next(filter(None, searches), [])


def _numbered(name: str) -> str:
    """The number, and any letter after it, of a name like f07 or "Perceel 7a"."""
    match = regex.fullmatch(r"(?:[a-z]{1,2} )?0*(\d+(?: [a-z])?)", _FIELD_WORD.sub("", name_key(name)))
    return match[1] if match else ""
