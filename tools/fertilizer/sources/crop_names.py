"""The crop that a cell or a message names."""

import re
from functools import cache, lru_cache

from tools.fertilizer.figures.codes import crops
from tools.fertilizer.names import find_crops
from tools.language.words import name_key

_OTHER_NAMES = {
    265: "blijvend gras, permanent grass, permanent pasture",
    266: "tijdelijk gras, temporary grass, ley, kunstweide, grasklaver, gras-klaver, grass-clover",
    237: "winterrogge, winter rye",
    244: "conservenerwten, doperwten",
    317: "ccm, corn cob mix, mks",
    331: "natuurlijk grasland, natuurgras, natuurgrasland",
    337: "bufferstrook, buffer strip",
    427: "groenbemester, vanggewas, green manure, catch crop, cover crop",
    2014: "fritesaardappelen, frietaardappelen, tafelaardappelen, chipsaardappelen, consumptieaardappel",
    2015: "pootaardappel",
    2017: "zetmeelaardappel, fabrieksaardappelen",
    2779: "sperziebonen, stamslabonen, green beans",
    6660: "gele uien, gele zaaiuien",
    6664: "rode uien, rode zaaiuien",
    6794: "braak, groene braak, fallow",
}


@lru_cache(maxsize=2000)
def crop_codes(text: str) -> tuple[int, ...]:
    """The most usual first. A code may stand beside the name, as in "259 - Mais, snij-" or "nl_259"."""
    if coded := re.fullmatch(r"(?:nl_)?(\d{3,4})(?:\.0|[ :-]+\D.*)?|\D+\((\d{3,4})\)", text.strip(), re.IGNORECASE):
        return find_crops(coded[1] or coded[2])
    if len(text) > 200:
        return ()
    # "aardappelen (poot)" is one word turned around, and "gras (maaien)" a name with a remark.
    remarked = re.fullmatch(r"(.+?) ?\((.+)\)", text.strip())
    names = (text, _joined(text), *((_joined(remarked[2] + remarked[1]), remarked[1]) if remarked else ()))
    found = (find_crops(name) or _reworded().get(_any_order(name)) for name in names)
    return next(filter(None, found), None) or _by_first_words().get(name_key(text), ())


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


@cache
def _by_first_words() -> dict[str, tuple[int, ...]]:
    """ "asperges" for "asperges, oppervlakte die productie oplevert". Codes for production come first."""
    found: dict[str, tuple[int, ...]] = {}
    for crop in sorted(crops().values(), key=lambda one: "productie" not in one.name_nl):
        if crop.norm_id and (key := name_key(re.split(r"[,.(]", crop.name_nl)[0])):
            found[key] = (*found.get(key, ()), crop.crop_code)
    return found
