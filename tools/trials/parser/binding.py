"""Which factor a number belongs to, or whether it is the grower's own yield."""

from dataclasses import replace
from itertools import pairwise

import regex

from tools.language.words import words
from tools.trials.moves import Move
from tools.trials.parser.amounts import Amount
from tools.trials.parser.cues import cues, ends_with, has, is_only, starts_with, without
from tools.trials.parser.mentions import Mention
from tools.trials.parser.message import Message
from tools.trials.parser.question import UNNAMED
from tools.trials.units import parse_unit
from tools.trials.vocabulary import inputs_in

HARVEST_MASSES = ("t", "q", "bu")
_BULK_INPUTS = {"lime", "manure"}
_HIGHEST_PH = 14


def adjacent_factor(message: Message, amount: Amount) -> Mention | None:
    """The factor in "150 kg N/ha", "pH 7" or "30 kg more nitrogen", in that order of trust."""
    factors = message.named("factor")
    inside = [mention for mention in factors if amount.start < mention.start < amount.end]
    # In "100 N 50 P" the N already belongs to the number before it.
    unled = [other for other in message.amounts if not any(_leads(message, one, other) for one in factors)]
    leading = [
        mention
        for mention in factors
        if _leads(message, mention, amount) and not any(_trails(message, mention, other) for other in unled)
    ]
    trailing = [mention for mention in factors if _trails(message, mention, amount)]
    return next((mention for mention in inside + leading + trailing if _could_be(mention.name, amount)), None)


def _leads(message: Message, mention: Mention, amount: Amount) -> bool:
    return mention.end <= amount.start and not message.text[mention.end : amount.start].strip(" =:")


def _trails(message: Message, mention: Mention, amount: Amount) -> bool:
    gap = message.text[amount.end : mention.start]
    return mention.start >= amount.end and not without(gap, "of", "by_after", "fertiliser").strip()


def _could_be(factor: str, amount: Amount) -> bool:
    if "pH" in inputs_in(factor):
        return not amount.unit and (amount.value <= _HIGHEST_PH or amount.percent)
    return True


def factor_of(message: Message, amount: Amount, known: dict[str, Move]) -> str:
    """`known` holds the factors of the conversation so far."""
    names = [mention.name for mention in message.named("factor")]
    name = _nearest_factor(message, amount) or _unknown_product(message, amount)
    ph = next((one for one in (*names, *known) if "pH" in inputs_in(one) and _could_be(one, amount)), None)
    # "Lime to 6.5" is a pH; the lime is only how it is reached.
    if name and ph and "lime" in inputs_in(name) and not adjacent_factor(message, amount):
        return ph
    waiting = [one for one, move in known.items() if not move.has_target]
    return name or next((one for one in (*waiting, *known) if _could_be(one, amount)), next(iter(known), UNNAMED))


def pair_up(message: Message, amounts: list[Amount], known: dict[str, Move]) -> dict[int, tuple[str, Amount]]:
    """In "N and P at 160 and 120" each factor gets one number. By each number's start: its factor, and its reading."""
    mentions = message.named("factor")
    names = list(dict.fromkeys(mention.name for mention in mentions)) or list(known)
    paired: dict[int, tuple[str, Amount]] = {}
    for first, second in pairwise(amounts if len(names) == 2 else []):
        leading = [one for one in mentions if message.clause_start(first.start) <= one.start < first.start]
        for_both = not leading or (
            len(leading) == 2 and is_only(message.text[leading[0].end : leading[1].start], "and")
        )
        loose = not adjacent_factor(message, first) and not adjacent_factor(message, second)
        if for_both and loose and is_only(message.text[first.end : second.start], "and"):
            # The words around the pair say what both of its numbers are.
            for name, amount in zip(names, (first, second), strict=True):
                paired[amount.start] = name, replace(amount, start=first.start, end=second.end)
    return paired


def _nearest_factor(message: Message, amount: Amount) -> str:
    if adjacent := adjacent_factor(message, amount):
        return adjacent.name
    # "from 100 to 150 kg N": the factor after the second number is the first one's too.
    following = next((other for other in message.amounts if other.start >= amount.end), None)
    if following and len(message.text[amount.end : following.start].split()) <= 2:
        linked = ends_with(message.before(following), "to") or starts_with(message.after(amount), "from_after")
        shared = adjacent_factor(message, following) if linked else None
        if shared and shared.start > following.start:
            return shared.name
    factors = message.named("factor")
    fitting = [mention for mention in factors if _could_be(mention.name, amount)] or factors
    earlier = [mention for mention in fitting if mention.start < amount.start]
    return next((mention.name for mention in earlier[-1:] + fitting), "")


def _unknown_product(message: Message, amount: Amount) -> str:
    """The word after "20 kg of", so that the scout can say that the table has no such thing."""
    after = regex.match(r" (?:of )?([\p{L}\p{M}]{3,})", message.text[amount.end :])
    return after[1] if after and amount.unit and after[1] in message.unknown_words else ""


def _leads_to_harvest(lead: str) -> bool:
    """As "my yield is now about", but not "what do I get at" or "the yield of wheat if I go from"."""
    cue_ends = [match.end() for match in cues()["own_yield"].finditer(lead)]
    if not cue_ends or any(ends_with(lead, cue) for cue in ("to", "from", "given", "for")):
        return False
    between = lead[cue_ends[-1] :]
    return not has(between, "hypothetical") and len(words(without(between, "filler", "now", "average", "given"))) <= 1


def is_own_yield(message: Message, amount: Amount, known: dict[str, Move], asked_for: str) -> bool:
    if amount.percent or amount.number.multiple or adjacent_factor(message, amount):
        return False
    following = next((other for other in message.amounts if other.start >= amount.end), None)
    link = message.text[amount.end : following.start] if following and not amount.unit else ""
    if is_only(link, "to") or is_only(link, "from_after"):
        return False
    factor_ends = [mention.end for mention in message.named("factor") if mention.end <= amount.start]
    lead = message.plain[max([message.lead_start(amount), *factor_ends]) : amount.start]
    if (
        _leads_to_harvest(lead)
        or asked_for == "yield_now"
        or (amount.unit and starts_with(message.after(amount), "own_yield_after"))
    ):
        return True
    names = [mention.name for mention in message.named("factor")] or list(known)
    return parse_unit(amount.unit).mass in HARVEST_MASSES and not any(inputs_in(name) & _BULK_INPUTS for name in names)
