"""One factor's response or optimum, set side by side for each crop, site, year or variety."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from pydantic import Field

from state.charts import Chart, Series
from state.records import Dose
from state.statements import Record, Statement, count, phrase, say
from state.untrusted import clean_name
from tools.spec import BadArguments, CannotAnswer, Request, ToolOutput
from tools.trials.best_rate import FEWEST_VALUES, BestRateArguments, find_best_rate
from tools.trials.charts import chart_title
from tools.trials.confounding import is_measured, other_factors
from tools.trials.evidence import about_the_rows
from tools.trials.figures import Figures, rounded, some_of
from tools.trials.lookup import find_category
from tools.trials.moves import Move, Point, Setting, check_range, resolve_moves
from tools.trials.scout import FEWEST_ROWS, selection_of
from tools.trials.selection import RowFilter, Selection
from tools.trials.what_if import fitted, require_factor

COMPARE_RESPONSES = "compare_responses"
COMPARE_OPTIMA = "compare_optima"
COMPARISONS = (COMPARE_RESPONSES, COMPARE_OPTIMA)
_MOST_GROUPS = 30
_BY = "The column whose values are compared, such as the crop, site, year or variety."
_OF_AN_OPTIMUM = ("trials.optimum", "trials.plateau")
_OF_PRICES = ("trials.prices_used", "trials.ratio_used")


class ResponsesArguments(Record):
    dataset: str = Field(description="The id of a scout_trial result with one factor, such as r1.")
    by: str = Field(description=_BY)
    move: Move | None = Field(default=None, description="Only if the user gives a present value and one target.")
    first: Literal["highest", "lowest"] = Field(default="highest", description="Which end the user asks about.")


class OptimaArguments(BestRateArguments):
    by: str = Field(description=_BY)


class Comparison(ToolOutput):
    """By name: the change as a percentage of the higher yield, or the optimum. None where nothing responds."""

    groups: dict[str, float | None]


def compare_responses(arguments: ResponsesArguments, request: Request) -> Comparison:
    whole = selection_of(arguments.dataset, request)
    by, groups = _groups(whole, arguments.by, fewest_values=2)
    point, notes = _shared_move(whole, groups, arguments.move)
    ends = np.array(point.corners())
    groups = {name: one for name, one in groups.items() if one.x.min() <= ends.min() and ends.max() <= one.x.max()}
    _require_some(groups, by)
    shares: dict[str, float | None] = {}
    entries = {}
    for name, group in groups.items():
        response = fitted(group)
        if response.verdict == "none":
            shares[name], entries[name] = None, phrase("trials.group_flat", name=name)
            continue
        after, before = response.mean(ends)
        shares[name] = share = float(100 * (after - before) / (max(before, after) or 1))
        entries[name] = phrase(
            "trials.group_change",
            name=name,
            change=Figures(group).yield_(after - before, f"change in yield of {name}", signed=True),
            share=rounded(abs(share), "%", f"share of the yield of {name}", 0),
            rows=count(group.size, f"rows of {name}"),
            site_years=count(group.site_years, f"site-years of {name}"),
        )
    order = sorted(shares, key=lambda name: abs(shares[name] or 0), reverse=arguments.first == "highest")
    figures = Figures(whole)
    moves, listed = point.worded(figures, as_change=True), [entries[name] for name in order]
    answer = say("trials.responses", "answer", column=by, subject=figures.subject, moves=moves, groups=listed)
    bars = Series(kind="bars", name="change", x=order, y=[shares[name] or 0 for name in order])
    return Comparison(
        groups={name: shares[name] for name in order},
        statements=[answer, *notes, *_cautions(whole, by, groups)],
        charts=[Chart(title=chart_title(whole), x_label=by, y_label="%", series=[bars])],
    )


def compare_optima(arguments: OptimaArguments, request: Request) -> Comparison:
    whole = selection_of(arguments.dataset, request)
    by, groups = _groups(whole, arguments.by, fewest_values=FEWEST_VALUES)
    if arguments.crop_price and len({group.dataset.crop for group in groups.values()}) > 1:
        crops = some_of(list(groups))
        raise CannotAnswer(
            say("trials.which_crop", "question", file=whole.dataset.file, choices=crops), asks_for="crop"
        )
    optima = {name: find_best_rate(group, arguments) for name, group in groups.items()}
    factor, entries = whole.dataset.factors[0].name, []
    for name, optimum in optima.items():
        if stated := next((one for one in optimum.statements if one.key in _OF_AN_OPTIMUM), None):
            rates = {end: stated.facts[end] for end in ("low", "best", "high")}
            entries.append(phrase("trials.group_optimum", name=name, **rates))
        else:
            entries.append(phrase("trials.group_flat", name=name))
    told = {one.key: one for optimum in optima.values() for one in optimum.statements}
    prices = [told[key] for key in _OF_PRICES if key in told]
    key = "trials.optima" if prices else "trials.plateaus"
    answer = say(key, "answer", by=by, subject=Figures(whole).subject, column=factor, groups=entries)
    at_edge = [told[key] for key in ("trials.optimum_at_edge",) if key in told]
    return Comparison(
        groups={name: optimum.best for name, optimum in optima.items()},
        statements=[answer, *prices, *at_edge, *_cautions(whole, by, groups)],
        # An officer's limits hold for the dearest and the highest of them.
        cost=max((one.cost for one in optima.values() if one.cost), key=lambda cost: cost.per_ha, default=None),
        doses=_highest_doses([dose for optimum in optima.values() for dose in optimum.doses]),
    )


def _highest_doses(doses: list[Dose]) -> list[Dose]:
    """The optima are alternatives, and must not be added up against a cap."""
    return list({(one.ingredient, one.crop): one for one in sorted(doses, key=lambda one: one.kg_per_ha)}.values())


def _groups(whole: Selection, by: str, fewest_values: int) -> tuple[str, dict[str, Selection]]:
    require_factor(whole)
    dataset, crops = whole.dataset, whole.trial.crop_column
    if len(dataset.factors) > 1:
        names = [factor.name for factor in dataset.factors]
        raise CannotAnswer(say("trials.one_comparison", "question", choices=names), asks_for="factor")
    column = find_category(whole.trial, clean_name(by))
    if crops and whole.mixes_crops and column is not crops:
        raise BadArguments("by", f"{crops.name}: a curve is never fitted across crops")
    names = sorted(set(whole.labels(column.name).tolist()) - {""})
    if len(names) > _MOST_GROUPS:
        raise CannotAnswer(say("trials.too_many_values", "question"), asks_for="filter")
    groups = {}
    for name in names:
        of_crop = {"crop": name, "crop_column": column.name}
        of_other = {"filters": [*dataset.filters, RowFilter(column=column.name, values=[name])]}
        group = Selection(whole.trial, dataset.model_copy(update=of_crop if column is crops else of_other))
        if group.size >= FEWEST_ROWS and len(np.unique(group.x)) >= fewest_values:
            groups[name] = group
    _require_some(groups, column.name)
    return column.name, groups


def _require_some(groups: dict[str, Selection], by: str) -> None:
    if len(groups) < 2:
        raise CannotAnswer(say("trials.nothing_to_compare", "answer", column=by, choices=some_of(list(groups))))


def _shared_move(whole: Selection, groups: dict[str, Selection], move: Move | None) -> tuple[Point, list[Statement]]:
    """The user's own move, or else the range that all have tested."""
    if move and move.has_target and move.present is not None:
        points, notes = resolve_moves([move], whole, whole_curve=False)
        if len(points) == 1 and not points[0].uncertain:
            check_range(points[0].corners(), whole, allow_extrapolation=False)
            return points[0], notes
    lows, highs = (sorted(float(end(one.x)) for one in groups.values()) for end in (np.min, np.max))
    low, high = lows[-1], highs[0]
    if high - low < np.ptp(whole.x) / 4:
        # One narrow trial must not shrink the range for all, so it is left out instead.
        low, high = lows[len(lows) // 2], highs[(len(highs) - 1) // 2]
    return Point((Setting(low, high, high, "table", "table"),)), []


def _cautions(whole: Selection, by: str, groups: dict[str, Selection]) -> Iterator[Statement]:
    factors = [whole.dataset.factors[0].name]
    rows = count(sum(group.size for group in groups.values()), "rows used")
    yield say("trials.compared", "warning", file=whole.dataset.file, rows=rows, column=by)
    if left_out := sorted(set(whole.labels(by).tolist()) - set(groups) - {""}):
        yield say("trials.not_compared", "warning", choices=some_of(left_out))
    if unlabelled := int((whole.labels(by) == "").sum()):
        yield say("trials.unlabelled", "warning", columns=[by], rows=count(unlabelled, "rows without a label"))
    if any(is_measured(group, 0) for group in groups.values()):
        yield say("trials.measured", "warning", columns=factors)
    if confounded := sorted({name for group in groups.values() for name in other_factors(group)[0]}):
        yield say("trials.confounded", "warning", columns=confounded[:4], factors=factors)
    yield from about_the_rows(whole)
