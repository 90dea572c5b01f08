"""What kind of question a message asks: a what-if, an optimum, a ranking, or a description."""

from collections import Counter

from tools.trials.best_rate import BEST_RATE
from tools.trials.parser.comparing import compared_by, each_of
from tools.trials.parser.cues import ends_with, has, starts_with, without
from tools.trials.parser.message import Message
from tools.trials.parser.values import Values
from tools.trials.selection import RowFilter
from tools.trials.summary import DESCRIBE, SUMMARISE
from tools.trials.vocabulary import is_kind
from tools.trials.what_if import WHAT_IF


def task_of(message: Message, values: Values) -> str:
    """The tool that the message's own words call for, or nothing if it leaves that to the conversation."""
    text = without(message.text, "scenario_words")
    names_factor = bool(message.named("factor")) or has(text, "fertiliser")
    groups, ranks = categories(message, factors=False), has(text, "highest", "lowest")
    if asks_about_the_answer(message):
        return ""
    if compared_by(message, values):
        seeks_rate = has(text, "optimum", "economic", "needs") or not has(text, "effect", "responds", "difference")
        return BEST_RATE if seeks_rate and not values.moves else WHAT_IF
    if judged(message, values):
        return SUMMARISE
    # "Which site did best at 150 kg?" ranks the plots that got that rate.
    at_one_setting = values.moves and all(len(move.to) == 1 and move.present is None for move in values.moves.values())
    if at_one_setting and (each_of(message) or (groups and ranks and has(text, "which"))):
        return SUMMARISE
    if any(move.has_target for move in values.moves.values()):
        return WHAT_IF
    if names_factor and ranks and has(text, "past") and not has(text, "economic", "optimum"):
        return SUMMARISE
    if (
        groups
        and not names_factor
        and (ranks or has(text, "average", "rank") or (has(text, "compare") and has(text, "yield")))
    ):
        return SUMMARISE
    if has(text, "optimum") or (has(text, "economic") and not values.moves and (names_factor or not values.priced)):
        return BEST_RATE
    if ranks and not has(text, "effect"):
        return BEST_RATE if (names_factor or has(text, "rate")) and not groups and has(text, "highest") else SUMMARISE
    if has(text, "average"):
        return SUMMARISE
    if has(text, "describe") and not has(text, "effect") and not names_factor:
        return DESCRIBE
    if names_factor and not values.priced:
        return (
            WHAT_IF
            if values.moves or has(text, "yield", "effect", "change", "up", "down", "hypothetical", "reach")
            else ""
        )
    return SUMMARISE if has(text, "yield") and has(text, "past") and not values.yields else ""


def asks_about_the_answer(message: Message) -> bool:
    """As "how sure is that?" and "why?", which name nothing new."""
    names_nothing = not message.amounts and all(mention.kind == "category" for mention in message.mentions)
    only_why = has(message.text, "why", "again") and not message.mentions and not message.unknown_words
    return names_nothing and (has(message.text, "sure") or only_why)


def judged(message: Message, values: Values) -> RowFilter | None:
    """The one year or site in "was 2003 a bad year?", which only the others can show."""
    named = [RowFilter(column=one.column, values=[one.name]) for one in message.named("value")]
    named += [values.years] if values.years and len(values.years.values) == 1 else []
    asks = has(message.text, "good", "bad") and message.named("category") and not message.named("factor")
    return named[0] if asks and len(named) == 1 and not values.moves else None


def categories(message: Message, *, factors: bool = True) -> list[str]:
    """What to compare by. "At site S3" and "in this trial" limit the rows instead."""
    limits = [mention.start for mention in message.named("value")] + [amount.start for amount in message.amounts]
    found = []
    for mention in message.named("category") + (message.named("factor") if factors else []):
        lead, word = message.text[: mention.start], message.text[mention.start : mention.end]
        is_limit = any(0 <= start - mention.end <= 1 for start in limits)
        is_pointed_at = ends_with(lead, "pointing", filler=False) and (
            has(word, "data") or not has(lead, "compare", "which")
        )
        if not is_limit and not is_pointed_at:
            found.append("crop" if is_kind(mention.name, "crop") else mention.name)
    # "Jackson or Knoxville?" compares the column that holds them.
    found += [column for column, times in Counter(one.column for one in message.named("value")).items() if times > 1]
    if not found and not message.named("factor") and has(message.text, "highest", "lowest"):
        found = [kind for kind, cue in (("site", "where"), ("year", "when")) if has(message.text, cue)]
    return list(dict.fromkeys(found)) or ["crop"] * (len(message.named("crop")) > 1)


def wants_extrapolation(folded: str, asked_for: str) -> bool:
    agrees = asked_for == "extrapolation" and starts_with(folded, "agree")
    return (agrees or has(folded, "extrapolate")) and not has(folded, "refuse_extrapolation")
