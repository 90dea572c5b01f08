"""A field memory as statements. Every stored value is in one, so that a misreading shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from state.field_memory import Amount, AmountPart, Application, AreaPart, FarmField, FieldMemory, Rain
from state.statements import Fact, Phrase, Statement, Term, phrase, say
from tools.fields.naming import has_own_name
from tools.fields.units import OF_BIGHA, bigha_sizes_ha, unit_ha
from tools.fields.vocabulary import language_name, unit_name
from tools.glossary.lookup import Glossary
from tools.irrigation.names import method_name, soil_name

_LARGER_UNIT = {"g": "kg", "ml": "litre"}


@dataclass(frozen=True)
class Telling:
    memory: FieldMemory
    known: Glossary

    def everything(self, fields: Sequence[FarmField]) -> list[Phrase]:
        lines = [*self.place(), *self.position(), *self.pump(), *self.pump_flow(), *self.language()]
        lines += map(rain_line, self.memory.rains)
        for field in fields:
            lines += [*self.field(field), *(self.application(field, one) for one in field.applications)]
        return lines

    def place(self) -> list[Phrase]:
        names = [self.name(one) for one in (self.memory.district, self.memory.region) if one]
        return [phrase("fields.place", place=names)] if names else []

    def pump(self) -> list[Phrase]:
        litres = self.memory.pump_l
        return [phrase("fields.pump", size=_quantity(litres, "litre", "sprayer tank"))] if litres else []

    def position(self) -> list[Phrase]:
        latitude, longitude = self.memory.latitude, self.memory.longitude
        if latitude is None or longitude is None:
            return []
        return [
            phrase("fields.position", latitude=_told(latitude, "latitude"), longitude=_told(longitude, "longitude"))
        ]

    def pump_flow(self) -> list[Phrase]:
        if not (flow := self.memory.pump_l_per_s):
            return []
        shown = Fact(value=float(f"{flow:.3g}"), unit="L/s", label="pump flow", source="calculation")
        return [phrase("fields.pump_flow", flow=shown)]

    def language(self) -> list[Phrase]:
        key = "fields.language_wished" if self.memory.language_wished else "fields.language_written"
        return [phrase(key, language=language_name(self.memory.language))] if self.memory.language else []

    def label(self, field: FarmField) -> Phrase:
        if has_own_name(field) and field.crop:
            return phrase("fields.name_with_crop", name=field.name, crop=self.name(field.crop))
        if field.crop:
            return self.name(field.crop)
        return phrase("fields.name", name=field.name) if field.name else phrase("fields.no_name")

    def field(self, field: FarmField) -> list[Phrase]:
        facts = self.area(field) + ([phrase("fields.sown", day=field.sown_on)] if field.sown_on else [])
        facts += watering_facts(field) + _moisture(field) + _standing_water(field)
        if facts:
            return [phrase("fields.field", field=self.label(field), facts=facts)]
        return [phrase("fields.bare_field", field=self.label(field))] if field.name else []

    def application(self, field: FarmField, application: Application) -> Phrase:
        day = application.applied_on
        facts = [*_amount(application), phrase("fields.applied_on", day=day) if day else phrase("fields.undated")]
        label = self.label(field if field.name else FarmField(name="", crop=application.crop))
        return phrase("fields.application", field=label, product=application.product, facts=facts)

    def bigha(self) -> Statement:
        """The size that was used, or the question that would settle it."""
        memory = self.memory
        if size_ha := unit_ha("bigha", memory):
            size = _quantity(size_ha, "hectare", "one bigha", decimals=3)
            return say("fields.bigha_taken", "warning", size=size)
        if not memory.region:
            return say("fields.bigha_where", "question")
        kinds = [phrase(f"fields.bigha_kind.{kind}") for kind in bigha_sizes_ha(memory.region)]
        if kinds:
            return say(
                "fields.bigha_which",
                "question",
                region=self.name(memory.region),
                one=kinds[0],
                other=kinds[1],
                choices=kinds,
            )
        return say("fields.bigha_own", "question", region=self.name(memory.region))

    def area(self, field: FarmField) -> list[Phrase]:
        said = field.area_as_said
        in_ha = (
            [_quantity(field.area_ha, "hectare", "area", decimals=_decimals(field.area_ha))] if field.area_ha else []
        )
        if not said:
            return in_ha
        as_said = _in_parts(_quantity(said.value, said.unit, "area"), said.plus, "area")
        if said.unit == "hectare" and not said.plus:
            return [as_said]
        if in_ha:
            return [phrase("fields.converted", said=as_said, converted=in_ha)]
        return [phrase("fields.area_unconverted", said=as_said)]

    def name(self, entry: str) -> Phrase:
        name: Term | str = self.known.name(entry) if entry in self.known.entries else entry
        return phrase("fields.name", name=name)


def watering_facts(field: FarmField) -> list[Phrase]:
    facts = [phrase("fields.soil", soil=soil_name(field.soil))] if field.soil else []
    if field.irrigation_method:
        facts.append(phrase("fields.method", method=method_name(field.irrigation_method)))
    if field.irrigated_on:
        return [*facts, phrase("fields.irrigated", day=field.irrigated_on)]
    return facts + [phrase("fields.unirrigated")] * field.unirrigated


def rain_line(rain: Rain) -> Phrase:
    key = "fields.rain_expected" if rain.expected else "fields.rain_fell"
    return phrase(key, depth=_told(rain.rain_mm, "rain told", "mm"), day=rain.day)


def _moisture(field: FarmField) -> list[Phrase]:
    if not (read := field.moisture):
        return []
    facts = [phrase("fields.moisture", reading=_told(read.percent, "probe reading", "%"), day=read.taken_on)]
    if full := read.percent_at_capacity:
        facts.append(phrase("fields.moisture_full", reading=_told(full, "probe reading at field capacity", "%")))
    return facts


def _standing_water(field: FarmField) -> list[Phrase]:
    if not (seen := field.standing_water):
        return []
    if seen.depth_mm is None:
        return [phrase("fields.standing_water", day=seen.seen_on)]
    return [phrase("fields.standing_depth", depth=_told(seen.depth_mm, "standing water told", "mm"), day=seen.seen_on)]


def _told(value: float, label: str, unit: str = "") -> Fact:
    return Fact(value=value, unit=unit, label=label, source="user")


def uses_bigha(field: FarmField) -> bool:
    amounts = [one.amount_as_said for one in field.applications if one.amount_as_said]
    parts = [part for one in amounts for part in one.per_plus]
    parts += field.area_as_said.parts() if field.area_as_said else []
    return any(one.per in OF_BIGHA for one in amounts) or any(part.unit in OF_BIGHA for part in parts)


def _amount(application: Application) -> list[Phrase]:
    said, value, unit = application.amount_as_said, application.amount_per_ha, application.unit
    if not (value and unit):
        return [phrase("fields.amount_unconverted", said=_as_said(said))] if said else []
    value, shown_unit = (value / 1000, _LARGER_UNIT[unit]) if value >= 1000 else (value, unit)
    amount = _quantity(value, shown_unit, "amount applied per hectare", decimals=_decimals(value))
    per_ha = phrase("fields.per", amount=amount, per=unit_name("hectare"))
    if said and (said.per, said.per_value, said.per_plus) == ("hectare", 1, []) and said.unit != "bag":
        return [_as_said(said)]
    return [phrase("fields.converted", said=_as_said(said), converted=per_ha) if said else per_ha]


def _as_said(said: Amount) -> Phrase:
    amount = _in_parts(_quantity(said.value, said.unit, "amount applied"), said.plus, "amount applied")
    if said.per is None:
        return amount
    if said.per == "field":
        return phrase("fields.on_whole_field", amount=amount)
    if said.per_value == 1 and not said.per_plus:
        return phrase("fields.per", amount=amount, per=unit_name(said.per))
    label = "what the amount was for"
    return phrase(
        "fields.per", amount=amount, per=_in_parts(_quantity(said.per_value, said.per, label), said.per_plus, label)
    )


def _in_parts(first: Phrase, plus: Sequence[AreaPart | AmountPart], label: str) -> Phrase:
    for part in plus:
        first = phrase("fields.parts", first=first, more=_quantity(part.value, part.unit, label))
    return first


def _quantity(value: float, unit: str, label: str, decimals: int | None = None) -> Phrase:
    """With `decimals` it is code's figure, and without them the farmer's."""
    if decimals is None:
        fact = Fact(value=value, unit=unit, label=label, source="user")
    else:
        fact = Fact(value=round(value, decimals), unit=unit, label=label, source="calculation")
    return phrase("fields.quantity", value=fact, unit=unit_name(unit, plural=value != 1))


def _decimals(value: float) -> int:
    return 0 if value >= 100 else 1 if value >= 10 else 2 if value >= 0.1 else 4
