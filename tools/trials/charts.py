"""The response curve as a chart spec, over the raw plots."""

import numpy as np

from state.charts import Chart, Series
from tools.trials.model.curves import Floats
from tools.trials.model.response import Response, Scenarios
from tools.trials.selection import Selection, Variable

_MOST_POINTS = 2000
_CURVE_POINTS = 41


def axis_label(variable: Variable) -> str:
    return f"{variable.column} ({variable.unit})" if variable.unit not in variable.column else variable.column


def chart_title(selection: Selection) -> str:
    dataset = selection.dataset
    return ", ".join(part for part in (dataset.crop, dataset.file, "synthetic data" * dataset.synthetic) if part)


def response_chart(selection: Selection, response: Response, marked: list[Floats], marked_as: str) -> Chart:
    """Along the first factor. A second one is held at the last marked point's value."""
    reach = np.concatenate([selection.x[:, 0], [point[0] for point in marked]])
    grid = np.tile(marked[-1] if marked else selection.x[0], (_CURVE_POINTS, 1))
    grid[:, 0] = np.linspace(reach.min(), reach.max(), _CURVE_POINTS)
    low, middle, high = _columns(response.levels(grid))
    along = _short(grid[:, 0])
    stride = -(-selection.size // _MOST_POINTS)
    factors = selection.dataset.factors
    held = f" at {factors[1].column} {grid[0, 1]:g}" if len(factors) == 2 else ""
    plots = "plots" if stride == 1 else f"plots (1 in {stride})"
    series = [
        Series(kind="band", name="80% band", x=along, y=low, y_high=high),
        Series(kind="points", name=plots, x=_short(selection.x[::stride, 0]), y=_short(selection.y[::stride])),
        Series(kind="line", name=f"response curve{held}", x=along, y=middle),
        Series(kind="baseline", name="straight line", x=along, y=_short(response.straight_line(grid))),
    ]
    if on_curve := [point for point in marked if (point[1:] == grid[0, 1:]).all()]:
        low, middle, high = _columns([response.level(point) for point in on_curve])
        at = _short(np.array(on_curve)[:, 0])
        series.append(Series(kind="markers", name=marked_as, x=at, y=middle, y_low=low, y_high=high))
    y_label = axis_label(selection.dataset.response)
    return Chart(title=chart_title(selection), x_label=axis_label(factors[0]), y_label=y_label, series=series)


def _columns(scenarios: list[Scenarios]) -> list[list[float]]:
    return [_short(column) for column in np.array(scenarios).T]


def _short(values: Floats) -> list[float]:
    return [float(f"{value:.5g}") for value in values]
