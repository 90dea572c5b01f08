"""Tells one farm from another, so that what was said of a client never reaches the next one's plan."""

import hashlib
import math
from collections.abc import Sequence
from typing import Self

from state.statements import Record
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.sources.assemble import FarmFile
from tools.fertilizer.sources.kinds import FARM, PARCELS

# A field's area may be corrected, and stay the same field.
_SAME_AREA_SHARE = 0.1


class FarmMark(Record):
    field_files: list[str]
    areas_ha: dict[str, float]

    @classmethod
    def of(cls, farm: Farm, files: Sequence[FarmFile]) -> Self:
        digests = [file_digest(file) for file in files if file.kind in (FARM, PARCELS)]
        return cls(field_files=digests, areas_ha={field.id: field.area_ha for field in farm.fields})

    def matches(self, other: "FarmMark") -> bool:
        """Names may be missing and ids like "1" are common, so across files most fields must agree in id and area."""
        areas = ((area_ha, other.areas_ha.get(one, 0)) for one, area_ha in self.areas_ha.items())
        shared = sum(math.isclose(*pair, rel_tol=_SAME_AREA_SHARE) for pair in areas)
        return self.field_files == other.field_files or shared > min(len(self.areas_ha), len(other.areas_ha)) / 2


def file_digest(file: FarmFile) -> str:
    return hashlib.sha256(file.content).hexdigest()[:16]
