"""From the user's word for a crop or a column to the table's own. Where several fit, it asks."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rapidfuzz import fuzz

from state.statements import say
from tools.language.words import has_phrase, name_key
from tools.spec import CannotAnswer
from tools.tables import Column
from tools.trials.figures import some_of
from tools.trials.trial import Trial
from tools.trials.vocabulary import inputs_in, is_kind, is_outcome, named_in, spaced, vocabulary

T = TypeVar("T")
_TYPO_SIMILARITY = 85


def narrowed(candidates: list[T], *preferences: Callable[[T], object]) -> list[T]:
    """Apply each preference in turn, unless it would leave nothing."""
    for prefers in preferences:
        candidates = [candidate for candidate in candidates if prefers(candidate)] or candidates
    return candidates


def matching_crops(asked: str, names: Sequence[str]) -> list[str]:
    """`corn` is not `corn2`, and winter barley is not spring barley."""
    if exact := [name for name in names if name_key(name) == name_key(asked)]:
        return exact
    known = vocabulary()
    crops, seasons = named_in(asked, known.crops), named_in(asked, known.seasons)
    alike = [
        name
        for name in names
        if crops & named_in(name, known.crops)
        or has_phrase(name, asked)
        or (not crops and fuzz.ratio(name_key(asked), name_key(name)) >= _TYPO_SIMILARITY)
    ]
    alike = [name for name in alike if not seasons or seasons & (named_in(name, known.seasons) or seasons)]
    numbered = any(character.isdigit() for character in asked)
    return narrowed(alike, lambda name: numbered == any(character.isdigit() for character in name))


def matching_columns(asked: str, columns: Sequence[Column]) -> list[Column]:
    if exact := [column for column in columns if name_key(column.name) == name_key(asked)]:
        return exact
    concepts, wanted = inputs_in(asked), set(name_key(spaced(asked)).split())

    def shared(column: Column) -> int:
        return len(wanted & set(name_key(spaced(column.name)).split()))

    alike = [
        column
        for column in columns
        if concepts & inputs_in(column.name)
        or (wanted and shared(column) == len(wanted))
        or (not concepts and fuzz.ratio(name_key(asked), name_key(column.name)) >= _TYPO_SIMILARITY)
    ]
    # "Olsen P" singles out a column; a bare "P" that one header happens to spell the same way does not.
    most = max(map(shared, alike), default=0)
    return narrowed(alike, lambda column: len(wanted) > 1 and shared(column) == most)


def find_factor(trial: Trial, asked: str, varies: Callable[[Column], bool]) -> Column:
    exact = trial.table.find(asked)
    if is_outcome(exact.name if exact else asked):
        raise CannotAnswer(say("trials.outcome_as_factor", "answer", column=asked), asks_for="factor")
    if exact and exact.is_numeric:
        return exact
    constant = [column for column in trial.table.columns if column.is_numeric and len(column.levels) == 1]
    found = narrowed(
        matching_columns(asked, trial.factors) or matching_columns(asked, constant),
        varies,
        lambda column: is_kind(column.name, "soil_test") == is_kind(asked, "soil_test"),
        lambda column: is_kind(column.name, "total") and not is_kind(column.name, "soil_test"),
    )
    if len(found) == 1:
        return found[0]
    choices = some_of([column.name for column in found or narrowed(trial.factors, varies)])
    if found:
        key = "trials.which_column"
    else:
        key = "trials.product_not_nutrient" if named_in(asked, vocabulary().products) else "trials.no_such_factor"
    raise CannotAnswer(say(key, "question", asked=asked, file=trial.table.name, choices=choices), asks_for="factor")


def find_category(trial: Trial, asked: str) -> Column:
    """A column to group or filter by."""
    if exact := trial.table.find(asked):
        return exact
    kinds = [kind for kind in ("site", "year", "variety", "treatment") if is_kind(asked, kind)]
    if is_kind(asked, "crop") and trial.crop_column:
        return trial.crop_column
    columns = [column for column in trial.table.columns if not is_outcome(column.name)]
    found = [column for column in columns if any(is_kind(column.name, kind) for kind in kinds)]
    found = narrowed(found or matching_columns(asked, columns), lambda column: column in trial.site_years)
    found = narrowed(found, lambda column: column in trial.factors, lambda column: is_kind(column.name, "total"))
    if len(found) == 1:
        return found[0]
    choices = some_of([column.name for column in found or columns])
    key = "trials.which_column" if found else "trials.no_such_column"
    raise CannotAnswer(say(key, "question", asked=asked, file=trial.table.name, choices=choices), asks_for="category")
