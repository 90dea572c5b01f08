"""What stands behind an answer, and what to be wary of."""

from state.statements import Phrase, Statement, count, phrase, say
from tools.trials.confounding import is_measured, other_factors
from tools.trials.figures import Figures, given, some_of
from tools.trials.model.response import Response
from tools.trials.selection import RowFilter, Selection

# With fewer, the curves predicted changes no better than a straight line did.
_FEW_SITE_YEARS = 5
_LISTED = 4
_SUSPECT_REASONS = ("not_a_number", "negative", "total", "note")


def rows_not_used(selection: Selection) -> list[Statement]:
    """Every row that was not used, by reason. Rows that may be typing errors are listed by number."""
    parts = []
    for dropped in selection.dropped:
        rows = count(len(dropped.rows), f"rows not used: {dropped.reason} {dropped.column}".strip())
        part = phrase(f"trials.dropped.{dropped.reason}", rows=rows, column=dropped.column)
        if dropped.reason in _SUSPECT_REASONS:
            part = phrase("trials.at_rows", what=part, rows=_row_list(dropped.rows))
        parts.append(part)
    return [say("trials.rows_not_used", "warning", parts=parts)] if parts else []


def about_the_rows(selection: Selection) -> list[Statement]:
    dataset = selection.dataset
    statements = rows_not_used(selection)
    if dataset.filters:
        statements.insert(0, say("trials.filtered", "warning", filters=[_filter(one) for one in dataset.filters]))
    if dataset.crop_unconfirmed:
        statements.append(say("trials.crop_unconfirmed", "warning", crop=dataset.crop, file=dataset.file))
    if not dataset.response.unit:
        statements.append(say("trials.no_unit", "warning", column=dataset.response.column))
    if dataset.synthetic:
        statements.append(say("trials.synthetic", "warning", file=dataset.file))
    return statements


def about_the_fit(selection: Selection, response: Response) -> list[Statement]:
    dataset, figures = selection.dataset, Figures(selection)
    names = [factor.name for factor in dataset.factors]
    statements = [
        say(
            "trials.basis",
            "warning",
            rows=count(selection.size, "rows used"),
            site_years=count(selection.site_years, "site-years"),
            file=dataset.file,
            tested=[figures.tested(factor) for factor in range(len(names))],
        )
    ]
    confounded, averaged = other_factors(selection)
    measured = [name for factor, name in enumerate(names) if is_measured(selection, factor)]
    two_valued = [name for name, values in zip(names, selection.x.T, strict=True) if len(set(values)) == 2]
    cautions = {
        "trials.one_trial": selection.site_years == 1,
        "trials.few_site_years": 1 < selection.site_years < _FEW_SITE_YEARS,
        "trials.inconsistent": response.verdict == "inconsistent",
        "trials.between_site_years": not response.within_groups,
        "trials.reversed": len(names) == 1 and response.verdict != "none" and response.reversed_by_pooling,
    }
    statements += [say(key, "warning", columns=names) for key, holds in cautions.items() if holds]
    for key, columns in (("measured", measured), ("two_values", two_valued), ("confounded", confounded)):
        if columns:
            statements.append(say(f"trials.{key}", "warning", columns=columns[:_LISTED], factors=names))
    if averaged:
        statements.append(say("trials.averaged_over", "detail", columns=averaged[: 2 * _LISTED]))
    if len(response.outliers):
        rows = _row_list(selection.row_numbers[response.outliers].tolist())
        statements.append(say("trials.outliers", "warning", rows=rows))
    return statements + about_the_rows(selection)


def no_response(selection: Selection) -> Statement:
    names = [factor.name for factor in selection.dataset.factors]
    return say("trials.no_response", "answer", subject=Figures(selection).subject, columns=names)


def _row_list(rows: list[int]) -> Phrase:
    return some_of([str(row) for row in rows], _LISTED)


def _filter(wanted: RowFilter) -> Phrase:
    parts = [phrase("trials.filter.values", values=wanted.values)] if wanted.values else []
    for key, bound in (("at_least", wanted.at_least), ("at_most", wanted.at_most)):
        if bound is not None:
            parts.append(phrase(f"trials.filter.{key}", bound=given(bound, "", f"{wanted.column} {key}")))
    return phrase(
        "trials.filter.without" if wanted.exclude else "trials.filter.only", column=wanted.column, parts=parts
    )
