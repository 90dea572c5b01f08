"""Draws chart specs to a file."""

import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from state.errors import InputRefused

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from state.charts import Chart, Series

_SUFFIXES = (".png", ".svg", ".pdf", ".html", ".json")
_GREEN, _GREY, _ORANGE = "#2e6b4f", "#6b7280", "#c2410c"


def require_plot_path(path: Path) -> None:
    """Checked before the turn, so that a slip costs no work."""
    if path.suffix.lower() not in _SUFFIXES:
        raise InputRefused(f"--plot {path}: the name must end in one of {', '.join(_SUFFIXES)}.")
    if not path.parent.is_dir() or path.is_dir():
        raise InputRefused(f"--plot {path}: not a file in an existing folder.")


def save_charts(charts: Sequence["Chart"], path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == ".json":
        content = json.dumps({"charts": [chart.model_dump() for chart in charts]}, ensure_ascii=False).encode()
    elif suffix == ".html":
        svg = _picture(charts, "svg")
        content = b'<!doctype html><meta charset="utf-8"><title>Headland</title>' + svg[svg.index(b"<svg") :]
    else:
        content = _picture(charts, suffix[1:])
    try:
        path.write_bytes(content)
    except OSError as error:
        raise InputRefused(f"--plot {path}: {error.strerror}.") from None


def _picture(charts: Sequence["Chart"], form: str) -> bytes:
    import matplotlib
    from matplotlib.figure import Figure

    # Labels come from users' files: they stay text, and a $ in them is no formula.
    with matplotlib.rc_context({"svg.fonttype": "none", "text.parse_math": False}):
        figure = Figure(figsize=(8, 5 * len(charts)), dpi=130, layout="constrained")
        for axes, chart in zip(figure.subplots(len(charts), squeeze=False)[:, 0], charts, strict=True):
            for series in chart.series:
                _draw(axes, series)
            axes.set(title=chart.title, xlabel=chart.x_label, ylabel=chart.y_label)
            axes.spines[["top", "right"]].set_visible(False)
            if len(chart.series) > 1:
                axes.legend(frameon=False, ncols=5, fontsize="small", loc="upper center", bbox_to_anchor=(0.5, -0.13))
        picture = io.BytesIO()
        figure.savefig(picture, format=form)
    return picture.getvalue()


def _draw(axes: "Axes", series: "Series") -> None:
    x, y, name = series.x, series.y, series.name
    match series.kind:
        case "band":
            axes.fill_between(x, y, series.y_high, color=_GREEN, alpha=0.13, linewidth=0, label=name)
        case "points":
            axes.scatter(x, y, s=12, color=_GREY, alpha=0.5, linewidths=0, label=name)
        case "line":
            axes.plot(x, y, color=_GREEN, linewidth=2.2, label=name)
        case "baseline":
            axes.plot(x, y, color=_GREY, linewidth=1.2, linestyle="--", label=name)
        case "markers":
            whiskers = [
                [abs(middle - end) for middle, end in zip(y, ends, strict=True)]
                for ends in (series.y_low, series.y_high)
            ]
            axes.errorbar(x, y, yerr=whiskers, fmt="o", color=_ORANGE, capsize=4, label=name)
        case "bars":
            axes.bar(x, y, color=_GREEN, label=name)
            axes.tick_params(axis="x", labelrotation=90 * (len(x) > 6))
