"""A field while its data is being gathered."""

import itertools
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Any

from state.statements import Phrase
from tools.fertilizer.farm.field import Cultivation, Field
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.figures.codes import Crop
from tools.fertilizer.quantities import field_names
from tools.fertilizer.sources.merging.seasons import main_cultivation, unfinished_field
from tools.fertilizer.sources.reading.soil import Sample

_BUFFER_STRIP = 337


@dataclass(eq=False)
class Draft:
    """`values` and `soil` hold only what was given beyond `base`, the field of a farm file."""

    id: str
    name: str = ""
    base: Field | None = None
    values: dict[str, Any] = field(default_factory=dict)
    soil: dict[str, Any] = field(default_factory=dict)
    advice_kg_ha: dict[Nutrient, float] = field(default_factory=dict)
    cultivations: list[Cultivation] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    # The file and row that brought it, and a crop name there that is not known.
    origin: tuple[str, int] | None = None
    unknown_crop: str = ""
    # False where the id is only a row's number, which another file gives to another parcel.
    has_own_id: bool = True

    @classmethod
    def of(cls, base: Field) -> "Draft":
        return cls(base.id, base.name, base, advice_kg_ha=dict(base.advice_kg_ha), cultivations=list(base.cultivations))

    def get(self, key: str) -> Any:
        return self.values.get(key, getattr(self.base, key, None))

    @property
    def area_ha(self) -> float | None:
        """A registered area goes before one measured from the outline."""
        area_ha: float | None = self.get("area_ha") or self.get("measured_ha")
        return area_ha

    @property
    def as_named(self) -> Field:
        return unfinished_field(id=self.id, name=self.name, cultivations=self.cultivations)

    def crop(self, year: int) -> Crop | None:
        main = main_cultivation(self.cultivations, year)
        return main.crop if main else None

    def lacks_crop(self, year: int) -> bool:
        return not (self.base or self.crop(year) or self.get("buffer_strip"))

    def has_no_norms(self, year: int) -> bool:
        """A ditch, a hedge, or a crop code that the law gives no figure. Like a buffer strip, it gets nothing."""
        if not (crop := self.crop(year)) or (self.base and self.cultivations == self.base.cultivations):
            return False
        return (
            not crop.norm_id or crop.crop_code == _BUFFER_STRIP or (crop.norm_id == "landscape" and not crop.grassland)
        )

    def is_farmed(self, year: int) -> bool:
        return not (self.get("buffer_strip") or self.has_no_norms(year))


def named(drafts: Iterable[Draft]) -> Phrase:
    return field_names([draft.as_named for draft in drafts])


def unused_id(wanted: str, taken: Container[str]) -> str:
    numbered = (f"{wanted}-{number}" for number in itertools.count(2))
    return next(one for one in itertools.chain([wanted], numbered) if one not in taken)
