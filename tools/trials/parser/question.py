"""A question about a trial, as understood so far, and its translation to and from tool arguments."""

from dataclasses import dataclass, field
from typing import Any, Self

from state.records import Call
from tools.trials.best_rate import BEST_RATE
from tools.trials.certainty import HOW_SURE
from tools.trials.comparison import COMPARE_OPTIMA, COMPARE_RESPONSES, OptimaArguments, ResponsesArguments
from tools.trials.moves import Move
from tools.trials.prices import Price
from tools.trials.scout import SCOUT, NamedFactor, ScoutArguments
from tools.trials.selection import RowFilter
from tools.trials.summary import DESCRIBE, SUMMARISE, SummaryArguments
from tools.trials.vocabulary import is_kind
from tools.trials.what_if import WHAT_IF, WhatIfArguments

# The key of values that were given before anyone said which factor they are for.
UNNAMED = ""
# A price's `times` and `by_percent`.
PriceChange = dict[str, float | None]
_COMPARED = {WHAT_IF: COMPARE_RESPONSES, BEST_RATE: COMPARE_OPTIMA}


@dataclass
class Question:
    """`task` is the tool that will answer it, unless it is asked `per` value of a column."""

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
    as_far_as: str = ""
    per: str = ""
    doubts: bool = False
    # They wait here until the price itself is known.
    price_changes: dict[str, PriceChange] = field(default_factory=dict)

    @property
    def tool(self) -> str:
        return _COMPARED.get(self.task, self.task) if self.per else self.task

    @property
    def compares_crops(self) -> bool:
        return "crop" in self.by if self.task == SUMMARISE else is_kind(self.per, "crop")

    @classmethod
    def recalled(cls, calls: list[Call]) -> Self:
        """From the last answer's calls, whichever role made them. Leave to extrapolate is not kept."""
        question = cls()
        for call in calls:
            if call.tool == SCOUT:
                question._recall_scout(ScoutArguments(**call.arguments))
                continue
            question.task = next((task for task, tool in _COMPARED.items() if tool == call.tool), call.tool)
            if call.tool == WHAT_IF:
                asked = WhatIfArguments(**call.arguments)
                question.moves |= dict(zip(question.moves, asked.moves, strict=False))
                question.whole_curve, question.crop_price = asked.whole_curve, asked.crop_price
                question.yield_now, question.yield_now_unit = asked.yield_now, asked.yield_now_unit
            elif call.tool == COMPARE_RESPONSES:
                compared = ResponsesArguments(**call.arguments)
                question.moves = dict.fromkeys(question.moves, compared.move or Move())
                question.per, question.lowest_first = compared.by, compared.first == "lowest"
                question.whole_curve = compared.move is None
            elif question.task == BEST_RATE:
                best = OptimaArguments(**{"by": ""} | call.arguments)
                question.per = best.by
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
                "compare_crops": self.compares_crops,
                "response": self.response,
                "response_unit": self.response_unit,
                "factors": [
                    NamedFactor(name=name, unit=self.table_units.get(name, "")).model_dump() for name in named[:2]
                ],
                "filters": [one.model_dump() for one in self.filters],
            }
        if tool == HOW_SURE:
            return {"dataset": dataset}
        first = "lowest" if self.lowest_first else "highest"
        if tool == SUMMARISE:
            return {"dataset": dataset, "by": self.by[:2], "first": first, "as_far_as": self.as_far_as}
        if tool == COMPARE_OPTIMA:
            return self.arguments(BEST_RATE, crop, dataset) | {"by": self.per}
        moves = list(self.moves.values())[:2]
        if tool == COMPARE_RESPONSES:
            move = moves[0].model_dump(exclude={"price"}) if moves and moves[0].has_target else None
            return {"dataset": dataset, "by": self.per, "move": move, "first": first}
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
