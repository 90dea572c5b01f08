"""A farm and its terms, posed as blocks and the limits that they share."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tools.fertilizer.advice import advise
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.optimiser.block import Block
from tools.fertilizer.optimiser.highs import Deadline, Vector
from tools.fertilizer.optimiser.limits import Limit, farm_limits
from tools.fertilizer.optimiser.passes import PassFinder, Site
from tools.fertilizer.optimiser.terms import Terms
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.verifier.verdict import Verdict
from tools.fertilizer.verifier.verify import spreads_by_field, verify

# For rotation these are one crop: permanent, temporary and natural grassland.
_GRASSLANDS = (265, 266, 331)


@dataclass(frozen=True)
class Problem:
    farm: Farm
    terms: Terms
    limits: list[Limit]
    blocks: list[Block]

    @cached_property
    def rooms(self) -> Vector:
        return np.array([limit.room for limit in self.limits])

    @cached_property
    def worths_eur(self) -> Vector:
        return np.array([limit.worth_eur for limit in self.limits], float)

    def usage(self, choices: Sequence[Vector]) -> Vector:
        used = (block.usage(one[None])[0] * block.area_ha for block, one in zip(self.blocks, choices, strict=True))
        return sum(used, 0 * self.rooms)


class Groundwork:
    """What does not depend on the terms. Fields go in the order of their ids, so the file's order changes nothing."""

    def __init__(self, farm: Farm) -> None:
        self.farm = farm
        self.unplanned: Verdict = verify(farm, [])
        applied = spreads_by_field(farm, [])
        self.sites = [
            Site(field, advice, main_crop(field, farm.year), applied[field.id], self._phosphate_norm(field.id))
            for field in sorted(farm.fields, key=lambda one: one.id)
            if (advice := advise(farm, field))
        ]

    def only(self, fields: Sequence[Field]) -> "Groundwork":
        part = copy(self)
        part.sites = [site for site in self.sites if site.field.id in {field.id for field in fields}]
        return part

    def pose(self, terms: Terms, deadline: Deadline) -> Problem:
        limits, finder, blocks = farm_limits(self.farm, terms, self.unplanned), PassFinder(self.farm, terms), []
        for sites in self.groups(terms):
            deadline.require_time()
            blocks.append(Block(self.farm, sites, finder.passes(sites), terms, limits))
        return Problem(self.farm, terms, limits, blocks)

    def groups(self, terms: Terms) -> list[Sequence[Site]]:
        """The fields that get the same. One that is to get nothing at all does not hold back the others."""
        groups: dict[int | str, list[Site]] = defaultdict(list)
        for site in self.sites:
            left_out = any(
                all(one.forbids(site.field, each) for each in self.farm.products) for one in terms.constraints
            )
            crop = _GRASSLANDS[0] if site.main.crop_code in _GRASSLANDS else site.main.crop_code
            groups[crop if "rotation" in terms.strategies and not left_out else site.field.id].append(site)
        return list(groups.values())

    def _phosphate_norm(self, field_id: str) -> float:
        return self.unplanned.fields[field_id].norms_kg_ha["phosphate"]
