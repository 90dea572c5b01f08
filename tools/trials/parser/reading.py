"""Folds one message into the question understood so far. A follow-up changes what it names and keeps the rest."""

import regex

from tools.trials.best_rate import BEST_RATE
from tools.trials.lookup import matching_crops
from tools.trials.moves import Move
from tools.trials.parser.binding import HARVEST_MASSES
from tools.trials.parser.comparing import compared_by, each_of
from tools.trials.parser.cues import cues, ends_with, has, starts_with, without
from tools.trials.parser.factors import align_names, read_factors
from tools.trials.parser.message import Message
from tools.trials.parser.priced import read_money
from tools.trials.parser.question import Question
from tools.trials.parser.task import asks_about_the_answer, categories, judged, task_of, wants_extrapolation
from tools.trials.parser.values import Values, read_values
from tools.trials.selection import RowFilter
from tools.trials.summary import SUMMARISE
from tools.trials.units import parse_unit, unit_label
from tools.trials.vocabulary import is_kind, named_in, vocabulary
from tools.trials.what_if import WHAT_IF


def read_message(question: Question, message: Message, asked_for: str) -> None:
    text = message.text
    align_names(question, message)
    if _leaves_the_prices(question, message, asked_for):
        question.moves = {name: move.model_copy(update={"price": None}) for name, move in question.moves.items()}
        question.crop_price, question.ratio, question.for_profit, question.price_changes = None, None, False, {}
        asked_for = ""
    values = read_values(message, question.moves, asked_for)
    task = task_of(message, values)
    if (
        task
        and not asked_for
        and not starts_with(text, "continues")
        and (message.named("factor") or message.named("crop"))
    ):
        question.filters, question.response = [], ""
    if task != SUMMARISE:
        read_factors(question, message, values, asked_for)
    _read_crops(question, message, asked_for)
    _read_rows(question, message, values, asked_for)
    read_money(question, message, values)
    _read_table_units(question, message, asked_for)
    # For "how much N to reach 8 t?" the whole curve is the answer; 8 t is not what they have.
    wished = any(has(text, "reach") or ends_with(message.before(one), "for") for one in values.yields)
    if seeks_rate := wished and not values.moves:
        task = task or WHAT_IF
    if values.yields and not seeks_rate:
        question.yield_now, question.yield_now_unit = abs(values.yields[0].value), values.yields[0].unit
    if task == SUMMARISE:
        _read_ranking(question, message, values)
    elif question.task == SUMMARISE and not task:
        question.by = categories(message) or (message.unknown_words[:1] if asked_for == "category" else question.by)
    # An answer to Headland's own question does not change what was asked.
    only_answers = asked_for and question.task and task == WHAT_IF and not values.moves and not has(text, "effect")
    question.task = question.task if only_answers else task or question.task or WHAT_IF
    if task == WHAT_IF and not only_answers:
        asks_in_general = seeks_rate or has(text, "effect") or not has(text, "change", "up", "down", "hypothetical")
        question.whole_curve = asks_in_general and not values.moves
        if question.whole_curve and has(text, "effect"):
            question.moves = {name: Move(price=move.price) for name, move in question.moves.items()}
            question.yield_now = question.crop_price = None
    question.extrapolate = wants_extrapolation(text, asked_for) or (question.extrapolate and not values.moves)
    question.doubts = has(text, "sure") or (has(text, "why") and asks_about_the_answer(message))
    if question.price_changes:
        # Only the optimum asks for the prices that are to change.
        question.task = BEST_RATE
    _read_comparison(question, message, values, "" if only_answers else task)


def _leaves_the_prices(question: Question, message: Message, asked_for: str) -> bool:
    """Asked for prices or their units, the user asks something else, which needs neither."""
    if asked_for not in ("prices", "units") or has(message.text, "price", "economic") or message.loose_units:
        return False
    values = read_values(message, question.moves, "")
    task = "" if values.priced else task_of(message, values)
    if task == WHAT_IF:
        # "N 1.10, wheat 200" gives the prices.
        return has(message.text, "up", "down", "effect", "yield", "happens", "hypothetical", "how_many")
    return task not in ("", question.task)


def _read_comparison(question: Question, message: Message, values: Values, task: str) -> None:
    text = message.text
    per = compared_by(message, values) or ("" if task else each_of(message))
    if per and question.task != SUMMARISE:
        question.per = per
        if task:
            question.lowest_first = has(text, "tolerates") != has(text, "lowest")
        if not message.named("value") and not values.years:
            question.filters = [old for old in question.filters if not _is_among(old.column, [per])]
        return
    only_moves = task == WHAT_IF and not message.mentions and any(one.present for one in values.moves.values())
    picks_one = any(_is_among(one.column, [question.per]) for one in question.filters if len(one.values) == 1)
    if (task and not only_moves) or picks_one or (question.compares_crops and message.named("crop")):
        question.per = ""


def _read_ranking(question: Question, message: Message, values: Values) -> None:
    text = message.text
    question.by = categories(message, factors=not values.moves) or (
        question.by if has(text, "highest", "lowest") else []
    )
    if not message.named("value") and not values.years:
        question.filters = [old for old in question.filters if not _is_among(old.column, question.by)]
    question.filters += [
        RowFilter(column=name, values=[f"{value:g}" for value in move.to])
        for name, move in values.moves.items()
        if name and move.to
    ]
    question.lowest_first = has(text, "lowest") and not has(without(text, "lowest"), "highest")
    question.as_far_as = ""
    if one := judged(message, values):
        question.by, question.as_far_as, question.lowest_first = [one.column], one.values[0], has(text, "bad")
        question.filters = [old for old in question.filters if not _is_among(old.column, question.by)]


def _is_among(column: str, categories: list[str]) -> bool:
    """Asking which site did best ends an earlier choice of one site."""
    return column in categories or any(is_kind(column, kind) for kind in categories if kind in vocabulary().columns)


def _read_crops(question: Question, message: Message, asked_for: str) -> None:
    crops = [mention.name for mention in message.named("crop") if not message.negates(mention)]
    names_nothing_known = not message.mentions and not message.amounts and not message.unknown_place
    if names_nothing_known and (asked_for == "crop" or (question.crops and starts_with(message.text, "and_for"))):
        # To "spring or winter lupins?" the answer may be just "winter".
        season = min(named_in(message.text, vocabulary().seasons), default="")
        if season and question.crops:
            crops = [f"{season} {min(named_in(question.crops[0], vocabulary().crops), default=question.crops[0])}"]
        elif message.typed_name:
            crops = [message.typed_name]
    distinct = list({_crop_key(crop): crop for crop in crops}.values())
    if distinct:
        if question.crops and not matching_crops(distinct[0], question.crops):
            # One crop's own yield and price say nothing of another's.
            question.yield_now = question.crop_price = question.ratio = None
            question.response = ""
        question.crops = distinct


def _crop_key(crop: str) -> tuple[frozenset[str], ...]:
    known = vocabulary()
    kinds = named_in(crop, known.crops) or {crop}
    return frozenset(kinds), frozenset(named_in(crop, known.seasons)), frozenset(regex.findall(r"\d+", crop))


def _read_rows(question: Question, message: Message, values: Values, asked_for: str) -> None:
    if files := message.named("file"):
        question.file = files[0].name
    if responses := message.named("response"):
        question.response = responses[0].name
    elif asked_for == "response":
        question.response = next((mention.name for mention in message.named("factor")), message.typed_name)
    limits: dict[str, RowFilter] = {"year": values.years} if values.years else {}
    for mention in message.named("value"):
        limit = limits.setdefault(mention.column, RowFilter(column=mention.column))
        limit.values.append(mention.name)
        limit.exclude |= message.negates(mention)
    if message.unknown_place:
        column = next((column for column in limits if is_kind(column, "site")), "site")
        limits.setdefault(column, RowFilter(column=column)).values.append(message.unknown_place)
    if asked_for == "filter" or (has(message.text, "everything") and message.named("category")):
        question.filters = []
    # A new place replaces the old one, whichever column named it; a choice of years stays, and the other way round.
    replaced = {is_kind(column, "year") for column in limits}
    question.filters = [old for old in question.filters if is_kind(old.column, "year") not in replaced]
    question.filters += limits.values()
    for mention in message.named("category"):
        # "At that site" names none, so the scout asks which.
        points = ends_with(message.text[: mention.start], "that", filler=False) and not has(mention.name, "data")
        if points and not question.filters and (is_kind(mention.name, "site") or is_kind(mention.name, "year")):
            question.filters = [RowFilter(column=mention.name)]


def _read_table_units(question: Question, message: Message, asked_for: str) -> None:
    """A unit without a number describes the table: "yield is in t/ha"."""
    units = [match for match in message.loose_units if match["area"] or asked_for == "units"]
    # None stands for the yield.
    subjects: list[tuple[int, str | None]] = [(mention.start, mention.name) for mention in message.named("factor")]
    subjects += [(match.start(), None) for match in cues()["yield"].finditer(message.text)]
    waiting: list[str | None] = [*question.moves, None]
    for match in units:
        unit = unit_label(match[0])
        named = [
            name for start, name in sorted(subjects, key=lambda one: one[0]) if start < match.end() and name in waiting
        ]
        is_harvest = parse_unit(unit).mass in HARVEST_MASSES
        owner = named[-1] if named else None if is_harvest or not waiting else waiting[0]
        waiting = [name for name in waiting if name != owner]
        if owner is None:
            question.response_unit = unit
        else:
            question.table_units[owner] = unit
