"""How a message changes the factors of the question so far."""

from tools.trials.lookup import matching_columns
from tools.trials.moves import Move
from tools.trials.parser.cues import has, starts_with
from tools.trials.parser.message import Message
from tools.trials.parser.question import UNNAMED, Question
from tools.trials.parser.values import Values
from tools.trials.vocabulary import inputs_in, vocabulary


def align_names(question: Question, message: Message) -> None:
    """ "pH" in memory and `soil_pH` in the message are one factor."""
    for mention in message.named("factor"):
        for name in filter(None, list(question.moves)):
            if mention.name not in question.moves and mention.name in _columns_for(name, message):
                question.moves = {mention.name if key == name else key: move for key, move in question.moves.items()}
                question.table_units[mention.name] = question.table_units.pop(name, "")


def read_factors(question: Question, message: Message, values: Values, asked_for: str) -> None:
    named = _named(question, message, values, asked_for)
    new = [name for name in named if name not in question.moves and name != UNNAMED]
    restates = has(message.text, "yield", "optimum") and not starts_with(message.text, "continues") and not asked_for
    if new and question.moves and (asked_for == "factor" or UNNAMED in question.moves):
        # The values given earlier were meant for the factor named now, unless they were a product's weight.
        unresolved = [name for name in question.moves if len(_columns_for(name, message)) != 1]
        old = (unresolved or list(question.moves))[0]
        earlier = question.moves.pop(old)
        question.moves[new[0]] = Move() if inputs_in(old) & set(vocabulary().products) else earlier
    elif new and not (has(message.text, "also") and len(question.moves) == 1):
        question.moves = {name: question.moves.get(name, Move()) for name in named}
        question.yield_now = None
    elif named and not new and (restates or asked_for == "factor"):
        question.moves = {name: question.moves.get(name, Move()) for name in named}
    for name in named:
        question.moves[name] = _merged(question.moves.get(name, Move()), values.moves.get(name))

    candidates = [column.name for trial in message.trials[:1] for column in trial.factors]
    if has(message.text, "fertiliser"):
        candidates = [name for name in candidates if inputs_in(name) & vocabulary().nutrients] or candidates
    if len(candidates) == 1 and list(question.moves) in ([], [UNNAMED]):
        question.moves = {candidates[0]: question.moves.get(UNNAMED, Move())}


def _columns_for(name: str, message: Message) -> list[str]:
    return list({column.name for trial in message.trials for column in matching_columns(name, trial.factors)})


def _named(question: Question, message: Message, values: Values, asked_for: str) -> list[str]:
    named = list(dict.fromkeys([*(mention.name for mention in message.named("factor")), *values.moves]))
    if asked_for == "factor" and not message.named("factor") and message.typed_name:
        # To "annual or cumulative lime?" the answer may be just "annual".
        waiting = next(iter(question.moves), "")
        return [f"{message.typed_name} {waiting}" if len(_columns_for(waiting, message)) > 1 else message.typed_name]
    # Beside a pH, lime is only how the pH is moved.
    if any("pH" in inputs_in(name) for name in named):
        named = [name for name in named if "lime" not in inputs_in(name) or name in values.moves]
    valued = [name for name in named if name in values.moves]
    return valued if len(valued) > 1 else named


def _merged(old: Move, new: Move | None) -> Move:
    if new is None:
        return old
    # A value in a new unit must not give that unit to a value kept from before.
    kept = old if not new.unit or not old.unit or new.unit == old.unit else Move()
    present = kept.present if new.present is None else new.present
    target = new if new.has_target else kept
    return target.model_copy(update={"present": present, "unit": new.unit or old.unit, "price": old.price})
