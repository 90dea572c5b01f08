"""Scores `predict` on held-out site-years of real trials, beside a straight line. See docs/evaluation.md."""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tools.tables import Column, Table, read_table
from tools.trials.model.curves import Floats, Ints
from tools.trials.model.response import Scenarios
from tools.trials.predict import predict

FOLDS = 5
_NORMAL_P90 = 1.2816
Task = dict[str, Any]
# From the training rows, a present value or None, and the values asked: a level or a change for each.
Method = Callable[["Rows", Ints, float | None, list[float]], list[Scenarios]]
TARGETS = {"change RMSE": 0.81, "change score": 0.78, "level score": 0.92}
COVERAGE = (0.76, 0.85)


@dataclass(frozen=True)
class Rows:
    task: Task
    table: Table
    indexes: Ints
    x: Floats
    y: Floats
    group: Ints
    fold: Ints


def load(task: Task, folder: Path) -> Rows:
    table = read_table(task["file"], (folder / task["file"]).read_bytes())
    x, y = table.column(task["driver"]).numbers, table.column(task["response"]).numbers
    usable = ~np.isnan(x + y)
    if task["crop"]:
        usable &= np.array(table.column(task["crop_column"]).cells) == task["crop"]
    indexes = np.flatnonzero(usable)
    names = ["|".join(table.column(name).cells[row] for name in task["group"] or []) for row in indexes]
    group = np.unique(names, return_inverse=True)[1]
    order = group if task["group"] else np.argsort(np.argsort(x[indexes], kind="stable"))
    return Rows(task, table, indexes, x[indexes], y[indexes], group, order % FOLDS)


def straight_line(rows: Rows, training: Ints, present: float | None, at: list[float]) -> list[Scenarios]:
    slope, intercept = np.polyfit(rows.x[training], rows.y[training], 1)
    half_width = _NORMAL_P90 * np.std(rows.y[training] - intercept - slope * rows.x[training])
    middles = [intercept + slope * x if present is None else slope * (x - present) for x in at]
    return [Scenarios(middle - half_width, middle, middle + half_width) for middle in middles]


def headland(rows: Rows, training: Ints, present: float | None, at: list[float]) -> list[Scenarios]:
    """The product's own entry point, given a table that holds only the training rows."""
    task, kept = rows.task, rows.indexes[training]
    table = Table(rows.table.name, [rows.table.row_numbers[row] for row in kept], {}, rows.table.separator)
    table.columns = [Column(table, one.name, [one.cells[row] for row in kept]) for one in rows.table.columns]
    columns = {
        "response": task["response"],
        "driver": task["driver"],
        "group": task["group"],
        "crop": task["crop"] or "",
    }
    outcomes = predict(table, at=at, present=present, allow_extrapolation=True, **columns).what_if.outcomes
    return [outcome.change or outcome.level for outcome in outcomes]


def _level_cases(rows: Rows, held_out: Ints) -> Iterator[tuple[int, float, float]]:
    yield from ((int(rows.group[row]), float(rows.x[row]), float(rows.y[row])) for row in held_out)


def _change_cases(rows: Rows, held_out: Ints) -> Iterator[tuple[int, float, float]]:
    step = rows.task["step"]
    settings = np.floor(rows.x / step + 0.5) * step if step else rows.x
    for group in np.unique(rows.group[held_out]):
        own = rows.group == group
        start = own & np.isclose(settings, rows.task["from"])
        for setting in np.unique(settings[own & ~start]) if start.any() else []:
            yield int(group), float(setting), float(rows.y[own & (settings == setting)].mean() - rows.y[start].mean())


def score(rows: Rows, method: Method, *, change: bool) -> Floats:
    """RMSE, interval score and coverage, each averaged within site-years and then over them."""
    losses = defaultdict(list)
    for fold in np.unique(rows.fold):
        cases = list((_change_cases if change else _level_cases)(rows, np.flatnonzero(rows.fold == fold)))
        if not cases:
            continue
        present = rows.task["from"] if change else None
        predicted = method(rows, np.flatnonzero(rows.fold != fold), present, [x for _, x, _ in cases])
        for (group, _, truth), (low, middle, high) in zip(cases, predicted, strict=True):
            miss = max(low - truth, truth - high, 0)
            losses[group].append(((truth - middle) ** 2, high - low + 10 * miss, miss == 0))
    means = np.mean([np.mean(group, axis=0) for group in losses.values()], axis=0)
    return np.array([np.sqrt(means[0]), means[1], means[2]])


def evaluate(folder: Path) -> dict[str, float]:
    print(f"{'ratio to the line (its coverage)':32} level RMSE  score  coverage     change RMSE  score  coverage")
    ratios: dict[str, list[Floats]] = {"level": [], "change": []}
    for task in json.loads((folder / "tasks.json").read_text(encoding="utf-8")):
        rows, cells = load(task, folder), []
        for kind in ("level", "change") if task["group"] else ("level",):
            ours, line = (score(rows, method, change=kind == "change") for method in (headland, straight_line))
            if stated := task.get("baseline", {}).get(f"{kind}_score"):
                # The task list's own figure for the line shows that this is the same protocol.
                np.testing.assert_allclose(line[1], stated, rtol=0.005, err_msg=task["name"])
            ratios[kind].append(np.array([*(ours[:2] / line[:2]), ours[2], line[2]]))
            cells.append("{:10.2f} {:6.2f}  {:.2f} ({:.2f})".format(*ratios[kind][-1]))
        print(f"{task['name']:32} " + "   ".join(cells))
    figures: dict[str, float] = {}
    for kind, found in ratios.items():
        rmse, interval = np.exp(np.log(np.array(found)[:, :2]).mean(axis=0))
        coverage, line_coverage = np.array(found)[:, 2:].mean(axis=0)
        figures |= {f"{kind} RMSE": rmse, f"{kind} score": interval, f"{kind} coverage": coverage}
        covered = f"coverage {coverage:.3f} (line {line_coverage:.3f})"
        print(f"{kind}: RMSE {rmse:.3f}, interval score {interval:.3f}, {covered}")
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data/trials"), help="tasks.json and its tables")
    folder = parser.parse_args().data
    if not (folder / "tasks.json").exists():
        parser.error(f"{folder} holds no tasks.json; docs/evaluation.md says what it needs")
    figures = evaluate(folder)
    missed = [name for name, most in TARGETS.items() if figures[name] > most]
    missed += [
        name for name in ("level coverage", "change coverage") if not COVERAGE[0] <= figures[name] <= COVERAGE[1]
    ]
    raise SystemExit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
