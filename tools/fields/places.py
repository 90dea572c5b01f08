"""Notes where a farm is: its state, and its district if that is told."""

from state.memory_changes import SetBigha, SetPlace, SetPosition
from state.statements import say
from tools.fields.notebook import Notebook
from tools.glossary.lookup import Glossary, glossary


def note_place(book: Notebook, region_said: str, district_said: str) -> None:
    known, before = glossary(book.names.reference), book.memory
    in_region, in_district = (book.names.ids(said, "region") for said in (region_said, district_said))
    # The narrowest first: a district, a zone, a state, a country.
    named = sorted([*in_district, *in_region], key=lambda one: -len(known.broader(one)))
    stated = [one for one in [*in_region, *in_district] if is_state(known, one)]
    local = [one for one in named if _states_around(known, one)]
    around = list(dict.fromkeys(state for one in local for state in _states_around(known, one)))
    region = next(iter(stated), before.region if before.region in around else around[0] if len(around) == 1 else "")
    district = next((one for one in local if not region or region in known.broader(one)), "")
    if not district and not (in_district and set(in_district) <= set(stated)):
        district = district_said or ("" if in_region else region_said)
    if not (region or local):
        # An unlisted district may well lie in the state that is known. An unlisted state does not.
        region = before.region if in_region or not region_said else ""
        region = region or next(iter(named), "")
    if not district and before.region in ("", region):
        district = before.district
    if before.region and region != before.region:
        book.write(SetBigha(bigha_kind=None, bighas_per_acre=None))
    moved = before.region not in ("", region) or before.district not in ("", district)
    if moved and before.latitude is not None:
        book.write(SetPosition(latitude=None, longitude=None))
        book.remarks.append(say("fields.position_dropped", "warning"))
    book.write(SetPlace(region=region, district=district))
    if not region:
        book.remarks.append(say("fields.which_state", "question", place=book.telling.name(district)))


def is_state(known: Glossary, region: str) -> bool:
    """Only a country lies above it."""
    return len(known.broader(region)) == 1


def _states_around(known: Glossary, region: str) -> list[str]:
    return sorted(one for one in known.broader(region) if is_state(known, one))
