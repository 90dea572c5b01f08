"""Descriptive answers: what a table holds, and which site, year or variety yielded most."""

import math
from typing import Literal

import numpy as np
from pydantic import Field

from state.charts import Chart, Series
from state.statements import Record, Statement, count, phrase, say
from state.untrusted import clean_name
from tools.language.words import name_key
from tools.spec import BadArguments, CannotAnswer, Request, ToolOutput
from tools.trials.charts import axis_label, chart_title
from tools.trials.evidence import about_the_rows
from tools.trials.figures import Figures, some_of
from tools.trials.lookup import find_category
from tools.trials.scout import check_filter, choose_file, selection_of
from tools.trials.selection import RowFilter, Selection
from tools.trials.trial import open_trial

SUMMARISE = "summarise_yield"
DESCRIBE = "describe_table"
_LISTED = 10
_DRAWN = 40


class SummaryArguments(Record):
    dataset: str = Field(description="The id of a scout_trial result, such as r1.")
    by: list[str] = Field(default=[], max_length=2, description="Columns to compare by. None for the overall figures.")
    first: Literal["highest", "lowest"] = Field(default="highest", description="Which end the user asks about.")
    as_far_as: str = Field(default="", description="A value whose place the user asks, as in 'was 2003 a bad year?'")


class Group(Record):
    name: str
    mean: float
    rows: int


class Summary(ToolOutput):
    groups: list[Group] = []


class DescribeArguments(Record):
    file: str = Field(default="", description="An attached table. Leave out for the newest.")


def summarise_yield(arguments: SummaryArguments, request: Request) -> Summary:
    selection = selection_of(arguments.dataset, request)
    dataset, trial = selection.dataset, selection.trial
    by = list(dict.fromkeys(find_category(trial, clean_name(name)).name for name in arguments.by))
    if trial.crop_column and selection.mixes_crops and trial.crop_column.name not in by:
        raise BadArguments("by", f"a list with {trial.crop_column.name}: a mean is never taken across crops")
    summary = _ranking(selection, by, arguments) if by else Summary(statements=[_overall(selection)])
    if selection.mixes_crops:
        summary.statements.append(say("trials.crops_not_comparable", "warning"))
    rows, site_years = count(selection.size, "rows used"), count(selection.site_years, "site-years")
    summary.statements.append(say("trials.plain_means", "warning", rows=rows, site_years=site_years, file=dataset.file))
    summary.statements += about_the_rows(selection)
    return summary


def _overall(selection: Selection) -> Statement:
    figures, y = Figures(selection), selection.y
    measures = {"mean": y.mean(), "median": np.median(y), "low": y.min(), "high": y.max()}
    facts = {name: figures.yield_(value, f"{name} yield") for name, value in measures.items()}
    return say("trials.overall", "answer", subject=figures.subject, **facts)


def _ranking(selection: Selection, by: list[str], arguments: SummaryArguments) -> Summary:
    import pandas as pd

    figures, first = Figures(selection), arguments.first
    labels = zip(*(selection.labels(column) for column in by), strict=True)
    names = pd.Series([" / ".join(cells) if all(cells) else None for cells in labels])
    means = pd.Series(selection.y).groupby(names).agg(["mean", "size"])
    means = means.sort_values("mean", ascending=first == "lowest", kind="stable")
    groups = [Group(name=str(name), mean=row["mean"], rows=int(row["size"])) for name, row in means.iterrows()]
    if not groups:
        raise CannotAnswer(say("trials.no_labels", "answer", columns=by))
    listed = groups[:_LISTED]
    if arguments.as_far_as:
        check_filter(selection.trial, RowFilter(column=by[0], values=[arguments.as_far_as]))
        places = (at for at, group in enumerate(groups) if name_key(group.name) == name_key(arguments.as_far_as))
        listed = groups[: max(_LISTED, next(places, 0) + 1)]
    entries = [
        phrase(
            "trials.group",
            name=group.name,
            mean=figures.yield_(group.mean, f"mean yield of {group.name}"),
            rows=count(group.rows, f"rows of {group.name}"),
        )
        for group in listed
    ]
    tied = sum(math.isclose(group.mean, groups[0].mean) for group in listed)
    key = f"trials.{first}" if len(groups) > 1 else "trials.only_group"
    statements = [say(key, "answer", subject=figures.subject, columns=by, groups=entries[:tied])]
    if entries[tied:]:
        total = count(len(groups), "groups compared")
        statements.append(say("trials.ranking", "answer", groups=entries[tied:], total=total))
    if unlabelled := int(names.isna().sum()):
        statements.append(
            say("trials.unlabelled", "warning", columns=by, rows=count(unlabelled, "rows without a label"))
        )
    drawn = groups[:_DRAWN]
    bars = Series(kind="bars", name="mean", x=[group.name for group in drawn], y=[group.mean for group in drawn])
    y_label = axis_label(selection.dataset.response)
    chart = Chart(title=chart_title(selection), x_label=" / ".join(by), y_label=y_label, series=[bars])
    return Summary(groups=drawn, statements=statements, charts=[chart])


def describe_table(arguments: DescribeArguments, request: Request) -> ToolOutput:
    file = choose_file(request, arguments.file, "", [])
    trial = open_trial(request, file)
    table = trial.table
    size = {"rows": count(len(table.row_numbers), "data rows"), "columns": count(len(table.columns), "columns")}
    statements = [say("trials.table", "answer", file=file.name, **size)]
    for key, columns in (("yields", trial.yields), ("factors", trial.factors), ("site_years", trial.site_years)):
        statements.append(say(f"trials.table_{key}", "answer", choices=some_of([column.name for column in columns])))
    for column in (trial.crop_column, *trial.site_years):
        if column:
            choices, total = some_of(sorted(column.levels)), count(len(column.levels), column.name)
            statements.append(say("trials.table_values", "answer", column=column.name, choices=choices, total=total))
    if file.sample:
        statements.append(say("trials.synthetic", "warning", file=file.name))
    return ToolOutput(statements=statements)
