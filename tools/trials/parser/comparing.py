"""Whether a message asks for a response or an optimum for each crop, site or year apart."""

from tools.trials.parser.cues import ends_with, has, starts_with, without
from tools.trials.parser.message import Message
from tools.trials.parser.values import Values
from tools.trials.vocabulary import is_kind


def each_of(message: Message) -> str:
    """The column in "per site" and "for each year"."""
    for one in message.named("category"):
        lead, tail = message.text[: one.start], message.text[one.end :]
        if ends_with(lead, "each") or starts_with(tail, "each_after"):
            return _name(one.name)
    return ""


def compared_by(message: Message, values: Values) -> str:
    """Nothing for "which site yielded most?", which ranks plain means."""
    text = message.text
    moves = any(move.present is not None and move.has_target for move in values.moves.values())
    about_factor = bool(message.named("factor")) and has(text, "effect", "optimum", "difference", "needs")
    about_curve = moves or about_factor or has(text, "responds")
    if each := each_of(message):
        best = bool(message.named("factor")) and has(text, "highest") and not values.moves and not has(text, "past")
        return each if about_curve or best or has(text, "optimum", "economic") else ""
    # "Which crop does best on acid soil?" is not answered by the heaviest crop.
    of_crops = any(_name(one.name) == "crop" for one in message.named("category")) and bool(message.named("factor"))
    if not about_curve and not (of_crops and has(text, "highest", "lowest") and not values.moves):
        return ""
    for one in message.named("category"):
        if ends_with(without(message.text[: one.start], "pointing"), "which") or has(text, "rank"):
            return _name(one.name)
    columns = [one.column for one in message.named("value")]
    contrasts = has(text, "rank", "than", "differs", "highest", "lowest")
    return next((column for column in columns if contrasts and columns.count(column) > 1), "")


def _name(column: str) -> str:
    return "crop" if is_kind(column, "crop") else column
