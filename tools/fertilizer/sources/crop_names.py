"""The crop in a table's cell, where a code or a remark may stand beside its name."""

import re
from functools import lru_cache

from tools.fertilizer.figures.codes import crops
from tools.fertilizer.names import find_crops
from tools.language.words import name_key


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
    return next(filter(None, map(find_crops, names)), ())


def names_crop(text: str, code: int) -> bool:
    """Its own name always does, also where that is an everyday word for other crops."""
    own = (name_key(name) for name in crops()[code].term.by_language.values() if name)
    return code in crop_codes(text) or name_key(text) in own


def _joined(name: str) -> str:
    return name_key(name).replace(" ", "")
