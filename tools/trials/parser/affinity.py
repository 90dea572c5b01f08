"""How strongly the attached tables and the conversation speak for this job. It adds to the classifier's probability."""

from state.records import Memory
from tools.trials.lookup import matching_columns
from tools.trials.parser.cues import has
from tools.trials.parser.message import Message
from tools.trials.parser.task import asks_about_the_answer, categories

_NAMES = ("crop", "factor", "response", "category", "filter")
_OF_A_TRIAL = (
    *("data", "describe", "highest", "lowest", "average", "rank", "compare", "past", "optimum", "economic"),
    *("happens", "hypothetical", "change", "up", "down", "difference", "fertiliser"),
)


def affinity(message: Message, memory: Memory) -> float:
    if has(message.text, "practice") and not message.amounts:
        # When or how to apply something is in no table of yields.
        return -0.3
    if not memory.latest and _only_looks_up(message):
        return -1
    about_data = message.amounts or has(message.text, "yield", "data", "effect", "difference", "rank")
    # With no figure, no word for yield and no word for the data, it is hardly a question for a trial.
    score = 0.0 if about_data else -0.1 * (1 + min(len(message.unknown_words), 2))
    if message.trials:
        score += _from_tables(message)
    if memory.latest:
        score += _as_follow_up(message, memory.asked_for)
    elif memory.calls and message.named("value") and not message.unknown_words:
        # After a detour, only the table knows its own sites.
        score += 1
    return min(score, 1)


def _only_looks_up(message: Message) -> bool:
    """ "The yield of variety X" changes nothing, compares nothing and names nothing of a table."""
    names_only_crops = all(mention.kind in ("crop", "category") for mention in message.mentions)
    foreign = bool(message.unknown_words) and len(message.amounts) < 2
    return names_only_crops and foreign and not has(message.text, *_OF_A_TRIAL)


def _from_tables(message: Message) -> float:
    text, named = message.text, message.named("factor")
    own_factor = any(matching_columns(one.name, trial.factors) for one in named for trial in message.trials)
    asks_yield, asks_curve = has(text, "yield"), has(text, "effect", "difference", "optimum")
    explores = asks_curve or has(text, "economic", "highest", "up", "down", "none", "hypothetical")
    ranks = has(text, "highest", "lowest", "average", "rank") and (asks_yield or bool(categories(message)))
    asks_of_crop = bool(message.named("crop")) and (has(text, "happens") or not message.plain.strip(" ?"))
    score = 0.2 * own_factor + 0.3 * (own_factor and (explores or bool(message.amounts)))
    score += 0.25 * asks_yield + 0.3 * ranks + 0.25 * has(text, "data")
    if not message.unknown_words:
        # Nothing in the message is foreign to a trial.
        score += 0.5 * (ranks or (own_factor and asks_curve) or asks_of_crop)
        score += 0.3 * has(text, "describe", "happens")
    return score


def _as_follow_up(message: Message, asked_for: str) -> float:
    text, unknown = message.text, len(message.unknown_words)
    if asked_for == "file" and message.trials:
        # With the file that was asked for, a few words of any kind mean "here it is".
        return 1.2 if unknown <= 2 else 0.7
    if (asks_about_the_answer(message) and unknown <= 1) or message.unknown_place:
        return 1.3
    cued = has(text, "optimum", "economic", "highest", "lowest", "average", "extrapolate", "data", "yield")
    answers = (asked_for == "extrapolation" and has(text, "agree")) or asked_for == "units"
    if message.mentions or message.amounts or cued or answers or any(unit["area"] for unit in message.loose_units):
        return {0: 1.1, 1: 0.6, 2: 0.2}.get(unknown, 0)
    names_something = 0 < unknown <= 3 and len(text.split()) <= 4
    return 0.6 * (names_something and (asked_for in _NAMES or has(text, "continues")))
