"""Nutrient advice for a field's main crop: a simplified scheme after the public Dutch guides.

Most of its figures are recalled or assumed, so each carries its status, and a laboratory's figure replaces it.
"""

from dataclasses import dataclass
from datetime import date
from typing import Literal

import numpy as np

from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.values import NUTRIENTS, SAND_AND_LOESS, TRACE_ELEMENTS, Nutrient
from tools.fertilizer.figures.rows import Row, day_in, keyed, matching, rows, weakest
from tools.fertilizer.quantities import half_up
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.verifier.norms import phosphate_row
from tools.fertilizer.verifier.organic_matter import bulk_density_kg_l

# "laboratory" is the field's own figure. With "unmeasured" the soil value is missing, and the advice is 0.
AdviceStatus = Literal["laboratory", "sourced", "recalled", "assumed", "unmeasured"]
_Figure = tuple[float, AdviceStatus]

_UNMEASURED: _Figure = (0, "unmeasured")
_PW_OF_CLASS = {"poor": 20, "low": 30, "neutral": 40, "ample": 50, "high": 60}
_SO3_PER_S = 2.497
# Assumed practice for a crop that has only a laboratory's advice.
_OTHER_CROP = {"advice_crop": "", "chloride_sensitive": "yes", "max_slurry_t_ha": "30", "priority": "1"}


@dataclass(frozen=True)
class Window:
    name: str
    first_day: date
    last_day: date
    n_share: float
    takes_slurry: bool
    takes_solid: bool


@dataclass(frozen=True)
class Advice:
    """What a crop needs, and how it may be given. `cao` is neutralising value."""

    crop_group: str
    kg_ha: dict[Nutrient, float]
    status: dict[Nutrient, AdviceStatus]
    windows: list[Window]
    max_slurry_kg_ha: float
    chloride_sensitive: bool
    priority: float


def crop_practice(crop_code: int) -> Row | None:
    return next(iter(matching("agronomy/advice_crops", crop_codes=crop_code)), None)


def advise(farm: Farm, field: Field) -> Advice | None:
    """None for a buffer strip, and for a crop that the scheme lacks unless the field brings its own advice."""
    main = main_crop(field, farm.year)
    row = crop_practice(main.crop_code)
    if field.buffer_strip or not (row or field.advice_kg_ha):
        return None
    figures = _Scheme(farm, field, row).figures() if row else {}
    figures |= {nutrient: (kg_ha, "laboratory") for nutrient, kg_ha in field.advice_kg_ha.items()}
    row = row or _OTHER_CROP | {"timing": "grass" if main.crop.grassland else "spring_single"}
    windows = [
        Window(
            one["window"],
            day_in(farm.year, one["from"]),
            day_in(farm.year, one["to"]),
            float(one["n_share"]),
            one["slurry"] == "yes",
            one["solid_organic"] == "yes",
        )
        for one in matching("agronomy/timing", timing=row["timing"])
    ]
    return Advice(
        crop_group=row["advice_crop"],
        kg_ha={nutrient: figures.get(nutrient, _UNMEASURED)[0] for nutrient in NUTRIENTS},
        status={nutrient: figures.get(nutrient, _UNMEASURED)[1] for nutrient in NUTRIENTS},
        windows=[window for window in windows if window.first_day < main.last_day],
        max_slurry_kg_ha=1000 * float(row["max_slurry_t_ha"]),
        chloride_sensitive=row["chloride_sensitive"] == "yes",
        priority=float(row["priority"]),
    )


class _Scheme:
    def __init__(self, farm: Farm, field: Field, crop: Row) -> None:
        self.farm, self.field, self.soil, self.crop = farm, field, field.soil, crop
        self.texture = "clay" if field.soil_region in ("clay", "loess") else "sand"
        self.is_grass = crop["advice_crop"] == "grassland"

    def figures(self) -> dict[Nutrient, _Figure]:
        main: dict[Nutrient, _Figure] = {
            "n": self._nitrogen(),
            "p2o5": self._phosphate(),
            "k2o": self._potash(),
            "cao": self._lime(),
            "mgo": self._magnesium(),
            "so3": self._sulphur(),
        }
        whole = {nutrient: (half_up(kg_ha), status) for nutrient, (kg_ha, status) in main.items()}
        return whole | {nutrient: self._trace(nutrient) for nutrient in TRACE_ELEMENTS}

    def _curve(self, nutrient: str, group: str, soil_value: float) -> _Figure:
        points = [
            row
            for row in matching("agronomy/advice_curves", nutrient=nutrient, group=group)
            if row["soil"] in ("any", self.texture)
        ]
        if not points:
            return 0, "assumed"
        x, y = ([float(row[column]) for row in points] for column in ("soil_value", "advice_kg_ha"))
        return float(np.interp(soil_value, x, y)), weakest(*(row["status"] for row in points))

    def _nitrogen(self) -> _Figure:
        if self.is_grass:
            kg_ha, status = self._curve("n", "grass", self._soil_nitrogen_supply_kg_ha())
            return (0.85 * kg_ha, "assumed") if self.farm.grazing else (kg_ha, status)
        measured = self.soil.n_min_kg_ha
        n_min = float(self.crop["default_n_min_kg_ha"]) if measured is None else measured
        base, slope = float(self.crop[f"n_base_{self.texture}_kg_ha"]), float(self.crop[f"n_slope_{self.texture}"])
        return max(0, base - slope * n_min), "assumed" if measured is None and slope else weakest(self.crop["n_status"])

    def _soil_nitrogen_supply_kg_ha(self) -> float:
        if self.field.soil_region == "peat":
            return 250
        stock: float = (self.soil.n_total_mg_kg / 1000) ** 1.0046
        return min(250, 31.7 + 31.54 * stock) if self.texture == "clay" else min(200, 78 + 28.36 * stock)

    def _phosphate(self) -> _Figure:
        pw = self.soil.pw
        if pw is None:
            pw = _PW_OF_CLASS[phosphate_row(self.field, self.farm.year)["phosphate_class"]]
        return self._curve("p2o5", self.crop["p_group"], pw)

    def _potash(self) -> _Figure:
        group, available = self.crop[f"k_group_{self.texture}"], self.soil.k_cacl2_mg_kg
        if group == "maize":
            removed_kg_ha = float(self.crop["typical_yield_dm_kg_ha"]) / 100
            from_soil_kg_ha = 3 * max(0, (80 if available is None else available) - 60)
            return max(0, removed_kg_ha - from_soil_kg_ha), "assumed" if available is None else "recalled"
        if group == "grass":
            kg_ha, status = self._curve("k2o", group, 100 if available is None else available)
            return kg_ha * (0.6 if self.farm.grazing else 1), status
        if self.soil.k_number is None:
            return self._curve("k2o", group, 14 if self.texture == "sand" else 20)[0], "assumed"
        return self._curve("k2o", group, self.soil.k_number)

    def _magnesium(self) -> _Figure:
        if self.field.soil_region not in SAND_AND_LOESS:
            return 0, "sourced"
        if (available := self.soil.mg_cacl2_mg_kg) is None:
            return _UNMEASURED
        per_dm = 0 if available > 75 else max(89 - 1.987 * available, 20.7)
        return per_dm * 2.5 * bulk_density_kg_l(self.soil), "assumed"

    def _sulphur(self) -> _Figure:
        row = keyed("agronomy/advice_sulphur", "s_class")[self.crop["s_class"]]
        soil = self.field.soil_region.partition("_")[0]
        return float(row[f"{soil}_kg_s_ha"]) * _SO3_PER_S, weakest(row["status"])

    def _lime(self) -> _Figure:
        ph, clay_pct, organic_pct = self.soil.ph_cacl2, self.soil.clay_pct, self.soil.organic_matter_pct
        if ph is None or (self.texture == "clay" and clay_pct is None):
            return _UNMEASURED
        use = "forage" if self.is_grass or self.crop["p_group"] == "maize" else "arable"
        target_ph = next(
            float(row["target_ph"])
            for row in rows("agronomy/advice_ph")
            if row["use"] == use
            and row["soil"] in ("any", self.texture)
            and float(row["clay_from_pct"]) <= (clay_pct or 0) < float(row["clay_below_pct"])
            and float(row["om_from_pct"]) <= organic_pct < float(row["om_below_pct"])
        )
        if (gap := round(target_ph - ph, 6)) < 0.3:
            return 0, "assumed"
        if self.texture == "sand":
            lime_factor = 621 * (organic_pct + 1) / (organic_pct + 26)
        else:
            lime_factor = 11.2 * bulk_density_kg_l(self.soil) * (0.25 * (clay_pct or 0) + organic_pct)
        return min(2000, 10 * gap * (1 if self.is_grass else 2.5) * lime_factor), "recalled"

    def _trace(self, nutrient: Nutrient) -> _Figure:
        groups = {self.crop["advice_crop"], "needs_boron" if self.crop["needs_boron"] == "yes" else ""}
        for row in matching("agronomy/advice_trace", nutrient=nutrient):
            if not groups.isdisjoint(row["applies_to"].split("|")):
                if (measured := getattr(self.soil, row["soil_measure"])) is None:
                    return _UNMEASURED
                if measured < float(row["below"]):
                    return float(row["advice_kg_ha"]), weakest(row["status"])
        # The guides advise no manganese or molybdenum for the soil.
        return 0, "sourced" if nutrient in ("mn", "mo") else "assumed"
