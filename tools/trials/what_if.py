"""The yield, its change and what that earns, if one or two factors move."""

import numpy as np
from pydantic import Field

from state.statements import Record, Statement, count, say
from tools.spec import BadArguments, CannotAnswer, Request, ToolOutput
from tools.trials import prices
from tools.trials.charts import response_chart
from tools.trials.confounding import other_treatments
from tools.trials.evidence import about_the_fit, no_response
from tools.trials.figures import Figures, given
from tools.trials.model.curves import Floats
from tools.trials.model.response import Response, Scenarios, response_to
from tools.trials.moves import Move, Point, check_range, resolve_moves, to_table_unit
from tools.trials.scout import selection_of
from tools.trials.selection import Selection

WHAT_IF = "yield_what_if"
DRAWS = 20_000
_SEED = 20_260_102


class WhatIfArguments(Record):
    dataset: str = Field(description="The id of a scout_trial result, such as r1.")
    moves: list[Move] = Field(default=[], description="One for each of that result's factors, in the same order.")
    whole_curve: bool = Field(default=False, description="True if the user asks how yield responds, naming no value.")
    yield_now: float | None = Field(default=None, ge=0, description="The grower's own yield at the present value.")
    yield_now_unit: str = ""
    crop_price: prices.Price | None = None
    allow_extrapolation: bool = Field(default=False, description="True only if the user explicitly asks for it.")


class Outcome(Record):
    at: list[float]
    level: Scenarios
    change: Scenarios | None = None
    straight_line: float


class WhatIf(ToolOutput):
    outcomes: list[Outcome]
    extrapolated: bool


def yield_what_if(arguments: WhatIfArguments, request: Request) -> WhatIf:
    return what_if(selection_of(arguments.dataset, request), arguments)


def require_factor(selection: Selection) -> None:
    if not selection.dataset.factors:
        varying = [column.name for column in selection.trial.factors if selection.varies(column)]
        choices = varying or [column.name for column in selection.trial.factors]
        if not choices:
            raise CannotAnswer(say("trials.no_factors", "answer", file=selection.dataset.file))
        raise CannotAnswer(say("trials.which_factor", "question", choices=choices[:12]), asks_for="factor")


def fitted(selection: Selection) -> Response:
    require_factor(selection)
    if selection.mixes_crops:
        raise BadArguments("dataset", "a scout's result for one crop: a curve is never fitted across crops")
    return response_to(selection.x, selection.y, selection.group, other_treatments(selection))


def what_if(selection: Selection, arguments: WhatIfArguments, points: list[Point] | None = None) -> WhatIf:
    """`points` stands in for the moves, for a caller that has them in the table's units already."""
    response, figures = fitted(selection), Figures(selection)
    notes: list[Statement] = []
    if points is None:
        points, notes = resolve_moves(arguments.moves, selection, whole_curve=arguments.whole_curve)
    corners = [corner for point in points for corner in point.corners()]
    labelled = check_range(corners, selection, allow_extrapolation=arguments.allow_extrapolation)
    own_yield, about_own = _own_yield(arguments, selection, points)

    answer = WhatIf(outcomes=[_outcome(response, point, own_yield) for point in points], extrapolated=bool(labelled))
    if response.verdict == "none":
        answer.statements.append(no_response(selection))
    for point, outcome in zip(points, answer.outcomes, strict=True):
        answer.statements += _scenario_statements(figures, point, outcome, own_yield)
    notes += about_own + _add_money(answer, arguments, selection, response, points)
    if len(points) == 1:
        notes.append(_baseline(figures, response, points[0]))
    if any(point.uncertain for point in points) or any(one.key == "trials.margin" for one in answer.statements):
        notes.append(say("trials.monte_carlo", "detail", draws=count(DRAWS, "Monte Carlo draws", "calculation")))
    answer.statements += [*labelled, *notes, say("trials.band_meaning", "detail"), *about_the_fit(selection, response)]
    marked = [point.start for point in points[:1] if point.start is not None] + [point.end for point in points]
    answer.charts = [response_chart(selection, response, marked, "asked")]
    return answer


def _percentiles(draws: Floats) -> Scenarios:
    return Scenarios(*np.quantile(draws, [0.1, 0.5, 0.9]).tolist())


def _outcome(response: Response, point: Point, own_yield: float | None) -> Outcome:
    start, change = point.start, None
    if point.uncertain:
        random = np.random.default_rng(_SEED)
        starts, ends = point.draw(random, DRAWS)
        level = _percentiles(response.draw_levels(ends, random))
        change = None if start is None else _percentiles(response.draw_changes(starts, ends, random))
    else:
        level = response.level(point.end)
        change = None if start is None else response.change(start, point.end)
    if own_yield is not None and change is not None:
        # Most of a new site's error is the site itself, and the grower's own yield removes it.
        change = Scenarios(*(max(value, -own_yield) for value in change))
        level = Scenarios(*(own_yield + value for value in change))
    return Outcome(
        at=point.end.tolist(), level=level, change=change, straight_line=response.straight_line(point.end)[0]
    )


def _own_yield(
    arguments: WhatIfArguments, selection: Selection, points: list[Point]
) -> tuple[float | None, list[Statement]]:
    if arguments.yield_now is None:
        return None, []
    dataset, figures = selection.dataset, Figures(selection)
    if points[0].start is None:
        ask = say("trials.which_present", "question", column=dataset.factors[0].name, tested=figures.tested(0))
        raise CannotAnswer(ask, asks_for="present")
    scale, notes = to_table_unit(arguments.yield_now_unit, dataset.response, dataset.crop, arguments.yield_now)
    own_yield = arguments.yield_now * scale
    low, high = float(selection.y.min()), float(selection.y.max())
    # So far from every plot, it is likelier another unit than another field.
    if own_yield > 2.5 * high or 0 < own_yield < low / 4:
        bounds = {"low": figures.yield_(low, "lowest plot"), "high": figures.yield_(high, "highest plot")}
        own = given(arguments.yield_now, "", "own yield")
        raise CannotAnswer(say("trials.own_yield_unlike", "question", own=own, **bounds), asks_for="yield_now")
    return own_yield, notes


def _scenario_statements(figures: Figures, point: Point, outcome: Outcome, own_yield: float | None) -> list[Statement]:
    at = " and ".join(f"{value:g}" for value in outcome.at)
    statements = []
    if outcome.change:
        change = figures.scenarios(outcome.change, f"change in yield at {at}", signed=True)
        moves = point.worded(figures, as_change=True)
        statements.append(say("trials.change", "answer", subject=figures.subject, moves=moves, **change))
    level = figures.scenarios(outcome.level, f"yield at {at}")
    where = point.worded(figures, as_change=False)
    if own_yield is None:
        return [*statements, say("trials.level", "answer", subject=figures.subject, where=where, **level)]
    own = given(own_yield, figures.selection.dataset.response.unit, "own yield")
    return [*statements, say("trials.own_level", "answer", own=own, where=where, **level)]


def _baseline(figures: Figures, response: Response, point: Point) -> Statement:
    at_end = float(response.straight_line(point.end)[0])
    if point.start is None:
        return say("trials.baseline_level", "detail", value=figures.yield_(at_end, "straight-line yield"))
    change = at_end - float(response.straight_line(point.start)[0])
    return say("trials.baseline_change", "detail", value=figures.yield_(change, "straight-line change", signed=True))


def _add_money(
    answer: WhatIf, arguments: WhatIfArguments, selection: Selection, response: Response, points: list[Point]
) -> list[Statement]:
    """Adds the input's cost and the change in margin to the answer, and returns the notes on them."""
    dataset, crop_price = selection.dataset, arguments.crop_price
    bought = {factor: move.price for factor, move in enumerate(arguments.moves) if move.price}
    if not bought and not crop_price:
        return []
    if len(bought) > len(dataset.factors):
        raise BadArguments("moves", "one for each of the scout's factors")
    priced = [(dataset.factors[factor], price) for factor, price in bought.items()]
    for variable, _ in priced:
        prices.require_purchasable(variable)
    priced += [(dataset.response, crop_price)] if crop_price else []
    prices.require_units([(variable, price.per) for variable, price in priced])
    prices.require_same_area(dataset)
    currency = prices.shared_currency([price for _, price in priced])
    unit_prices = [prices.unit_price(price, variable, dataset, currency) for variable, price in priced]
    inputs = dict(zip(bought, unit_prices, strict=False))
    notes = [say("trials.prices_used", "warning", prices=[price.read_back for price in unit_prices])]
    if inputs:
        dearest = max(sum(price.high * point.settings[f].high for f, price in inputs.items()) for point in points)
        answer.cost, stated = prices.input_cost(dearest, dataset, currency)
        notes.append(stated)
    if not crop_price:
        return notes
    if unpriced := [variable.name for factor, variable in enumerate(dataset.factors) if factor not in inputs]:
        notes.append(say("trials.unpriced", "warning", columns=unpriced))
    for point in points:
        if point.start is None:
            ask = say(
                "trials.which_present", "question", column=dataset.factors[0].name, tested=Figures(selection).tested(0)
            )
            raise CannotAnswer(ask, asks_for="present")
        random = np.random.default_rng(_SEED)
        starts, ends = point.draw(random, DRAWS)
        margins = response.draw_changes(starts, ends, random) * unit_prices[-1].draw(random, DRAWS)
        for factor, price in inputs.items():
            margins -= (ends - starts)[:, factor] * price.draw(random, DRAWS)
        amounts = {
            name: prices.money(amount, dataset, currency, f"{name} change in margin", signed=True)
            for name, amount in _percentiles(margins)._asdict().items()
        }
        chance = given(round(100 * float(np.mean(margins > 0))), "%", "chance that it pays", "calculation")
        moves = point.worded(Figures(selection), as_change=True)
        answer.statements.append(say("trials.margin", "answer", moves=moves, chance=chance, **amounts))
    return notes
