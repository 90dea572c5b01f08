"""Where a message names a crop, a factor, a column or one of the table's own values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import regex
from rapidfuzz import fuzz, process

from tools.language.lexicons import lexicons
from tools.language.numbers import find_numbers, measures
from tools.language.words import WORD, fold, name_key, words
from tools.tables import Column
from tools.trials.parser.cues import cues, has
from tools.trials.trial import Trial
from tools.trials.vocabulary import inputs_in, is_kind, is_outcome, named_in, spaced, vocabulary

Kind = Literal["file", "crop", "factor", "response", "value", "category"]
_CATEGORIES = ("site", "year", "variety", "treatment", "crop")
_MOST_LEVELS = 300
_USUAL_PH = (4, 8.5)
_TYPO_SIMILARITY = 84


@dataclass(frozen=True)
class Mention:
    """`name` is what the scout is given. A value also says which column holds it."""

    kind: Kind
    name: str
    start: int
    end: int
    column: str = ""


def find_mentions(original: str, language: str, trials: list[Trial]) -> list[Mention]:
    """The longest reading of a stretch wins; among equals, the table's own names do."""
    text = fold(original)
    found = [mention for trial in trials for mention in _from_table(text, trial)]
    ordinary = lexicons()[language].not_names
    found += [one for one in _from_vocabulary(text, trials) if text[one.start : one.end] not in ordinary]
    kept: list[Mention] = []
    for mention in [*sorted(found, key=lambda one: one.start - one.end), *_misspelt(text, trials)]:
        overlaps = any(mention.start < other.end and other.start < mention.end for other in kept)
        if not overlaps and not _is_ordinary_letter(text[mention.start : mention.end], original, language):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def is_common(word: str) -> bool:
    return word in measures() or any(word in lexicon.common for lexicon in lexicons().values()) or has(word, *cues())


def _is_ordinary_letter(found: str, original: str, language: str) -> bool:
    """In romanised Hindi a small k is "ke"; elsewhere only n, p and k are nutrients without a capital."""
    if len(found) > 1 or regex.search(rf"(?<!\p{{L}}){regex.escape(found.upper())}(?!\p{{L}})", original):
        return False
    return found not in ("n" if language == "hi-Latn" else "npk")


def _spans(name: str, text: str) -> Iterator[tuple[int, int]]:
    parts = name_key(name).split()
    if parts and all(part in text for part in parts):
        pattern = r"[\W_]{0,3}".join(map(regex.escape, parts))
        # A value may follow a name directly, as in "pH7"; a name that ends in a digit must end there.
        end = r"(?![\p{L}\p{M}\d])" if parts[-1][-1].isdigit() else r"(?![\p{L}\p{M}])"
        yield from (match.span() for match in regex.finditer(rf"(?<![\p{{L}}\p{{M}}\d']){pattern}{end}", text))


def _from_table(text: str, trial: Trial) -> Iterator[Mention]:
    yield from (Mention("file", trial.table.name, *span) for span in _spans(trial.table.name, text))
    for column in trial.table.columns:
        if kind := _kind_of(column, trial):
            # A bare "P" or "yield" is the concept, which the scout resolves; anything longer is this column.
            for name in {column.name, regex.sub(r"\s*[(\[].*", "", column.name)}:
                if kind != "response" or not is_kind(name, "yield") or len(words(name)) > 1:
                    yield from (Mention(kind, column.name, *span) for span in _spans(name, text))
        if column is trial.crop_column:
            yield from (Mention("crop", level, *span) for level in column.levels for span in _spans(level, text))
        elif _holds_names(column, trial):
            for level in column.levels:
                if len(level) > 1 and not (level.isalpha() and inputs_in(level)) and any(map(str.isalpha, level)):
                    plain_word = is_common(fold(level)) and len(level.split()) == 1
                    names = [f"{column.name} {level}", f"{level} {column.name}"] + [level] * (not plain_word)
                    spans = (span for name in names for span in _spans(name, text))
                    yield from (Mention("value", level, *span, column.name) for span in spans)
    for column in trial.factors:
        if not inputs_in(column.name):
            if has(spaced(column.name), "fertiliser"):
                yield from (Mention("factor", column.name, *one.span()) for one in cues()["fertiliser"].finditer(text))
            for word in words(spaced(column.name)):
                if len(word) > 3 and not is_common(word):
                    yield from (Mention("factor", word, *span) for span in _spans(word, text))
    for column in trial.site_years:
        # "site 3" or "location B": such short labels need their column's word in front.
        for match in regex.finditer(r"(\p{L}[\p{L}\p{M}]*) (\d{1,3}|\p{L})(?![\w.,]\d|\w)", text, overlapped=True):
            level = next((level for level in column.levels if fold(level) == match[2]), "")
            if level and is_kind(match[1], "site") and is_kind(column.name, "site") and not is_kind(match[1], "crop"):
                yield Mention("value", level, *match.span(), column.name)


def _kind_of(column: Column, trial: Trial) -> Kind | None:
    if column in trial.factors:
        return "factor"
    if is_outcome(column.name):
        return "response" if column.is_numeric else None
    return None if is_kind(column.name, "remark") else "category"


def _holds_names(column: Column, trial: Trial) -> bool:
    if column.is_numeric or len(column.levels) > _MOST_LEVELS or is_kind(column.name, "other_crop"):
        return False
    return column in trial.conditions or is_kind(column.name, "site") or is_kind(column.name, "year")


def _from_vocabulary(text: str, trials: list[Trial]) -> Iterator[Mention]:
    known = vocabulary()
    for pattern in known.crops.values():
        for match in pattern.finditer(text):
            before = regex.search(r"\p{L}[\p{L}\p{M}]*[ -]$", text[: match.start()])
            seasonal = before and any(season.fullmatch(before[0][:-1]) for season in known.seasons.values())
            start = before.start() if before and seasonal else match.start()
            yield Mention("crop", text[start : match.end()], start, match.end())
    columns = [column for trial in trials for column in trial.factors]
    for concept, pattern in (known.factors | known.products).items():
        for match in pattern.finditer(text):
            # "N uptake" is no nitrogen rate.
            after = regex.match(r"[ -]?(\p{L}+)", text[match.end() :])
            if after and is_kind(after[1], "outcome") and not is_common(after[1]):
                yield Mention("factor", f"{concept} {after[1]}", match.start(), match.end() + after.end())
            yield Mention("factor", _qualified(concept, match[0], text, columns), *match.span())
    for kind in _CATEGORIES:
        yield from (Mention("category", kind, *match.span()) for match in known.columns[kind].finditer(text))


def _qualified(concept: str, as_written: str, text: str, columns: list[Column]) -> str:
    """With "cumulative" in the message, "lime" is the column `cumulative_lime`."""
    own = [column for column in columns if concept in inputs_in(column.name)]
    if concept == "lime" and _limes_to_a_ph(text, lime_recorded=bool(own)):
        own = [column for column in columns if "pH" in inputs_in(column.name)] or own
    said = {word for word in words(text) if len(word) > 2 and word not in measures() and not inputs_in(word)}
    said -= {"rate", "the", "and", "per"}
    singled_out = [column for column in own if said & set(words(spaced(column.name)))]
    if len(own) == 1 or len(singled_out) == 1:
        return (singled_out or own)[0].name
    return concept if own or len(as_written) < 4 else as_written


def _limes_to_a_ph(text: str, *, lime_recorded: bool) -> bool:
    """ "Liming from 5.5 to 6.5" is about the pH; "5 t of lime" is not."""
    values = [number.value for number in find_numbers(text, "en")]
    like_ph = bool(values) and all(_USUAL_PH[0] <= value <= _USUAL_PH[1] for value in values)
    return measures().isdisjoint(words(text)) and (like_ph or not lime_recorded)


def _misspelt(text: str, trials: list[Trial]) -> Iterator[Mention]:
    """Only what the tables hold is looked for: among all crops, "applied" would pass for "apple"."""
    known = vocabulary()
    columns = [column for trial in trials for column in trial.factors]
    levels = [fold(level) for trial in trials if trial.crop_column for level in trial.crop_column.levels]
    crops = {crop for level in levels for crop in named_in(level, known.crops)}
    inputs = {concept for column in columns for concept in inputs_in(column.name)}
    names: dict[str, Kind] = dict.fromkeys([*levels, *known.spellings(crops)], "crop")
    names |= dict.fromkeys(known.spellings(inputs), "factor")
    for word in WORD.finditer(text):
        if len(word[0]) >= 5 and not is_common(word[0]):
            cutoff = _TYPO_SIMILARITY - 2 * (len(word[0]) >= 6)
            if near := process.extractOne(word[0], list(names), scorer=fuzz.ratio, score_cutoff=cutoff):
                name = str(near[0])
                if name[0] != word[0][0]:
                    continue
                if names[name] == "factor":
                    yield Mention("factor", _qualified(min(inputs_in(name)), name, text, columns), *word.span())
                else:
                    yield Mention("crop", name, *word.span())
