"""Folds one message into the question understood so far. A follow-up changes what it names and keeps the rest."""

import regex

from tools.trials.best_rate import BEST_RATE
from tools.trials.lookup import matching_columns, matching_crops
from tools.trials.moves import Move
from tools.trials.parser.cues import cues, has, starts_with, without
from tools.trials.parser.message import Message
from tools.trials.parser.question import UNNAMED, Question
from tools.trials.parser.values import Values, read_values
from tools.trials.selection import RowFilter
from tools.trials.summary import DESCRIBE, SUMMARISE
from tools.trials.units import MASS, RATE, unit_label
from tools.trials.vocabulary import inputs_in, is_kind, named_in, vocabulary
from tools.trials.what_if import WHAT_IF

MOST_CROPS = 4
_UNIT = regex.compile(rf"(?<![\p{{L}}\p{{M}}])(?:{RATE}|(?:{MASS})(?![\p{{L}}\p{{M}}]))")


def read_message(question: Question, message: Message, asked_for: str) -> None:
    _align_names(question, message)
    values = read_values(message, question.moves, asked_for)
    task = _task(message, values)
    stands_alone = bool(task) and not asked_for and not starts_with(message.text, "continues")
    if stands_alone and (message.named("factor") or message.named("crop")):
        question.filters, question.response = [], ""
    if task != SUMMARISE or not message.named("factor"):
        _read_factors(question, message, values, asked_for)
    _read_subject(question, message, values, asked_for)
    _read_money(question, message, values)
    _read_table_units(question, message, asked_for)
    if values.own_yield:
        question.yield_now, question.yield_now_unit = abs(values.own_yield.value), values.own_yield.unit
    if task == SUMMARISE:
        question.by = _categories(message) or (question.by if has(message.text, "highest", "lowest") else [])
        question.lowest_first = has(message.text, "lowest") and not has(without(message.text, "lowest"), "highest")
    elif question.task == SUMMARISE and not task:
        question.by = _categories(message) or (message.unknown_words[:1] if asked_for == "category" else question.by)
    # An answer to Headland's own question does not change what was asked.
    if task and not (asked_for and question.task and task == WHAT_IF and not values.moves):
        question.task = task
    question.task = question.task or WHAT_IF
    if question.task == WHAT_IF and task == WHAT_IF and not asked_for:
        names_no_value = not any(map(_has_target, question.moves.values()))
        question.whole_curve = (
            names_no_value
            and not values.moves
            and (has(message.text, "effect") or not has(message.text, "change", "up", "down", "hypothetical"))
        )
    question.extrapolate = wants_extrapolation(message.text, asked_for)


def wants_extrapolation(folded: str, asked_for: str) -> bool:
    agrees = asked_for == "extrapolation" and starts_with(folded, "agree")
    return (agrees or has(folded, "extrapolate")) and not has(folded, "refuse_extrapolation")


def _has_target(move: Move) -> bool:
    return bool(move.to or move.between) or move.by is not None or move.by_percent is not None


def _task(message: Message, values: Values) -> str:
    """The tool that the message's own words call for, or nothing if it leaves that to the conversation."""
    text = without(message.text, "scenario_words")
    factors = message.named("factor") or has(text, "fertiliser")
    ranks = has(text, "highest", "lowest")
    if any(map(_has_target, values.moves.values())):
        return WHAT_IF
    if factors and has(text, "past") and ranks and not has(text, "economic", "optimum"):
        return SUMMARISE
    priced = values.input_prices or values.crop_price or values.ratio is not None
    if has(text, "optimum") or (has(text, "economic") and not values.moves and (factors or not priced)):
        return BEST_RATE
    if factors and has(text, "highest") and not _categories(message, factors=False):
        return BEST_RATE
    if (
        has(text, "average")
        or (ranks and not factors)
        or (
            _categories(message, factors=False)
            and (ranks or (has(text, "compare") and has(text, "yield") and not factors))
        )
    ):
        return SUMMARISE
    if has(text, "describe") and not has(text, "effect"):
        return DESCRIBE
    if factors and not priced:
        return WHAT_IF if has(text, "yield", "effect", "change", "up", "down", "hypothetical") or values.moves else ""
    return SUMMARISE if has(text, "yield") and has(text, "past") and not values.own_yield else ""


def _categories(message: Message, *, factors: bool = True) -> list[str]:
    """What to compare by. "At site S3" and "in this trial" limit the rows instead."""
    limits = [mention.start for mention in message.named("value")] + [amount.start for amount in message.amounts]
    found = []
    for mention in message.named("category") + (message.named("factor") if factors else []):
        lead, word = message.text[: mention.start], message.text[mention.start : mention.end]
        pointed = regex.search(
            r"\b(?:this|that|the|these|my|our|deze|dit|de|het|mijn|is|इस|mere|मेरे|all|alle|over) $", lead
        )
        if not any(0 <= start - mention.end <= 1 for start in limits) and not (
            pointed and (has(word, "data") or not has(lead, "compare"))
        ):
            found.append("crop" if is_kind(mention.name, "crop") else mention.name)
    compared = {
        mention.column
        for mention in message.named("value")
        if sum(o.column == mention.column for o in message.named("value")) > 1
    }
    crops = ["crop"] if len(message.named("crop")) > 1 and not found else []
    return list(dict.fromkeys([*found, *sorted(compared), *crops]))


def _align_names(question: Question, message: Message) -> None:
    """ "pH" in memory and `soil_pH` in the message are one factor."""
    columns = [column for trial in message.trials for column in trial.factors]
    for mention in message.named("factor"):
        for name in list(question.moves):
            same = (
                name != mention.name
                and name != UNNAMED
                and mention.name in [c.name for c in matching_columns(name, columns)]
            )
            if same and mention.name not in question.moves:
                question.moves = {mention.name if key == name else key: move for key, move in question.moves.items()}
                question.table_units[mention.name] = question.table_units.pop(name, "")


def _read_factors(question: Question, message: Message, values: Values, asked_for: str) -> None:
    named = list(dict.fromkeys([*(mention.name for mention in message.named("factor")), *values.moves]))
    if asked_for == "factor" and not message.named("factor") and (typed := _typed_name(message)):
        waiting = next(iter(question.moves), "")
        named = [f"{typed} {waiting}" if inputs_in(waiting) else typed]
    # "Lime to pH 7" moves the pH; the lime is only how.
    if valued := [name for name in named if name in values.moves or name in values.input_prices]:
        named = [name for name in named if name in valued or not (inputs_in(name) & {"lime"} or len(valued) > 1)]
    elif any("pH" in inputs_in(name) for name in named):
        named = [name for name in named if "lime" not in inputs_in(name)]
    if not named and not question.moves:
        named = [UNNAMED] if values.input_prices or has(message.text, "fertiliser", "optimum", "economic") else []
    new = [name for name in named if name not in question.moves]
    if new and new != [UNNAMED] and (asked_for == "factor" or UNNAMED in question.moves) and question.moves:
        # The values given earlier were meant for the factor named now.
        unresolved = [
            name
            for name in question.moves
            if len(matching_columns(name, [c for t in message.trials for c in t.factors])) != 1
        ]
        old = (unresolved or list(question.moves))[0]
        earlier = question.moves.pop(old)
        question.moves[new[0]] = Move() if _names_product(old) else earlier
    elif new and not (has(message.text, "also") and len(question.moves) == 1):
        question.moves = {name: question.moves.get(name, Move()) for name in named}
        question.yield_now = None
    elif (
        named
        and not new
        and not starts_with(message.text, "continues")
        and not asked_for
        and has(message.text, "yield", "optimum")
    ):
        question.moves = {name: question.moves[name] for name in named}
    for name in named:
        question.moves[name] = _merged(question.moves.get(name, Move()), values.moves.get(name))
    factors = [column.name for trial in message.trials[:1] for column in trial.factors]
    if has(message.text, "fertiliser"):
        factors = [name for name in factors if inputs_in(name) & {"nitrogen", "phosphorus", "potassium"}] or factors
    if len(factors) == 1 and list(question.moves) in ([], [UNNAMED]):
        question.moves = {factors[0]: question.moves.get(UNNAMED, Move())}


def _names_product(name: str) -> bool:
    return bool(inputs_in(name)) and not inputs_in(name) & set(vocabulary().factors)


def _merged(old: Move, new: Move | None) -> Move:
    if new is None:
        return old
    target = new if _has_target(new) else old
    # A value in a new unit must not give that unit to a value kept from before.
    same_unit = not new.unit or not old.unit or new.unit == old.unit
    present = new.present if new.present is not None or not same_unit else old.present
    return target.model_copy(update={"present": present, "unit": new.unit or old.unit, "price": old.price})


def _typed_name(message: Message) -> str:
    return " ".join(message.unknown_words) if len(message.unknown_words) <= 4 else ""


def _read_subject(question: Question, message: Message, values: Values, asked_for: str) -> None:
    crops = [mention.name for mention in message.named("crop") if not message.negates(mention)]
    elliptical = regex.fullmatch(
        r"\W*(?:and for|and with|what about|how about|en voor|en bij|aur|और) \S+( \S+){0,2}", message.text
    )
    if (
        not crops
        and not message.mentions
        and not message.amounts
        and (asked_for == "crop" or (elliptical and question.crops))
    ):
        crops = _crop_answer(question, message)
    distinct = [crop for index, crop in enumerate(crops) if not any(matching_crops(crop, [o]) for o in crops[:index])]
    if distinct:
        if question.crops and not matching_crops(distinct[0], question.crops):
            # One crop's own yield and price say nothing of another's.
            question.yield_now = question.crop_price = question.ratio = None
            question.response = ""
        question.crops = distinct[:MOST_CROPS]
    if files := message.named("file"):
        question.file = files[0].name
    if responses := message.named("response"):
        question.response = responses[0].name
    elif asked_for == "response":
        question.response = _typed_name(message) or next((m.name for m in message.mentions if m.kind == "factor"), "")

    limits: dict[str, RowFilter] = {}
    for mention in message.named("value"):
        limit = limits.setdefault(mention.column, RowFilter(column=mention.column))
        limit.values.append(mention.name)
        limit.exclude |= message.negates(mention)
    if values.years:
        limits["year"] = values.years
    if asked_for == "filter" or (has(message.text, "everything") and message.named("category")):
        question.filters = []
    question.filters = [old for old in question.filters if old.column not in limits] + list(limits.values())


def _crop_answer(question: Question, message: Message) -> list[str]:
    """To "spring or winter lupins?" the answer may be just "winter"."""
    season = next(
        (match[0] for pattern in vocabulary().seasons.values() if (match := pattern.search(message.text))), ""
    )
    if season and question.crops:
        return [f"{season} {min(named_in(question.crops[0], vocabulary().crops), default=question.crops[0])}"]
    return [typed] if (typed := _typed_name(message)) else []


def _read_money(question: Question, message: Message, values: Values) -> None:
    for name, price in values.input_prices.items():
        owner = name if name in question.moves else next(iter(question.moves), UNNAMED)
        question.moves[owner] = question.moves.get(owner, Move()).model_copy(update={"price": price})
    question.crop_price = values.crop_price or question.crop_price
    if values.ratio is not None:
        question.ratio, question.ratio_units, question.crop_price = values.ratio, values.ratio_units, None
    elif values.input_prices or values.crop_price:
        question.ratio = None
    if has(message.text, "economic") or values.input_prices or values.crop_price or values.ratio is not None:
        question.for_profit = True
    elif has(message.text, "optimum", "highest"):
        question.for_profit = question.for_profit and bool(question.crop_price or question.ratio)


def _read_table_units(question: Question, message: Message, asked_for: str) -> None:
    """Units without a number describe the table: "yield is in t/ha"."""
    free = [
        match
        for match in _UNIT.finditer(message.text)
        if not any(a.start <= match.start() < a.end for a in message.amounts)
    ]
    free = [match for match in free if match["area"] or asked_for == "units"]
    subjects = [(mention.start, mention.name) for mention in message.named("factor")]
    subjects += [(match.start(), "") for match in cues()["yield"].finditer(message.text)]
    unassigned = [*question.moves, ""]
    for match in free:
        unit = unit_label(match[0])
        inside = [name for start, name in subjects if match.start() < start < match.end()]
        earlier = [name for start, name in sorted(subjects) if start < match.start() and name in unassigned]
        is_harvest = unit.split("/")[0] in ("t", "q", "bu") and len(free) == 1
        owner = (inside or earlier[-1:] or ([""] if is_harvest else unassigned) or [""])[0]
        unassigned = [name for name in unassigned if name != owner]
        if owner:
            question.table_units[owner] = unit
        else:
            question.response_unit = unit
