"""The labels, bans, caps and prices in force: the built-in ones with the operator's, in the glossary's ids."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from state.store.reference import ReadReference, ReferenceTable
from tools.glossary.entries import Kind
from tools.glossary.lookup import REFERENCE_KIND, Glossary, glossary
from tools.labels.figures import built_in, loaded
from tools.labels.formulations import Formulation, formulation_of
from tools.labels.names import names, parts_of
from tools.labels.rows import ALL_CROPS, BASE_UNITS, BanRow, CapRow, LabelRow, PriceRow

KINDS = ("labels", "bans", "brands", "prices", "caps", REFERENCE_KIND)


@dataclass(frozen=True, eq=False)
class Label:
    """Doses are g or ml of the formulated product per hectare, and water is litres per hectare."""

    crop: str
    pests: tuple[str, ...]
    ingredient: str
    formulation: Formulation
    low: float
    high: float
    unit: str
    least_water: float | None
    most_water: float | None
    row: LabelRow

    @property
    def product(self) -> str:
        return f"{self.ingredient} {self.formulation}"

    def is_for(self, ingredient: str) -> bool:
        return set(parts_of(self.ingredient)) == set(parts_of(ingredient))


def entry_named(words: Glossary, name: str, kind: Kind) -> str | None:
    """The entry that a table's whole cell names, by id or in any language."""
    entry = words.entries.get("_".join(name.lower().split()))
    if entry and entry.kind == kind:
        return entry.id
    whole = (one for one in words.find(name) if one.kind == kind and name[one.start : one.end] == name.strip(" ."))
    return next((one.id for one in whole), None)


class Rulebook:
    """Each part is built when first needed, since most turns name no product."""

    def __init__(self, reference: ReadReference) -> None:
        self.reference = reference

    @cached_property
    def glossary(self) -> Glossary:
        return glossary(self.reference)

    @cached_property
    def labels(self) -> list[Label]:
        own = [self._label(row) for row in loaded(self.reference("labels"), LabelRow)]
        shipped = (_without_replaced(self._label(row), own) for row in built_in("labels", LabelRow))
        return [*own, *(label for label in shipped if label.pests)]

    @cached_property
    def bans(self) -> list[BanRow]:
        """The operator's add to the built-in ones. No table lifts a ban."""
        rows = map(self._ban, (*built_in("bans", BanRow), *loaded(self.reference("bans"), BanRow)))
        return list({row.model_dump_json(): row for row in rows}.values())

    @cached_property
    def caps(self) -> list[CapRow]:
        return [self._cap(row) for row in loaded(self.reference("caps"), CapRow)]

    @cached_property
    def prices(self) -> list[PriceRow]:
        return loaded(self.reference("prices"), PriceRow)

    def is_within(self, entry_id: str, group: str) -> bool:
        return entry_id == group or group in self.glossary.broader(entry_id)

    def are_related(self, one: str, other: str) -> bool:
        return self.is_within(one, other) or self.is_within(other, one)

    def _id(self, name: str, kind: Kind) -> str:
        return name if name in ("", ALL_CROPS) else entry_named(self.glossary, name, kind) or name

    def _ingredient(self, name: str) -> str:
        known = ((part, names(self.reference).exactly(part)) for part in parts_of(name))
        return " + ".join(product.ingredient if product else part for part, product in known)

    def _label(self, row: LabelRow) -> Label:
        size, waters = BASE_UNITS[row.unit], [one for one in (row.water_min_l_per_ha, row.water_max_l_per_ha) if one]
        return Label(
            crop=self._id(row.crop, "crop"),
            pests=tuple(dict.fromkeys(self._id(pest, "pest") for pest in row.pests)),
            ingredient=self._ingredient(row.ingredient),
            formulation=formulation_of(row.formulation),
            low=(row.dose_min_per_ha or row.dose_max_per_ha) * size,
            high=row.dose_max_per_ha * size,
            unit="g" if row.unit in ("g", "kg") else "ml",
            least_water=min(waters, default=None),
            most_water=max(waters, default=None),
            row=row,
        )

    def _ban(self, row: BanRow) -> BanRow:
        crops = {key: [self._id(crop, "crop") for crop in getattr(row, key)] for key in ("not_allowed_on", "only_on")}
        return row.model_copy(update={"ingredient": self._ingredient(row.ingredient), **crops})

    def _cap(self, row: CapRow) -> CapRow:
        ids = {"region": self._id(row.region, "region"), "crop": self._id(row.crop, "crop").replace(ALL_CROPS, "")}
        return row.model_copy(update={"ingredient": self._ingredient(row.ingredient), **ids})


def _without_replaced(label: Label, own: list[Label]) -> Label:
    same = (one for one in own if one.crop == label.crop and one.is_for(label.ingredient))
    replaced = {pest for one in same if one.formulation.fits(label.formulation) for pest in one.pests}
    return replace(label, pests=tuple(pest for pest in label.pests if pest not in replaced))


def rulebook(reference: ReadReference) -> Rulebook:
    return _with_tables(tuple(reference(kind) for kind in KINDS))


@lru_cache(maxsize=4)
def _with_tables(tables: tuple[ReferenceTable | None, ...]) -> Rulebook:
    return Rulebook(dict(zip(KINDS, tables, strict=True)).get)
