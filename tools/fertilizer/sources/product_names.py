"""The standard product that a name stands for, as people write it on a stock list."""

import re

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.farm.product import Product
from tools.fertilizer.names import find_in_catalogue
from tools.language.words import name_key

# Words that say where a product is or came from. Any other word may make it another product.
_WHEREABOUTS = re.compile(
    r"\b(?:eigen|own|aangevoerde?|aanvoer|aankoop|bought|bulk|los|big ?bags?|zakgoed|korrel|uit|de|in"
    r"|(?:mest)?(?:silo|put|kelder|bassin|zak|opslag|tank|partij|batch)(?: \d+| [a-z]\b)?)\b"
)
_GRADE = re.compile(r"(.+?) (\d+(?:\.\d+)?)(?: %)?(?: (?:n|p 2 o 5|k 2 o))?")
_FORMULA = re.compile(r"\b(npk|np|nk|pk) ?(\d{1,2})[-+ ]+(\d{1,2})(?:[-+ ]+(\d{1,2}))?$", re.IGNORECASE)
_OF_LETTER = {"n": "n_g_kg", "p": "p2o5_g_kg", "k": "k2o_g_kg"}


def standard_product(name: str) -> Product | None:
    bare = " ".join(_WHEREABOUTS.sub(" ", name_key(name)).split())
    if found := find_in_catalogue(name) or find_in_catalogue(bare):
        return found
    if (graded := _GRADE.fullmatch(bare)) and (found := find_in_catalogue(graded[1])):
        contents_g_kg = (found.n_g_kg, found.p2o5_g_kg, found.k2o_g_kg)
        return found if 10 * float(graded[2]) in contents_g_kg else None
    return _from_formula(name.strip())


def says_own(name: str) -> bool:
    return not {"eigen", "own"}.isdisjoint(name_key(name).split())


def _from_formula(name: str) -> Product | None:
    """ "NPK 15-15-15" gives its contents as percentages of N, P2O5 and K2O."""
    if not (formula := _FORMULA.search(name)):
        return None
    shares = [int(share) for share in formula.groups()[1:] if share]
    letters = "npk" if len(shares) == 3 else formula[1].lower()
    if len(letters) != len(shares) or not 0 < sum(shares) <= 100:
        return None
    contents = {_OF_LETTER[letter]: 10.0 * share for letter, share in zip(letters, shares, strict=True)}
    like = catalogue()["npk_12_10_18"]
    n_g_kg = contents.get("n_g_kg", 0)
    return Product.model_validate(
        {
            "id": "_".join((formula[1].lower(), *map(str, shares))),
            "name": name,
            "manure_code": like.manure_code,
            "methods": like.methods,
            # The name does not give the form of its nitrogen, or its chloride: unless it says so, potash is chloride.
            "nh4_n_g_kg": n_g_kg / 2,
            "no3_n_g_kg": n_g_kg / 2,
            "nh3_factor": like.nh3_factor,
            "cl_g_kg": 0 if "chloorarm" in name.lower() else 0.75 * contents.get("k2o_g_kg", 0),
        }
        | contents
    )
