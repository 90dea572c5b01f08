"""`remember_farm`: adds to a field memory or corrects it, and reads back what it then holds."""

from state.field_memory import FarmField
from state.memory_changes import (
    PutApplication,
    PutRain,
    SetArea,
    SetBigha,
    SetCrop,
    SetIrrigated,
    SetLanguage,
    SetMethod,
    SetMoisture,
    SetPlace,
    SetPosition,
    SetPump,
    SetPumpFlow,
    SetSoil,
    SetSowing,
    SetStandingWater,
)
from state.statements import Phrase, say
from tools.fields.arguments import AS_WRITTEN, Told
from tools.fields.days import resolve_ahead
from tools.fields.naming import Names
from tools.fields.notebook import Notebook
from tools.fields.places import note_place
from tools.fields.seasons import note_field
from tools.fields.telling import rain_line, uses_bigha
from tools.fields.units import area_ha, per_hectare
from tools.fields.vocabulary import language_name
from tools.fields.watering import note_position, note_pump, note_rain
from tools.language.lexicons import lexicons
from tools.language.words import has_phrase
from tools.spec import Request, ToolOutput

_OfField = SetCrop | SetSowing | SetArea | SetSoil | SetMethod | SetIrrigated | SetMoisture | SetStandingWater


def remember_farm(told: Told, request: Request, chosen: FarmField | None = None) -> ToolOutput:
    """`chosen` is for a form, which points at its field and need not describe it."""
    as_of = (told.as_of and resolve_ahead(told.as_of, request.today)) or request.today
    book = Notebook(request.field_memory, Names(request.reference, request.language), min(as_of, request.today))
    if told.region or told.district:
        note_place(book, told.region, told.district)
    note_position(book, told.latitude, told.longitude)
    note_pump(book, told.pump_flow, told.pump_horsepower)
    for rain in told.rains:
        note_rain(book, rain)
    _note_language(book, told.language, request.language)
    if told.pump_litres:
        book.write(SetPump(pump_l=told.pump_litres))
    if told.bigha_kind or told.bighas_per_acre:
        book.write(SetBigha(bigha_kind=told.bigha_kind, bighas_per_acre=told.bighas_per_acre))
    measured: set[str] = set()
    for field in told.fields:
        # Two areas of one crop in one breath are two fields.
        another = field.another or bool(field.area and field.crop and field.crop in measured)
        note_field(book, field.model_copy(update={"another": another}), chosen, correction=told.correction)
        measured |= {field.crop} if field.area else set()
    if uncounted := [one for one in told.not_counted if has_phrase(request.text, one)]:
        book.remarks.append(say("fields.not_counted", "warning", measures=uncounted))
    _convert(book)
    lines = _read_back(book)
    # Not an answer, so that a later step can put its own answer before it by repeating it.
    statements = [say("fields.noted", "warning", lines=lines)] if lines else []
    statements += [one for index, one in enumerate(book.remarks) if one not in book.remarks[:index]]
    return ToolOutput(statements=statements or [say("fields.nothing_told", "question")], memory_changes=book.changes)


def _note_language(book: Notebook, tag: str, written_in: str) -> None:
    if tag == AS_WRITTEN:
        book.write(SetLanguage(language=written_in, wished=False))
    elif tag in lexicons():
        book.write(SetLanguage(language=tag, wished=True))
    elif tag:
        book.remarks.append(say("fields.languages", "warning", languages=[language_name(one) for one in lexicons()]))


def _convert(book: Notebook) -> None:
    """All of it anew: a state, told now, gives a size to a bigha that was told before."""
    for name in [field.name for field in book.memory.fields]:
        field = book.field(name)
        if (said := field.area_as_said) and (in_ha := area_ha(said, book.memory)) != field.area_ha:
            book.write(SetArea(field=name, area_as_said=said, area_ha=in_ha))
        for one in field.applications:
            if not one.amount_as_said:
                continue
            fertiliser = book.names.fertiliser(one.product)
            amount, unit = per_hectare(one.amount_as_said, fertiliser, book.field(name), book.memory) or (None, None)
            if (amount, unit) != (one.amount_per_ha, one.unit):
                converted = one.model_copy(update={"amount_per_ha": amount, "unit": unit})
                book.write(PutApplication(field=name, application=converted))


def _read_back(book: Notebook) -> list[Phrase]:
    telling, kinds = book.telling, set(map(type, book.changes))
    names = {one.field for one in book.changes if isinstance(one, _OfField)}
    ids = {one.application.id for one in book.changes if isinstance(one, PutApplication)}
    of_farm = {SetPlace: telling.place, SetPosition: telling.position, SetPump: telling.pump}
    of_farm |= {SetPumpFlow: telling.pump_flow, SetLanguage: telling.language}
    lines = [line for kind, told in of_farm.items() if kind in kinds for line in told()]
    lines += [rain_line(one.rain) for one in book.changes if isinstance(one, PutRain)]
    in_bigha = SetBigha in kinds and bool(book.memory.bigha_kind or book.memory.bighas_per_acre)
    for field in book.memory.fields:
        applied = [telling.application(field, one) for one in field.applications if one.id in ids]
        own = telling.field(field) if field.name in names else []
        # An application's line names its field already.
        lines += [line for line in own if not applied or line.key != "fields.bare_field"] + applied
        in_bigha |= uses_bigha(field) and bool(own or applied or SetPlace in kinds)
    if in_bigha:
        book.remarks.append(telling.bigha())
    return lines
