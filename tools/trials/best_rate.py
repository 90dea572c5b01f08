"""The economic optimum, or where the yield stops rising."""

from typing import Literal

import numpy as np
from pydantic import Field

from state.records import Dose
from state.statements import Record, Slot, Source, Statement, say
from tools.spec import CannotAnswer, Request, ToolOutput
from tools.trials import prices
from tools.trials.charts import response_chart
from tools.trials.evidence import about_the_fit, no_response
from tools.trials.figures import Figures, given
from tools.trials.model.curves import Floats
from tools.trials.model.optimum import PLATEAU_SHARE, find_optimum
from tools.trials.scout import selection_of
from tools.trials.selection import Selection
from tools.trials.units import conversion
from tools.trials.vocabulary import inputs_in
from tools.trials.what_if import DRAWS, fitted

BEST_RATE = "best_rate"
FEWEST_VALUES = 4
_CAPPED_AS = {"nitrogen": "nitrogen", "urea": "urea"}


class BestRateArguments(Record):
    dataset: str = Field(description="The id of a scout_trial result with one factor, such as r1.")
    goal: Literal["profit", "yield"] = Field(description="profit: the economic optimum. yield: where it levels off.")
    input_price: prices.Price | None = None
    crop_price: prices.Price | None = None
    price_ratio: float | None = Field(default=None, ge=0, description="Instead of prices: yield per unit of input.")
    ratio_yield_unit: str = Field(
        default="", description="The ratio's units, such as kg per kg, if the user gave them."
    )
    ratio_input_unit: str = ""


class BestRate(ToolOutput):
    """The rates are missing where the yield does not respond."""

    low: float | None = None
    best: float | None = None
    high: float | None = None


def best_rate(arguments: BestRateArguments, request: Request) -> BestRate:
    return find_best_rate(selection_of(arguments.dataset, request), arguments)


def find_best_rate(selection: Selection, arguments: BestRateArguments) -> BestRate:
    response, figures, dataset = fitted(selection), Figures(selection), selection.dataset
    names = [factor.name for factor in dataset.factors]
    if len(names) > 1:
        raise CannotAnswer(say("trials.one_optimum", "question", choices=names), asks_for="factor")
    if len(np.unique(selection.x)) < FEWEST_VALUES:
        raise CannotAnswer(say("trials.too_few_values", "answer", column=names[0]))
    evidence = about_the_fit(selection, response)
    if response.verdict == "none":
        statements = [no_response(selection), say("trials.no_optimum", "answer", column=names[0]), *evidence]
        return BestRate(statements=statements, charts=[response_chart(selection, response, [], "")])

    ratios, input_price, notes = _price_ratios(selection, arguments)
    optimum = find_optimum(response, ratios)
    rates = {end: figures.rate(0, getattr(optimum, end), f"{end} optimum") for end in ("low", "best", "high")}
    common: dict[str, Slot] = {"subject": figures.subject, "column": names[0]}
    loss = figures.yield_(optimum.loss_at_ends, "loss at the ends of the range")
    if ratios is None:
        share = given(100 * PLATEAU_SHARE, "%", "share of the top yield", "calculation")
        verdict = say("trials.plateau", "answer", share=share, **common, **rates)
    else:
        verdict = say("trials.optimum", "answer", **common, **rates)
        notes.insert(0, say("trials.cost_of_being_off", "detail", loss=loss))
    at_best = np.array([optimum.best])
    level = figures.scenarios(response.level(at_best), "yield at the optimum")
    answer = BestRate(
        low=optimum.low,
        best=optimum.best,
        high=optimum.high,
        doses=_doses(selection, optimum.best),
        statements=[verdict, say("trials.level_at_optimum", "answer", **level)],
        charts=[
            response_chart(selection, response, [np.array([optimum.low]), at_best, np.array([optimum.high])], "optimum")
        ],
    )
    if optimum.high >= response.highest[0] * 0.999:
        notes.append(say("trials.optimum_at_edge", "warning", column=names[0]))
    if input_price:
        currency = prices.shared_currency([price for price in (arguments.input_price, arguments.crop_price) if price])
        answer.cost, stated = prices.input_cost(input_price.high * optimum.best, dataset, currency)
        notes.append(stated)
    answer.statements += notes + evidence
    return answer


def _doses(selection: Selection, rate: float) -> list[Dose]:
    """A rate without a unit counts as kg/ha: a cap that may be broken is for an officer to look at."""
    dataset = selection.dataset
    factor = dataset.factors[0]
    to_kg_per_ha = conversion(factor.unit, "kg/ha", dataset.crop) if factor.unit else 1
    capped = [_CAPPED_AS[name] for name in sorted(inputs_in(factor.column)) if name in _CAPPED_AS]
    return [Dose(ingredient=one, kg_per_ha=rate * to_kg_per_ha, crop=dataset.crop) for one in capped if to_kg_per_ha]


def _price_ratios(
    selection: Selection, arguments: BestRateArguments
) -> tuple[Floats | None, prices.UnitPrice | None, list[Statement]]:
    """Draws of the yield that pays for one unit of the factor, the input's price, and how they were read."""
    dataset = selection.dataset
    factor, response = dataset.factors[0], dataset.response
    paid, earned = arguments.input_price, arguments.crop_price
    if arguments.goal == "yield" and not paid and not earned and arguments.price_ratio is None:
        return None, None, []
    prices.require_purchasable(factor)
    prices.require_same_area(dataset)
    if paid and earned:
        prices.require_units([(factor, paid.per), (response, earned.per)])
        currency = prices.shared_currency([paid, earned])
        cost, income = (
            prices.unit_price(paid, factor, dataset, currency),
            prices.unit_price(earned, response, dataset, currency),
        )
        random = np.random.default_rng(0)
        ratios, input_price = cost.draw(random, DRAWS) / income.draw(random, DRAWS), cost
        read_back = say("trials.prices_used", "warning", prices=[cost.read_back, income.read_back])
    elif arguments.price_ratio is not None:
        prices.require_units([(factor, arguments.ratio_input_unit), (response, arguments.ratio_yield_unit)])
        ratio = arguments.price_ratio * prices.units_per(arguments.ratio_yield_unit, response, dataset.crop)
        ratio /= prices.units_per(arguments.ratio_input_unit, factor, dataset.crop)
        source: Source = "user" if ratio == arguments.price_ratio else "calculation"
        ratios, input_price = np.array([ratio]), None
        stated = given(ratio, response.unit, "price ratio", source)
        read_back = say("trials.ratio_used", "warning", column=factor.name, ratio=stated)
    else:
        key = "trials.which_crop_price" if paid else "trials.which_input_price" if earned else "trials.which_prices"
        raise CannotAnswer(say(key, "question", column=factor.name), asks_for="prices")
    # When the tested rates would cost many harvests, the prices are in other units than the table.
    if np.median(ratios) * np.ptp(selection.x) > 10 * selection.y.max():
        raise CannotAnswer(read_back, say("trials.prices_unlike", "question", column=factor.name), asks_for="prices")
    return ratios, input_price, [read_back]
