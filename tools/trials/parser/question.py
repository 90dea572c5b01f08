"""A question about a trial, as understood so far, and its translation to and from tool arguments."""

from dataclasses import dataclass, field
from typing import Any, Self

from state.records import Call
from tools.trials.best_rate import BEST_RATE, BestRateArguments
from tools.trials.moves import Move
from tools.trials.prices import Price
from tools.trials.scout import SCOUT, NamedFactor, ScoutArguments
from tools.trials.selection import RowFilter
from tools.trials.summary import DESCRIBE, SUMMARISE, SummaryArguments
from tools.trials.what_if import WHAT_IF, WhatIfArguments

# The key of values that were given before anyone said which factor they are for.
UNNAMED = ""


@dataclass
class Question:
    """`task` is the tool that will answer it."""

    task: str = ""
    file: str = ""
    crops: list[str] = field(default_factory=list)
    response: str = ""
    filters: list[RowFilter] = field(default_factory=list)
    moves: dict[str, Move] = field(default_factory=dict)
    table_units: dict[str, str] = field(default_factory=dict)
    response_unit: str = ""
    whole_curve: bool = False
    yield_now: float | None = None
    yield_now_unit: str = ""
    crop_price: Price | None = None
    ratio: float | None = None
    ratio_units: tuple[str, str] = ("", "")
    for_profit: bool = False
    extrapolate: bool = False
    by: list[str] = field(default_factory=list)
    lowest_first: bool = False

    @classmethod
    def recalled(cls, calls: list[Call]) -> Self:
        """From the last answer's calls, whichever role made them. Leave to extrapolate is not kept."""
        question = cls()
        for call in calls:
            if call.tool == SCOUT:
                question._recall_scout(ScoutArguments(**call.arguments))
                continue
            question.task = call.tool
            if call.tool == WHAT_IF:
                asked = WhatIfArguments(**call.arguments)
                question.moves |= dict(zip(question.moves, asked.moves, strict=False))
                question.whole_curve, question.crop_price = asked.whole_curve, asked.crop_price
                question.yield_now, question.yield_now_unit = asked.yield_now, asked.yield_now_unit
            elif call.tool == BEST_RATE:
                best = BestRateArguments(**call.arguments)
                question.moves = {name: Move(price=best.input_price) for name in question.moves}
                question.crop_price, question.for_profit = best.crop_price, best.goal == "profit"
                question.ratio, question.ratio_units = best.price_ratio, (best.ratio_yield_unit, best.ratio_input_unit)
            elif call.tool == SUMMARISE:
                summary = SummaryArguments(**call.arguments)
                question.by, question.lowest_first = summary.by, summary.first == "lowest"
        return question

    def _recall_scout(self, scouted: ScoutArguments) -> None:
        if scouted.crop and scouted.crop not in self.crops:
            self.crops.append(scouted.crop)
        self.file, self.filters = scouted.file, scouted.filters
        self.response, self.response_unit = scouted.response, scouted.response_unit
        self.moves = {factor.name: Move() for factor in scouted.factors}
        self.table_units = {factor.name: factor.unit for factor in scouted.factors}

    def arguments(self, tool: str, crop: str, dataset: str) -> dict[str, Any]:
        if tool == DESCRIBE:
            return {"file": self.file}
        if tool == SCOUT:
            named = [name for name in self.moves if name != UNNAMED and self.task != SUMMARISE]
            return {
                "file": self.file,
                "crop": crop,
                "compare_crops": self.task == SUMMARISE and "crop" in self.by,
                "response": self.response,
                "response_unit": self.response_unit,
                "factors": [
                    NamedFactor(name=name, unit=self.table_units.get(name, "")).model_dump() for name in named[:2]
                ],
                "filters": [one.model_dump() for one in self.filters],
            }
        if tool == SUMMARISE:
            return {"dataset": dataset, "by": self.by[:2], "first": "lowest" if self.lowest_first else "highest"}
        moves = list(self.moves.values())[:2]
        crop_price = self.crop_price and self.crop_price.model_dump()
        if tool == BEST_RATE:
            price = moves[0].price if moves else None
            return {
                "dataset": dataset,
                "goal": "profit" if self.for_profit else "yield",
                "input_price": price and price.model_dump(),
                "crop_price": crop_price,
                "price_ratio": self.ratio,
                "ratio_yield_unit": self.ratio_units[0],
                "ratio_input_unit": self.ratio_units[1],
            }
        return {
            "dataset": dataset,
            "moves": [move.model_dump() for move in moves],
            "whole_curve": self.whole_curve,
            "yield_now": self.yield_now,
            "yield_now_unit": self.yield_now_unit,
            "crop_price": crop_price,
            "allow_extrapolation": self.extrapolate,
        }
