"""The what-if without a conversation: exact columns in, numbers out."""

from collections.abc import Sequence
from dataclasses import dataclass

from state.errors import InputRefused
from state.statements import say
from tools.spec import BadArguments, CannotAnswer
from tools.tables import Table
from tools.trials.best_rate import BestRate, BestRateArguments, find_best_rate
from tools.trials.moves import Point, Setting
from tools.trials.scout import ScoutArguments, scout
from tools.trials.selection import Selection
from tools.trials.trial import Trial
from tools.trials.vocabulary import is_outcome
from tools.trials.what_if import WhatIf, WhatIfArguments, what_if

MOST_VALUES = 1000


@dataclass(frozen=True)
class Prediction:
    selection: Selection
    what_if: WhatIf
    optimum: BestRate | None


def predict(
    table: Table,
    *,
    response: str,
    driver: str,
    at: Sequence[float],
    crop: str = "",
    group: list[str] | None = None,
    present: float | None = None,
    yield_now: float | None = None,
    price_ratio: float | None = None,
    allow_extrapolation: bool = False,
) -> Prediction:
    """Raises InputRefused or CannotAnswer. Without `group`, the site-year columns are found."""
    if not 0 < len(at) <= MOST_VALUES:
        raise InputRefused(f"--at: give 1 to {MOST_VALUES} values.")
    if yield_now is not None and present is None:
        raise InputRefused("--yield-now needs --from: the value of the driver at which you get that yield.")
    trial, driver_column = Trial(table), table.column(driver)
    if not driver_column.is_numeric:
        raise CannotAnswer(say("trials.not_numeric", "answer", column=driver_column.name, file=table.name))
    site_years = None if group is None else [table.column(name).name for name in group]
    wanted = ScoutArguments(crop=crop, response=table.column(response).name, site_year_columns=site_years)
    try:
        selection = scout(trial, wanted, [driver_column])
    except BadArguments:
        raise InputRefused("--driver and --response must be different columns.") from None
    if selection.dataset.crop_unconfirmed:
        raise InputRefused(
            f"{table.name}: no column holds the crop “{crop}”. If it is the only crop, leave out --crop."
        )

    points = [Point((Setting(present, value, value, "user", "user"),)) for value in at]
    asked = WhatIfArguments(dataset="", yield_now=yield_now, allow_extrapolation=allow_extrapolation)
    answer = what_if(selection, asked, points)
    if is_outcome(driver_column.name):
        answer.statements.append(say("trials.outcome_used", "warning", column=driver_column.name))
    optimum = None
    if price_ratio is not None:
        try:
            optimum = find_best_rate(selection, BestRateArguments(dataset="", goal="profit", price_ratio=price_ratio))
        except CannotAnswer as stop:
            optimum = BestRate(statements=stop.statements)
    return Prediction(selection, answer, optimum)
