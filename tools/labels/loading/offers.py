"""Refuses an offer that no farmer could be given. What depends on the farmer is checked in each campaign."""

from tools.irrigation.figures import crops, stages
from tools.irrigation.names import crop_key, stage_name
from tools.labels.rows import OfferRow
from tools.labels.rulebook import Rulebook, entry_named
from tools.labels.selling import NotCompliant, fits_before_harvest, sale_of
from tools.language.words import name_key


def unknown_districts(row: OfferRow, book: Rulebook) -> list[str]:
    return [name for name in row.districts if not entry_named(book.glossary, name, "region")]


def checked_offer(row: OfferRow, book: Rulebook) -> OfferRow:
    """With the keys of its crop and stage. Raises NotCompliant."""
    if not (crop := crop_key(row.crop)):
        raise NotCompliant("offer_unknown", "crop", f"is no crop that campaigns advise on: {', '.join(crops())}")
    row, first_day = row.model_copy(update={"crop": crop}), row.from_day or 0
    if row.stage:
        own = stages()[crop]
        spellings = [map(name_key, (one.key, *stage_name(one.key).by_language.values())) for one in own]
        stage = next((one for one, names in zip(own, spellings, strict=True) if name_key(row.stage) in names), None)
        if not stage:
            raise NotCompliant("offer_unknown", "stage", f"is no stage of {crop}: {', '.join(one.key for one in own)}")
        row, first_day = row.model_copy(update={"stage": stage.key}), stage.from_day
    # A region's cap may bar the offer in only some of its districts, which each campaign finds out.
    sale = sale_of(book, row, None)
    if not fits_before_harvest(sale, first_day):
        cause = f"is too late: harvest is near day {crops()[crop].season_days}"
        cause += f", and the waiting period is {sale.waiting_days} days" * bool(sale.waiting_days)
        raise NotCompliant("offer_near_harvest", "stage" if row.stage else "from_day", cause)
    return row
