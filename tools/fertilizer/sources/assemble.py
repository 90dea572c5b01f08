"""Makes one farm of a conversation's files and stated facts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from state.statements import Phrase, Statement, count
from tools.fertilizer.facts import FarmFacts
from tools.fertilizer.farm.farm import MOST_FIELDS, Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.figures.codes import years
from tools.fertilizer.sources.merging.defaults import finish, open_questions, with_area
from tools.fertilizer.sources.merging.field_facts import StatedFields
from tools.fertilizer.sources.merging.fields import FieldMerger
from tools.fertilizer.sources.merging.samples import lay_samples
from tools.fertilizer.sources.merging.selection import Selection, select
from tools.fertilizer.sources.merging.stores import Stores
from tools.fertilizer.sources.reading.contents import read_contents
from tools.fertilizer.sources.report import Report, ask, said, told, year_fact
from tools.spec import CannotAnswer
from tools.tables.json_objects import validated

_OF_THE_FARM = {"name", "grazing", "derogation", "organic", "pasture_manure_n_kg", "pasture_manure_p2o5_kg"}


class FarmFile(NamedTuple):
    name: str
    kind: str
    content: bytes


class Assembly(NamedTuple):
    farm: Farm
    report: list[Statement]


def assemble(files: Sequence[FarmFile], facts: Sequence[FarmFacts], today: date) -> Assembly:
    """`files` come newest first. Later facts win over earlier ones, and over files.

    Raises CannotAnswer where the user must say more. Only the last facts are asked about: an earlier one that no
    longer fits is set aside with a warning, or it would stand in the way for good.
    """
    report = Report()
    chosen = select([read_contents(file.name, file.content) for file in files], report)
    if not (chosen.farm or chosen.parcels or any(one.area_ha for stated in facts for one in stated.fields)):
        raise ask("no_fields", "file")
    year, questions = _year(chosen, facts, today, report)

    drafts = FieldMerger(chosen.farm, year, report).merge(chosen.parcels, chosen.older_than_farm)
    lay_samples(drafts, chosen.samples, year, report)
    fields = StatedFields(drafts, year, report)
    pinned = [_lay_field_facts(stated, fields, report, is_last=stated is facts[-1]) for stated in facts]
    if not (drafts := with_area(fields.drafts, report)):
        warnings = [one for one in report.statements() if one.required]
        raise CannotAnswer(*warnings, told("no_fields", "question"), asks_for="file")
    if len(drafts) > MOST_FIELDS:
        raise ask("too_many_fields", "file", most=count(MOST_FIELDS, "fields"))
    if questions := questions | open_questions(drafts, year):
        raise CannotAnswer(*questions.values(), asks_for=next(iter(questions)))

    about = _about_the_farm(chosen.farm, facts, year, report)
    derogation, new_year = about.get("derogation", False), bool(chosen.farm and chosen.farm.year != year)
    finished = finish(drafts, year, report, derogation=derogation and years()[year].derogation, new_year=new_year)
    finished = _with_grazing(finished, chosen.farm, facts, year, report)
    farm = _with_products(_checked(about | {"fields": finished}), chosen, pinned, report)
    if (chosen.passes or any(one.applied for one in facts)) and (
        late := [one for one in farm.applied if one.date > today]
    ):
        report.warn("applied_after_today", today=today, first=min(one.date for one in late))
    return Assembly(_checked(dict(farm)), report.statements())


def _year(
    chosen: Selection, facts: Sequence[FarmFacts], today: date, report: Report
) -> tuple[int, dict[str, Statement]]:
    """Where the year is a question, one with rules stands in, so that the other questions can be asked with it."""
    choices = [said("number", number=year_fact(year)) for year in years()]
    in_words = [str(year) for year in years()]
    stand_in = min(years(), key=lambda year: abs(year - today.year))
    if stated := next((one.year for one in reversed(facts) if one.year is not None), None):
        if stated not in years():
            raise ask("year_without_rules", "year", year=year_fact(stated), years=choices, choices=in_words)
        return stated, {}
    dated = [one for one in chosen.parcels if one.years and one not in chosen.older_than_farm]
    # An open period that began in an earlier year does not tell which year is meant.
    sure = {year for one in dated for year in one.years if not (one.open_ended and year < today.year)}
    is_history = any(one.has_crops and not one.years for one in chosen.parcels) and max(sure, default=0) < today.year
    if chosen.farm:
        return max(chosen.farm.year, *(sure & years().keys()), 0), {}
    if sure & years().keys() and not is_history:
        year = max(sure & years().keys())
        (report.warn if year < today.year else report.detail)("year_of_parcels", year=year_fact(year))
        return year, {}
    if dated:
        of = year_fact(max(year for one in dated for year in one.years))
        return stand_in, {"year": told("year_after_file", "question", of=of, years=choices, choices=in_words)}
    return stand_in, {"year": told("year", "question", years=choices, choices=in_words)}


@contextmanager
def _unless_outdated(report: Report, *, is_last: bool) -> Iterator[None]:
    try:
        yield
    except CannotAnswer as question:
        if is_last:
            raise
        report.warn(
            "fact_set_aside", reason=Phrase(**question.statements[-1].model_dump(include=set(Phrase.model_fields)))
        )


def _lay_field_facts(stated: FarmFacts, fields: StatedFields, report: Report, *, is_last: bool) -> FarmFacts:
    """Gives the facts back with their passes tied to the fields that they meant at the time."""
    # New fields come first, because the rest of the message may be about them.
    for about_fields in sorted(stated.fields, key=lambda one: not one.area_ha):
        with _unless_outdated(report, is_last=is_last):
            fields.lay(about_fields)
    applied = []
    for spread in stated.applied:
        with _unless_outdated(report, is_last=is_last):
            applied.append(fields.pinned(spread))
    return stated.model_copy(update={"applied": applied})


def _about_the_farm(farm: Farm | None, facts: Sequence[FarmFacts], year: int, report: Report) -> dict[str, Any]:
    about = (dict(farm) if farm else {}) | {"year": year}
    for stated in facts:
        about |= stated.model_dump(include=_OF_THE_FARM, exclude_defaults=True)
    if farm and farm.year != year and farm.applied:
        about["applied"] = []
        report.warn("applied_of_other_year", of=year_fact(farm.year), year=year_fact(year))
    if "derogation" not in about and years()[year].derogation:
        report.detail("derogation_unknown")
    if about.get("derogation") and not years()[year].derogation and any(one.derogation for one in facts):
        report.warn("derogation_ended", year=year_fact(year))
    return about


def _with_grazing(
    fields: list[Field], farm: Farm | None, facts: Sequence[FarmFacts], year: int, report: Report
) -> list[Field]:
    """Until it is known, grass has the lower norm of grazing, and manure the higher coefficient of a housed herd."""
    if any(one.grazing is not None for one in facts):
        return [one.model_copy(update={"assumed": [a for a in one.assumed if a != "grazing"]}) for one in fields]
    grass = {one.id for one in fields if one.is_grassland(date(year, 6, 15)) and not one.buffer_strip}
    if farm or not grass:
        return fields
    report.warn("grazing_unknown")
    return [one.model_copy(update={"assumed": ["grazing", *one.assumed]}) if one.id in grass else one for one in fields]


def _with_products(farm: Farm, chosen: Selection, facts: Sequence[FarmFacts], report: Report) -> Farm:
    stores = Stores(farm, report)
    for items in chosen.inventories:
        stores.lay_inventory(items)
    if not chosen.farm:
        stores.add_usual_minerals()
    stores.lay_applied(chosen.passes)
    for stated in facts:
        # Products come first, because a pass may name one. They come again, because a stock is what the passes left.
        steps: list[tuple[Any, Any]] = [
            *((stores.lay_facts, one) for one in stated.products),
            *((stores.forget, one) for one in stated.not_applied),
            *((stores.record, one) for one in stated.applied),
            *((stores.lay_facts, one) for one in stated.products),
        ]
        for step, fact in steps:
            with _unless_outdated(report, is_last=stated is facts[-1]):
                step(fact)
    return stores.finished(from_farm_file=bool(chosen.farm))


def _checked(values: dict[str, Any]) -> Farm:
    return validated("The farm", Farm, values)
