"""The crop that a cell or a message names."""

import re
from functools import cache, lru_cache

from tools.fertilizer.figures.codes import crops
from tools.fertilizer.names import find_crops
from tools.language.words import name_key

_OTHER_NAMES = {
    265: "blijvend gras, permanent grass, permanent pasture",
    266: "tijdelijk gras, temporary grass, ley, kunstweide",
    331: "natuurlijk grasland, natuurgras, natuurgrasland",
    337: "bufferstrook, buffer strip",
    427: "groenbemester, vanggewas, green manure, catch crop, cover crop",
    6794: "braak, groene braak, fallow",
}


@lru_cache(maxsize=2000)
def crop_codes(text: str) -> tuple[int, ...]:
    """The most usual first. A code may stand beside the name, as in "259 - Mais, snij-" or "nl_259"."""
    if coded := re.fullmatch(r"(?:nl_)?(\d{3,4})(?:\.0|[ :-]+\D.*)?|\D+\((\d{3,4})\)", text.strip(), re.IGNORECASE):
        return find_crops(coded[1] or coded[2])
    if len(text) > 200:
        return ()
    return find_crops(text) or _reworded().get(_any_order(text), ()) or _reworded().get(_joined(text), ())


def _any_order(name: str) -> str:
    return " ".join(sorted(name_key(name).split()))


def _joined(name: str) -> str:
    return name_key(name).replace(" ", "")


@cache
def _reworded() -> dict[str, tuple[int, ...]]:
    """The register's names as people say them: "grasland, tijdelijk" in any order, "gerst, zomer-" as one word."""
    found: dict[str, tuple[int, ...]] = {}
    for code, crop in crops().items():
        names = [crop.name_nl, crop.name_en, crop.name_nl.removesuffix(", productie")]
        if compound := re.fullmatch(r"(\w+), (\w+)-(?: \(.*\))?", crop.name_nl):
            names.append(compound[2] + compound[1])
        for key in dict.fromkeys(map(_any_order, filter(None, names))):
            found[key] = (*found.get(key, ()), code)
    return found | {_any_order(name): (code,) for code, names in _OTHER_NAMES.items() for name in names.split(",")}
