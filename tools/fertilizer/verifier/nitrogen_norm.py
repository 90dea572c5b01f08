"""The workable nitrogen that a field's cultivations earn, before any reduction."""

from datetime import date

from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Cultivation, Field
from tools.fertilizer.farm.values import SAND_AND_LOESS
from tools.fertilizer.figures.rows import day_in, matching, rows
from tools.fertilizer.verifier.main_crop import main_crop

_GRASS = ("grassland", "temporary_grass")
_PERENNIAL = ("lucerne", "ryegrass_seed", "red_fescue_seed")
_WINTER_RAPESEED = 1922


class Earnings:
    """Where the law is unclear the smaller norm is given, and `doubts` gets the code of a warning."""

    def __init__(self, farm: Farm, field: Field, doubts: set[str]) -> None:
        self.farm, self.field, self.year, self.doubts = farm, field, farm.year, doubts
        self.grown = field.grown(farm.year)
        self.main = main_crop(field, farm.year)

    def total_kg_ha(self) -> float:
        earned = self._grass()
        for place, one in enumerate(self.grown):
            if one.crop.norm_id == "green_manure":
                earned += self._green_manure(place)
            elif one.crop.norm_id not in _GRASS:
                earned += self._figure(one.crop.norm_id, one) if one is self.main else self._beside_main_crop(place)
        return earned

    def _variants(self, norm_id: str) -> dict[str, float]:
        column = self.field.soil_region + ("_nv" if self.field.nv_area else "")
        found = matching("law/n_norms", year=self.farm.rules.table_year, norm_id=norm_id)
        return {row["variant"]: float(row[column]) for row in found}

    def _follows_maize(self, place: int) -> bool:
        return place > 0 and self.grown[place] is not self.main and self.grown[place - 1].crop.is_maize

    def _grass(self) -> float:
        """One stand a year earns a norm."""
        for place, stand in enumerate(self.grown):
            if stand.crop.norm_id not in _GRASS or self._is_passed_over(place):
                continue
            if self._follows_maize(place):
                return 0
            if stand is self.main and stand.crop.norm_id == "grassland":
                grazed = self.farm.grazing or "grazing" in self.field.assumed
                return self._variants("grassland")["grazing" if grazed else "mowing"]
            return self._grass_for_period(stand)
        return 0

    def _is_passed_over(self, place: int) -> bool:
        stand, autumn = self.grown[place], date(self.year, 10, 15)
        if stand.start.year == self.year:
            return False
        temporary = stand.crop.norm_id == "temporary_grass"
        resown = any(
            one.crop.norm_id in _GRASS and one.start < autumn and one.stands(autumn)
            for one in self.grown[place + 1 : place + 2]
        )
        if temporary and resown:
            self.doubts.add("grass_resown")
            return True
        return stand is not self.main and not (temporary and stand.stands(date(self.year, 4, 15)))

    def _grass_for_period(self, stand: Cultivation) -> float:
        periods = [
            (day_in(self.year, variant[:5]), day_in(self.year, variant[6:]), kg_ha)
            for variant, kg_ha in self._variants("temporary_grass").items()
        ]
        opened = max(first for first, _, _ in periods if first <= max(stand.start, date(self.year, 1, 1)))
        return max((kg_ha for first, last, kg_ha in periods if first == opened and last <= stand.last_day), default=0)

    def _green_manure(self, place: int) -> float:
        one, before = self.grown[place], self.grown[place - 1].crop if place else None
        if one is self.main:
            self.doubts.add("green_manure")
        sown_in_time = date(self.year, 1, 1) <= one.start <= date(self.year, 8, 31)
        if not (before and sown_in_time and one.stands(date(self.year + 1, 2, 1))):
            return 0
        light_soil, after_seed = self.field.soil_region in SAND_AND_LOESS, before.before_green_manure == "grass_seed"
        if light_soil and (after_seed or before.norm_id == "temporary_grass"):
            self.doubts.add("green_manure")
        if not before.before_green_manure:
            return 0
        return self._figure("green_manure", one) / (2 if light_soil and after_seed else 1)

    def _beside_main_crop(self, place: int) -> float:
        one = self.grown[place]
        norm_id, follow_up = one.crop.norm_id, f"{one.crop.norm_id}_follow_up"
        if one.start.year < self.year:
            earns = one.last_day.year == self.year and one is not main_crop(self.field, self.year - 1)
            return self._variants(norm_id).get("after_new_year", 0) if earns else 0
        if one.crop.catch_crop:
            return 0 if self._follows_maize(place) else self._figure(follow_up, one)
        if one.last_day.year > self.year and norm_id != "industrial_grass":
            self.doubts.add("autumn_sown")
            return 0
        return self._figure(follow_up if self._variants(follow_up) else norm_id, one)

    def _figure(self, norm_id: str, one: Cultivation) -> float:
        variants = self._variants(norm_id)
        if len(variants) < 2:
            return sum(variants.values())
        return variants[self._variant(one, variants)]

    def _variant(self, one: Cultivation, variants: dict[str, float]) -> str:
        norm_id = one.crop.norm_id
        if "after_new_year" in variants:
            return "after_new_year" if one.start.year < self.year else "standard"
        if norm_id in ("ware_potato", "seed_potato"):
            variety = (norm_id, one.variety.strip().casefold())
            listed = (
                row for row in rows("law/potato_varieties") if (row["norm_id"], row["variety"].casefold()) == variety
            )
            return next((row["variant"] for row in listed), "other")
        if norm_id == "maize":
            return "derogation" if self.farm.has_derogation else "standard"
        if norm_id == "rapeseed":
            return "winter" if one.crop_code == _WINTER_RAPESEED else "spring"
        if norm_id == "industrial_grass":
            return "later_years" if one.start < date(self.year, 5, 15) else "first_year"
        if norm_id in _PERENNIAL:
            history = self.field.grown(self.year - 1, self.year)
            sown_in = min(other.start.year for other in history if other.crop.norm_id == norm_id)
            if sown_in == self.year - 1 and norm_id != "lucerne":
                self.doubts.add("seed_crop_year")
            return "later_years" if sown_in < self.year else "first_year"
        if one.norm_variant in variants:
            return one.norm_variant
        if norm_id in ("other_leaf", "herbs"):
            return "repeat_harvest" if len(one.harvests_in(self.year)) > 1 else "one_harvest"
        return min(variants, key=variants.__getitem__)
