"""Whether a row of the operator's offers may be put to a farmer. Loading and campaigns both go by this."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from tools.irrigation.figures import crops
from tools.irrigation.names import crop_name
from tools.labels.bans import barring
from tools.labels.caps import Portion, season_in
from tools.labels.formulations import Formulation, formulation_of
from tools.labels.names import letters_of
from tools.labels.nutrients import NUTRIENTS, plausible_kg_per_ha, share_of
from tools.labels.products import ProductMention, find_products
from tools.labels.rates import labels_on
from tools.labels.rows import BASE_UNITS, OfferRow
from tools.labels.rulebook import Rulebook, entry_named
from tools.language.words import name_key

# To buy and apply the product, and for a harvest that comes early.
HARVEST_MARGIN_DAYS = 7
# Our own bounds for products without N, P or K: well above the usual rates, and below a slip of a zero.
_MOST_KG_PER_HA = {"gypsum": 5000, "calcium carbonate": 5000, "neem cake": 2500}
_MOST_OF_A_MINOR_NUTRIENT_KG_PER_HA = 150


class NotCompliant(Exception):
    """`code` is a campaign's caution, and `field` the column to mend."""

    def __init__(self, code: str, field: str, cause: str) -> None:
        super().__init__(cause)
        self.code, self.field = code, field


@dataclass(frozen=True)
class Sale:
    """A compliant offer. Crop and pest are the glossary's ids, and only a pesticide has the last two."""

    row: OfferRow
    ingredient: str
    crop: str
    pest: str = ""
    waiting_days: int | None = None

    @property
    def g_per_ha(self) -> float:
        return _g_per_ha(self.row)


def sale_of(book: Rulebook, row: OfferRow, district: str | None, others: Sequence[OfferRow] = ()) -> Sale:
    """`others` are on offer for the same plot. With None as the district, only caps that hold everywhere count."""
    product, formulation = _product(book, row)
    crop = entry_named(book.glossary, row.crop, "crop") or entry_named(
        book.glossary, crop_name(row.crop).text("en"), "crop"
    )
    if not crop:
        raise NotCompliant("offer_unknown", "crop", "is no crop of the glossary")
    for ban in barring(book, product.ingredient, formulation, [crop]):
        cause = f"is {ban.standing}, and may not be offered for {crop}" + f" ({ban.order})" * bool(ban.order)
        raise NotCompliant("offer_banned", "product", cause)
    sale = Sale(row, product.ingredient, crop)
    sale = _as_fertiliser(book, sale) if product.is_fertiliser else _as_pesticide(book, sale, formulation)
    _require_room_under_caps(book, sale, district, others)
    return sale


def is_sold_in(book: Rulebook, row: OfferRow, district: str) -> bool:
    """A state stands for its districts. A name that the glossary lacks matches only its own spelling."""
    here, *listed = (entry_named(book.glossary, one, "region") or name_key(one) for one in (district, *row.districts))
    return not listed or any(
        here == one or (here in book.glossary.entries and book.is_within(here, one)) for one in listed
    )


def fits_before_harvest(sale: Sale, days_after_sowing: int) -> bool:
    needed = (sale.waiting_days or 0) + HARVEST_MARGIN_DAYS
    return days_after_sowing + needed <= crops()[sale.row.crop].season_days


def _product(book: Rulebook, row: OfferRow) -> tuple[ProductMention, Formulation]:
    found = find_products(row.product, book.reference, all_names=True)
    whole = len(found) == 1 and letters_of(row.product[found[0].start : found[0].end]) == letters_of(row.product)
    if not whole or found[0].kind == "unknown":
        raise NotCompliant("offer_unknown", "product", "is not one known product. Load its label or brand first")
    own, stated = formulation_of(found[0].formulation), formulation_of(row.formulation)
    if own and stated and not own.fits(stated):
        raise NotCompliant("offer_no_label", "formulation", f"is not the {own} of {row.product}")
    return found[0], stated or own


def _as_fertiliser(book: Rulebook, sale: Sale) -> Sale:
    if sale.row.pest:
        raise NotCompliant("offer_no_label", "pest", f"is a pest, but {sale.ingredient} is a fertiliser")
    if sale.ingredient == "NPK":
        raise NotCompliant("offer_unknown", "product", "needs its grade, as in NPK 19:19:19")
    shares = {nutrient: share for nutrient in NUTRIENTS if (share := share_of(nutrient, sale.ingredient))}
    limits = (plausible_kg_per_ha(book, nutrient, [sale.crop]) / share for nutrient, share in shares.items())
    most_kg = min(limits, default=_MOST_KG_PER_HA.get(sale.ingredient, _MOST_OF_A_MINOR_NUTRIENT_KG_PER_HA))
    if sale.g_per_ha > 1000 * most_kg:
        raise NotCompliant("offer_implausible", "dose_per_ha", f"is implausible: over {most_kg:.0f} kg per hectare")
    return sale


def _as_pesticide(book: Rulebook, sale: Sale, formulation: Formulation) -> Sale:
    if not (pest := sale.row.pest and entry_named(book.glossary, sale.row.pest, "pest")):
        raise NotCompliant("offer_unknown", "pest", "must name one pest of the glossary, as the product is a pesticide")
    if not formulation:
        raise NotCompliant("offer_no_label", "formulation", "is needed for a pesticide, such as 18.5% SC")
    labels = [one for one in labels_on(book, sale.crop, sale.ingredient) if formulation.fits(one.formulation)]
    covering = [one for one in labels if any(book.is_within(pest, target) for target in one.pests)]
    if not (labels := [one for one in covering if pest in one.pests] or covering):
        raise NotCompliant("offer_no_label", "product", f"has no label as {formulation} for {pest} on {sale.crop}")
    for label in labels:
        if label.row.waiting_days is None:
            raise NotCompliant("offer_no_label", "product", "has a label without a waiting period. Load one with it")
        if not label.low <= round(sale.g_per_ha, 6) <= label.high:
            cause = f"is outside the label's {label.low:g} to {label.high:g} {label.unit} per hectare"
            raise NotCompliant("offer_off_label", "dose_per_ha", cause)
    return replace(sale, pest=pest, waiting_days=max(label.row.waiting_days or 0 for label in labels))


def _require_room_under_caps(book: Rulebook, sale: Sale, district: str | None, others: Sequence[OfferRow]) -> None:
    """Nobody knows what the plot has had, so this dose counts twice, and every other offer for it once."""
    if not book.caps:
        return
    season = season_in(book, district)
    taken = []
    for other in others:
        with suppress(NotCompliant):
            taken += season.standings([_portion(book, other)], sale.crop)
    for own in season.standings([replace(_portion(book, sale.row), times=2)], sale.crop):
        earlier = [one.added for one in taken if one.cap is own.cap]
        holds = district is not None or not own.cap.region
        if holds and replace(own, used=sum(earlier), applications=len(earlier)).broken:
            cause = f"could break the cap on {own.cap.ingredient}, as the plot may have had as much already"
            raise NotCompliant("offer_above_cap", "dose_per_ha", cause)


def _portion(book: Rulebook, row: OfferRow) -> Portion:
    product, formulation = _product(book, row)
    return Portion(product.ingredient, formulation, _g_per_ha(row))


def _g_per_ha(row: OfferRow) -> float:
    return row.dose_per_ha * BASE_UNITS[row.unit]
