"""What a fertiliser holds, and how much of a nutrient is more than anyone recommends."""

from functools import cache

from tools.labels.figures import built_in
from tools.labels.rows import FertiliserRow, RecommendationRow
from tools.labels.rulebook import Rulebook, entry_named

NUTRIENTS = ("nitrogen", "P2O5", "K2O")
# Recommendations differ between states by less than this, and a slip of unit or of a zero by more.
_TIMES_THE_HIGHEST = 2
_LEAST_MARGIN_KG_PER_HA = 150
_TIMES_ON_AN_UNLISTED_CROP = 3


@cache
def _contents() -> dict[str, tuple[float, ...]]:
    return {row.product: (row.n_pct, row.p2o5_pct, row.k2o_pct) for row in built_in("fertilisers", FertiliserRow)}


def share_of(nutrient: str, product: str) -> float:
    grade = product.removeprefix("NPK ").split(":")
    contents = tuple(map(float, grade)) if len(grade) == len(NUTRIENTS) else _contents().get(product, (0, 0, 0))
    return contents[NUTRIENTS.index(nutrient)] / 100


@cache
def _recommendations() -> list[RecommendationRow]:
    return built_in("fertiliser_doses", RecommendationRow)


def highest_kg_per_ha(book: Rulebook, nutrient: str, crops: list[str]) -> float | None:
    rows = (row for row in _recommendations() if entry_named(book.glossary, row.crop, "crop") in crops)
    return max(((row.n_kg_ha, row.p2o5_kg_ha, row.k2o_kg_ha)[NUTRIENTS.index(nutrient)] for row in rows), default=None)


def plausible_kg_per_ha(book: Rulebook, nutrient: str, crops: list[str]) -> float:
    highest = highest_kg_per_ha(book, nutrient, crops)
    if highest is None:
        return _TIMES_ON_AN_UNLISTED_CROP * max(row.n_kg_ha for row in _recommendations())
    return max(_TIMES_THE_HIGHEST * highest, highest + _LEAST_MARGIN_KG_PER_HA)
