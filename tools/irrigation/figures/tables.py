"""Reads the tables of figures."""

import csv
from functools import cache
from pathlib import Path
from typing import Literal

from state.field_memory import IrrigationMethod
from state.statements import Record

Status = Literal["sourced", "borrowed", "recalled"]


class Crop(Record):
    key: str
    fao56_entry: str
    kc_ini: float
    kc_mid: float
    kc_end: float
    # FAO-56 gives no depth for seedlings. This is the layer that a first watering has to wet.
    root_ini_m: float = 0.3
    root_max_m: float
    p: float
    days_ini: int
    days_dev: int
    days_mid: int
    days_late: int
    first_water_day: int
    dry_days_before_harvest: int
    ponded: bool
    coefficients_status: Status
    days_status: Status
    days_for: str

    @property
    def stage_days(self) -> tuple[int, int, int, int]:
        return self.days_ini, self.days_dev, self.days_mid, self.days_late

    @property
    def season_days(self) -> int:
        return sum(self.stage_days)

    @property
    def last_water_day(self) -> int:
        return self.season_days - self.dry_days_before_harvest

    def is_ponded_by(self, method: IrrigationMethod) -> bool:
        """Rice under drip or sprinklers has no standing water."""
        return self.ponded and method in ("flood", "furrow")


class Soil(Record):
    key: str
    theta_fc: float
    theta_wp: float
    percolation_mm_per_day: float
    paddy_wait_days_summer: int
    paddy_wait_days_winter: int
    status: Status


class Stage(Record):
    crop: str
    key: str
    from_day: int
    to_day: int
    priority: Literal["1", "2", "3"]
    irrigate: bool
    due_at_mm: float | None = None
    source: str = ""
    stage_status: Status
    days_status: Status


class Method(Record):
    key: str
    efficiency: float
    min_depth_mm: float
    max_depth_mm: float
    step_mm: float
    status: Status


class PaddyRules(Record):
    first_days: int
    first_depth_mm: float
    depth_mm: float
    bund_mm: float
    summer_et0_mm: float

    def target_mm(self, days_after_sowing: int) -> float:
        return self.first_depth_mm if days_after_sowing < self.first_days else self.depth_mm


def rows_of(table: str) -> list[dict[str, str]]:
    """Without the empty cells."""
    lines = Path(__file__).with_name(f"{table}.csv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(line for line in lines if not line.startswith("#"))
    return [{column: cell for column, cell in row.items() if cell} for row in rows]


@cache
def crops() -> dict[str, Crop]:
    return {row["key"]: Crop.model_validate(row) for row in rows_of("crops")}


@cache
def soils() -> dict[str, Soil]:
    return {row["key"]: Soil.model_validate(row) for row in rows_of("soils")}


@cache
def methods() -> dict[str, Method]:
    """The four methods, and `ponded` for a paddy that is flooded."""
    return {row["key"]: Method.model_validate(row) for row in rows_of("methods")}


@cache
def stages() -> dict[str, list[Stage]]:
    """By crop."""
    every = [Stage.model_validate(row) for row in rows_of("stages")]
    return {crop: [stage for stage in every if stage.crop == crop] for crop in crops()}


@cache
def paddy_rules() -> PaddyRules:
    return PaddyRules.model_validate({row["key"]: row["value"] for row in rows_of("paddy")})
