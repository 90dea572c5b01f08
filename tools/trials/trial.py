"""A table read as a field trial: which column is the crop, the yield, a factor, a site-year."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from state.store.files import Attachment
from tools.language.words import words
from tools.spec import Request
from tools.tables import Column, Table, read_table
from tools.trials.units import column_unit, parse_unit
from tools.trials.vocabulary import inputs_in, is_kind, is_outcome, named_in, spaced, vocabulary

FILE_KIND = "trial_table"
_MOST_CROPS = 200
_CROP_HEADER_WORDS = ("name", "type", "code", "main", "naam")


@dataclass(frozen=True, eq=False)
class Trial:
    table: Table

    @cached_property
    def crop_column(self) -> Column | None:
        """Found by its values, as headers vary; a header that says "crop" also covers crops that we do not know."""

        def likelihood(column: Column) -> float:
            if is_kind(column.name, "other_crop") or is_kind(column.name, "remark") or not column.levels:
                return 0
            titled = is_kind(column.name, "crop") and all(
                is_kind(word, "crop") or word in _CROP_HEADER_WORDS for word in words(spaced(column.name))
            )
            if column.is_numeric or len(column.levels) > _MOST_CROPS:
                return 0.5 * titled
            # "corn-soybean" names a rotation.
            return titled + sum(len(named_in(level, vocabulary().crops)) == 1 for level in column.levels) / len(
                column.levels
            )

        best = max(self.table.columns, key=likelihood)
        return best if likelihood(best) >= 0.5 else None

    @cached_property
    def trait_column(self) -> Column | None:
        """In a long export, the column that says what each row's `value` is."""
        traits = [column for column in self.table.columns if is_kind(column.name, "trait")]
        return traits[0] if traits and self.table.find("value") else None

    @cached_property
    def yields(self) -> list[Column]:
        named = [column for column in self.table.columns if column.is_numeric and is_kind(column.name, "yield")]
        if self.trait_column and not named:
            return [self.table.column("value")]
        # Without the word itself, only a name like `harvest_t_ha` says that it is a yield.
        named = named or [
            column
            for column in self.table.columns
            if column.is_numeric and is_kind(column.name, "harvest") and parse_unit(column_unit(column)).area
            if not is_outcome(column.name) and not inputs_in(column.name)
        ]
        return [column for column in named if not is_kind(column.name, "byproduct")] or named

    @cached_property
    def site_years(self) -> list[Column]:
        """The columns that together name a site-year, less those that add nothing."""
        chosen: list[Column] = []
        for column in self.table.columns:
            # In a long export `location` is where the observer stood.
            if self.trait_column and column.name.casefold() == "location":
                continue
            if self._names_site_or_year(column) and _combinations([*chosen, column]) > _combinations(chosen):
                chosen.append(column)
        return chosen

    @cached_property
    def factors(self) -> list[Column]:
        """Numeric columns that could drive the yield."""
        return [column for column in self.conditions if column.is_numeric]

    @cached_property
    def conditions(self) -> list[Column]:
        """What differs between plots and is no result of the treatment: rates, soil tests, varieties."""
        return [
            column
            for column in self.table.columns
            if len(column.levels) > 1
            and column not in (self.crop_column, self.trait_column, *self.yields)
            and not is_outcome(column.name)
            and not self._names_site_or_year(column)
            and not is_kind(column.name, "remark")
            and not (is_kind(column.name, "identifier") and not self._is_rate(column))
        ]

    def _is_rate(self, column: Column) -> bool:
        return column.is_numeric and bool(inputs_in(column.name)) and "level" not in column.name.casefold()

    def _names_site_or_year(self, column: Column) -> bool:
        if not (is_kind(column.name, "site") or is_kind(column.name, "year")) or is_outcome(column.name):
            return False
        # "rain per year" and "field pH" are measurements.
        measured = column.is_numeric and (inputs_in(column.name) or _has_fractions(column))
        return not measured and not is_kind(column.name, "remark") and len(column.levels) <= len(column.cells) / 2


def _has_fractions(column: Column) -> bool:
    """Under either decimal mark: a spreadsheet may write the year 2023 as 2.023."""
    readings = column.readings.values()
    return any(all(one is None or not one.is_integer() for one in (r.with_point, r.with_comma)) for r in readings)


def _combinations(columns: list[Column]) -> int:
    return len(set(zip(*(column.labels for column in columns), strict=True))) or 1


@lru_cache(maxsize=8)
def read_trial(name: str, content: bytes) -> Trial:
    return Trial(read_table(name, content))


def trial_files(request: Request) -> list[Attachment]:
    """Newest first. Sample data serves only until the user brings their own."""
    files = [file for file in request.files if file.kind == FILE_KIND]
    return [file for file in files if not file.sample] or files


def open_trial(request: Request, file: Attachment) -> Trial:
    return read_trial(file.name, request.read(file))
