"""Notes what was told of one field: which field that is, its crop, its sowing and its area."""

from datetime import date, timedelta
from itertools import count as counting

from state.field_memory import FarmField
from state.memory_changes import ForgetApplication, PutApplication, RenameField, SetArea, SetCrop, SetSowing
from state.statements import count, say
from tools.fields.applications import note_application
from tools.fields.arguments import ToldField
from tools.fields.naming import has_own_name
from tools.fields.notebook import Notebook
from tools.fields.watering import close_watering, note_watering
from tools.language.words import name_key
from tools.spec import CannotAnswer

MOST_FIELDS = 30
# What went on while the land was prepared counts for the new season.
_BEFORE_SOWING = timedelta(days=30)


def note_field(book: Notebook, told: ToldField, chosen: FarmField | None, *, correction: bool) -> None:
    correction = correction or bool(told.instead_of)
    crop = book.names.crop(told.crop)
    found = [chosen] if chosen else _candidates(book, told, crop, correction)
    if len(found) > 1:
        labels = [book.telling.label(one) for one in found]
        book.remarks.append(say("fields.which_field", "question", fields=labels))
        name = ""
    else:
        field = found[0] if found else FarmField(name=told.name or _free_name(book, crop))
        is_plan = book.is_plan(told.sown, field.sown_on if correction else None)
        name = _note_season(book, field, "" if is_plan else crop, None if is_plan else told, correction)
        if told.area:
            book.write(SetArea(field=name, area_as_said=told.area, area_ha=None))
        if not is_plan:
            note_watering(book, name, told, correction=correction)
    for application in told.applications:
        note_application(book, name, crop, application, correction=correction)
    if len(book.memory.fields) > MOST_FIELDS:
        limit = count(MOST_FIELDS, "most fields", "calculation")
        raise CannotAnswer(say("fields.too_many_fields", "answer", limit=limit))


def _candidates(book: Notebook, told: ToldField, crop: str, correction: bool) -> list[FarmField]:
    """The remembered fields that could be meant. None means a new one."""
    memory = book.memory
    last = [one for one in memory.fields if one.name == memory.last_field]
    if told.name:
        unnamed = [one for one in memory.fields if crop and one.name == one.crop == crop and not told.another]
        # With an area or a sowing of its own, it may well be a second field of that crop.
        return book.names.fields(memory, told.name) or ([] if told.area or told.sown else unnamed)
    if told.another:
        return []
    if told.instead_of or crop:
        found = book.names.fields(memory, told.instead_of or crop)
        only_crop = not (told.area or told.sown or told.applications or told.irrigated)
        # "I have 3 acres", and then "I grow wheat".
        bare = [one for one in memory.fields if not one.crop and (one in last or not one.name)]
        bare = [one for one in bare if all(done.crop in ("", crop) for done in one.applications)]
        found = found or (last if correction and only_crop else bare[:1])
    else:
        found = [one for one in memory.fields if one.name] or memory.fields
    return [one for one in last if correction and one in found] or found


def _free_name(book: Notebook, crop: str) -> str:
    names = (f"{crop} {number}".strip() if number > 1 else crop for number in counting(1))
    return next(name for name in names if not book.memory.field(name))


def _note_season(book: Notebook, field: FarmField, crop: str, told: ToldField | None, correction: bool) -> str:
    """Gives the field's name, which follows the crop unless the farmer has given it one."""
    name = field.name
    if told is None:
        return name
    new_crop = bool(crop) and name_key(crop) != name_key(field.crop)
    if book.memory.field(name) and not has_own_name(field):
        own_name = "" if book.names.fields(book.memory, told.name) else told.name
        if new_name := own_name or (_free_name(book, crop) if new_crop else ""):
            book.write(RenameField(field=name, new_name=new_name))
            name = new_name
    sown_on = book.day(told.sown, field.sown_on if correction else None)
    if new_crop or (crop and not told.applications) or (name and not book.memory.field(name)):
        book.write(SetCrop(field=name, crop=crop if new_crop else field.crop))
    follows_other_crop = new_crop and bool(field.crop) and not correction
    if sown_on or follows_other_crop:
        book.write(SetSowing(field=name, sown_on=sown_on))
    if not correction and (follows_other_crop or sown_on not in (None, field.sown_on)):
        _close_season(book, name, None if follows_other_crop else sown_on)
        if follows_other_crop or field.sown_on:
            close_watering(book, name)
    for application in book.field(name).applications if new_crop else ():
        book.write(PutApplication(field=name, application=application.model_copy(update={"crop": crop})))
    return name


def _close_season(book: Notebook, name: str, resown_on: date | None) -> None:
    """Takes out what belongs to the season before: everything after another crop, or else what is too old."""
    past = [
        one
        for one in book.field(name).applications
        if not resown_on or (one.applied_on or one.told_on) < resown_on - _BEFORE_SOWING
    ]
    if past:
        book.write(*(ForgetApplication(application_id=one.id) for one in past))
        products = list(dict.fromkeys(one.product for one in past))
        label = book.telling.label(book.field(name))
        book.remarks.append(say("fields.new_season", "warning", field=label, products=products))
