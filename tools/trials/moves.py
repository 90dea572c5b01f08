"""What the user would do to a factor, turned into points in the table's units."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from pydantic import Field

from state.statements import Phrase, Record, Source, Statement, phrase, say
from tools.spec import BadArguments, CannotAnswer
from tools.trials.figures import Figures, given
from tools.trials.model.curves import Floats
from tools.trials.prices import Price
from tools.trials.selection import Selection, Variable
from tools.trials.units import Unit, conversion, parse_unit, unit_label

MOST_POINTS = 12


class Move(Record):
    """Copy the user's numbers as they stand. Code does all arithmetic and all conversion."""

    present: float | None = Field(default=None, description="The value now, if the user gave it.")
    to: list[float] = Field(default=[], description="The values asked about.")
    between: list[float] = Field(default=[], description="Instead of `to`: both ends of an uncertain value.")
    by: float | None = Field(default=None, description="Instead of `to`: an amount more (+) or less (-).")
    by_percent: float | None = Field(default=None, description="Instead of `to`: a percentage more (+) or less (-).")
    times: float | None = Field(default=None, description="Instead of `to`: halving is 0.5, doubling 2.")
    unit: str = Field(default="", description="The unit that the user gave these values in, if any.")
    price: Price | None = Field(default=None, description="What this input costs, if the user said.")

    @property
    def has_target(self) -> bool:
        return self.ways_given > 0

    @property
    def ways_given(self) -> int:
        return (
            bool(self.to) + bool(self.between) + sum(one is not None for one in (self.by, self.by_percent, self.times))
        )


@dataclass(frozen=True)
class Setting:
    """One factor's value before and after. An uncertain value has a low and a high end."""

    present: float | None
    low: float
    high: float
    present_source: Source
    source: Source

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


@dataclass(frozen=True)
class Point:
    settings: tuple[Setting, ...]

    @property
    def end(self) -> Floats:
        return np.array([setting.middle for setting in self.settings])

    @property
    def start(self) -> Floats | None:
        """A factor with no present value is held where it is put."""
        if all(setting.present is None for setting in self.settings):
            return None
        return np.array([setting.middle if setting.present is None else setting.present for setting in self.settings])

    @property
    def uncertain(self) -> bool:
        return len(self.settings) > 1 or any(setting.low < setting.high for setting in self.settings)

    def draw(self, random: np.random.Generator, size: int) -> tuple[Floats, Floats]:
        ends = np.column_stack([random.uniform(setting.low, setting.high, size) for setting in self.settings])
        presents = np.array([np.nan if setting.present is None else setting.present for setting in self.settings])
        return np.where(np.isnan(presents), ends, presents), ends

    def corners(self) -> list[Floats]:
        ends = [np.array(corner) for corner in product(*({setting.low, setting.high} for setting in self.settings))]
        return ends if self.start is None else [*ends, self.start]

    def worded(self, figures: Figures, *, as_change: bool) -> list[Phrase]:
        parts = []
        for factor, setting in enumerate(self.settings):
            column = figures.selection.dataset.factors[factor].name
            low, high = (figures.rate(factor, end, "asked", setting.source) for end in (setting.low, setting.high))
            value = phrase("trials.span", low=low, high=high) if setting.low < setting.high else low
            if as_change and setting.present is not None:
                present = figures.rate(factor, setting.present, "present", setting.present_source)
                parts.append(phrase("trials.moves", column=column, present=present, value=value))
            else:
                parts.append(phrase("trials.stands_at", column=column, value=value))
        return parts


def to_table_unit(unit: str, variable: Variable, crop: str, example: float) -> tuple[float, list[Statement]]:
    """The multiplier for values in the user's unit, and what the reader must know about it."""
    label = unit_label(unit)
    if not label:
        return 1.0, []
    if not variable.unit:
        return 1.0, [say("trials.unit_taken_as_is", "warning", column=variable.name, given=label)]
    factor = conversion(label, variable.unit, crop)
    if factor is None:
        mismatch = say("trials.cannot_convert", "question", given=label, column=variable.name, unit=variable.unit)
        raise CannotAnswer(mismatch, asks_for="value")
    if factor == 1:
        return 1.0, []
    # Where the user named no area, the table's is taken, and the reader sees that.
    label = label if "/" in label else str(Unit(label, parse_unit(variable.unit).area))
    before = given(example, label, f"{variable.name} as given")
    after = given(float(f"{example * factor:.4g}"), variable.unit, f"{variable.name} converted", "calculation")
    return factor, [say("trials.converted", "warning", before=before, after=after)]


def resolve_moves(moves: list[Move], selection: Selection, *, whole_curve: bool) -> tuple[list[Point], list[Statement]]:
    factors = selection.dataset.factors
    if len(moves) > len(factors):
        raise BadArguments("moves", f"one for each of the scout's {len(factors)} factors, in order", len(moves))
    choices, notes = [], []
    for factor, variable in enumerate(factors):
        move = moves[factor] if factor < len(moves) else Move()
        stated = (*move.to, *move.between, move.by, move.present)
        example = next((abs(value) for value in stated if value), 1)
        scale, said = to_table_unit(move.unit, variable, selection.dataset.crop, example)
        choices.append(_settings(move, scale, factor, selection, whole_curve=whole_curve))
        notes += said
    points = [Point(settings) for settings in product(*choices)]
    if len(points) > MOST_POINTS:
        raise CannotAnswer(say("trials.too_many_values", "question"), asks_for="value")
    return points, notes


def _settings(move: Move, scale: float, factor: int, selection: Selection, *, whole_curve: bool) -> list[Setting]:
    column, tested = selection.dataset.factors[factor].name, Figures(selection).tested(factor)
    if move.ways_given > 1 or len(move.between) not in (0, 2):
        raise BadArguments("moves", "only one of to, between (two values), by, by_percent and times")
    source: Source = "user" if scale == 1 else "calculation"
    present = None if move.present is None else move.present * scale
    if move.to:
        return [Setting(present, value * scale, value * scale, source, source) for value in dict.fromkeys(move.to)]
    if move.between:
        return [Setting(present, min(move.between) * scale, max(move.between) * scale, source, source)]
    if move.has_target:
        if present is None:
            raise CannotAnswer(
                say("trials.which_present", "question", column=column, tested=tested), asks_for="present"
            )
        times = 1 + (move.by_percent or 0) / 100 if move.times is None else move.times
        value = present * times + (move.by or 0) * scale
        return [Setting(present, value, value, source, "calculation")]
    if whole_curve:
        values = np.quantile(
            selection.x[:, factor], np.linspace(0, 1, 5 if selection.x.shape[1] == 1 else 3), method="nearest"
        )
        return [Setting(present, value, value, source, "table") for value in np.unique(values).tolist()]
    if present is not None and len(selection.dataset.factors) == 2:
        return [Setting(None, present, present, source, source)]
    raise CannotAnswer(say("trials.which_value", "question", column=column, tested=tested), asks_for="value")


def check_range(corners: list[Floats], selection: Selection, *, allow_extrapolation: bool) -> list[Statement]:
    """Refuse what lies outside the trial, or label it if the user insists."""
    figures, x = Figures(selection), selection.x
    low, high = x.min(axis=0), x.max(axis=0)
    slack = 1e-9 * (high - low)
    for corner in corners:
        for factor in np.flatnonzero((corner < 0) & (low >= 0)).tolist():
            column = selection.dataset.factors[factor].name
            raise CannotAnswer(say("trials.below_zero", "question", column=column), asks_for="value")
    for corner in corners:
        outside = np.flatnonzero((corner < low - slack) | (corner > high + slack)).tolist()
        if outside:
            value = figures.rate(outside[0], corner[outside[0]], "asked", "user")
            column = selection.dataset.factors[outside[0]].name
            why = phrase("trials.outside_range", column=column, value=value, tested=figures.tested(outside[0]))
        elif len(corner) == 2 and not _inside_tested_pairs((corner - low) / (high - low), (x - low) / (high - low)):
            why = phrase("trials.outside_pairs", columns=[factor.name for factor in selection.dataset.factors])
        else:
            continue
        if allow_extrapolation:
            return [say("trials.extrapolated", "warning", why=why)]
        raise CannotAnswer(say("trials.no_extrapolation", "answer", why=why), asks_for="extrapolation")
    return []


def _inside_tested_pairs(point: Floats, tested: Floats) -> bool:
    """Whether some mix of the tested combinations gives this one."""
    from scipy.optimize import linprog

    pairs = np.unique(tested.round(3), axis=0)
    near = np.vstack([pairs.T, -pairs.T]), np.concatenate([point, -point]) + 0.01
    mix = linprog(np.zeros(len(pairs)), A_ub=near[0], b_ub=near[1], A_eq=np.ones((1, len(pairs))), b_eq=[1])
    return bool(mix.success)
