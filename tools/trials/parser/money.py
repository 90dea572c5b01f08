"""Prices and price ratios in a message, and what each price is for."""

import regex

from tools.trials.moves import Move
from tools.trials.parser.amounts import Amount
from tools.trials.parser.binding import HARVEST_MASSES
from tools.trials.parser.cues import cues, ends_with, has, is_only, starts_with, without
from tools.trials.parser.direction import goes_down
from tools.trials.parser.message import Message
from tools.trials.parser.question import UNNAMED, PriceChange
from tools.trials.prices import Price
from tools.trials.units import MASS, unit_label
from tools.trials.vocabulary import named_in, vocabulary

CROP = "the crop"
# As in "maisprijs".
_PRICE_OF = regex.compile(r"(\p{L}+)prij(?:s|zen)")
# As in "5.6 kg grain per kg N" and "0.1 bu/lb".
_MASS_PER_MASS = regex.compile(
    rf" ?({MASS})(?: (?:of )?[\p{{L}}\p{{M}}]+)? ?(?:/|per |prati |प्रति ) ?({MASS})(?![\p{{L}}\p{{M}}])"
)


def ratio_units(message: Message, amount: Amount) -> tuple[str, str] | None:
    """The yield's and the input's unit if the amount is a price ratio. Either may be empty."""
    if amount.is_money:
        return None
    if match := _MASS_PER_MASS.match(message.text, amount.number.end):
        return unit_label(match[1]), unit_label(match[2])
    return ("", "") if has(message.before(amount), "ratio") or starts_with(message.after(amount), "ratio") else None


def price_change(message: Message, amount: Amount, known: dict[str, Move]) -> tuple[str, PriceChange] | None:
    """Whose price moves and how, as in "N doubles in price" and "fertiliser gets 20% dearer"."""
    after = message.after(amount)
    if not (amount.percent or amount.number.multiple or starts_with(after, "times")):
        return None
    is_last = not any(amount.end <= other.start < message.clause_end(amount.end) for other in message.amounts)
    trailed = starts_with(without(after, "times"), "in_price") or has(after, "dearer", "cheaper")
    trailed |= is_last and has(" ".join(after.split()[:2]), "price_noun")
    led = _follows_a_price_word(message, amount, "price_noun", "dearer", "cheaper", "costs")
    if not (trailed or led or _crop_moves(message, amount, known)):
        return None
    start, end = message.lead_start(amount), amount.end + len(after)
    owner = _owner(message, amount.start, amount.end)
    if owner is None:
        owner = next((name for first, _, name in _owners(message) if start <= first < end), UNNAMED)
    around = message.text[start:end]
    sign = -1 if has(around, "cheaper") or (goes_down(message, amount) and not has(around, "dearer")) else 1
    if amount.percent and sign * abs(amount.value) > -100:
        return owner, {"times": None, "by_percent": sign * abs(amount.value)}
    return (owner, {"times": amount.value, "by_percent": None}) if amount.value > 0 and not amount.percent else None


def _follows_a_price_word(message: Message, amount: Amount, *words: str) -> bool:
    """As "the price of N rises to", but not "at these prices I cut back to"."""
    lead = message.before(amount)
    ends = [match.end() for word in words for match in cues()[word].finditer(lead)]
    return bool(ends) and not has(lead[max(ends) :], "speaker", "yield", "optimum", "which", "happens")


def _crop_moves(message: Message, amount: Amount, known: dict[str, Move]) -> bool:
    """Once prices are in play, "corn drops to 150" is about its price."""
    start, end = message.clause_start(amount.start), message.clause_end(amount.end)
    clause, named = message.text[start:end], {one.kind for one in message.mentions if start <= one.start < end}
    of_crop = ("crop" in named or has(clause, "produce")) and "factor" not in named
    by_itself = has(clause, "moves_itself") and not has(clause, "speaker", "yield", "rate", "fertiliser")
    return of_crop and by_itself and any(move.price for move in known.values())


def is_price(message: Message, amount: Amount, known: dict[str, Move], asked_for: str) -> bool:
    if amount.is_money or amount.unit or amount.percent or amount.number.multiple:
        return amount.is_money
    # The bare end of "€1.10-1.40" or "180 to 220 euro".
    for other in message.amounts:
        first, second = sorted((amount, other), key=lambda one: one.start)
        if other.is_money and not first.per and _is_range(message, first, second):
            return True
    earlier = [other for other in message.amounts if other.end <= amount.start][-1:]
    first = earlier[0] if earlier and _is_range(message, earlier[0], amount) else amount
    moved = _follows_a_price_word(message, first, "price_noun") and has(message.text, "up", "down", "hypothetical")
    stated = asked_for == "prices" or ends_with(message.before(amount), "price")
    return stated or moved or _crop_moves(message, amount, known)


def _is_range(message: Message, first: Amount, second: Amount) -> bool:
    link = message.text[first.end : second.start]
    spans = link.strip() == "-" or is_only(link, "to") or is_only(link, "from_after")
    return spans or (is_only(link, "and") and has(message.before(first), "between"))


def read_prices(message: Message, amounts: list[Amount], known: dict[str, Move]) -> dict[str, Price]:
    """By factor, with the crop's own under CROP."""
    factor = next(iter([mention.name for mention in message.named("factor")] or known), UNNAMED)
    runs: list[list[Amount]] = []
    for amount in (amount for amount in amounts if amount.value > 0):
        if runs and len(runs[-1]) == 1 and not runs[-1][0].per and _is_range(message, runs[-1][0], amount):
            runs[-1].append(amount)
        else:
            runs.append([amount])
    prices: dict[str, Price] = {}
    for run in runs:
        # "Rises from 1.10 to 1.40" is a new price, and no range.
        moved = has(message.before(run[0]), "up", "down") and ends_with(message.before(run[0]), "from")
        low, *high = sorted(amount.value for amount in (run[-1:] if moved else run))
        price = Price(
            amount=low,
            amount_high=high[0] if high else None,
            per=run[-1].per,
            currency=max(amount.currency for amount in run),
            in_cents=any(amount.in_cents for amount in run),
        )
        owner = _owner(message, run[0].start, run[-1].end)
        if owner is None:
            # Harvests are sold by the tonne or quintal, and the input's price is usually given first.
            old = known.get(factor, Move()).price
            input_known = factor in prices or (len(runs) == 1 and old and not (price.per and price.per == old.per))
            owner = CROP if CROP not in prices and (price.per in HARVEST_MASSES or input_known) else factor
        prices[owner or factor] = price
    return prices


def _owners(message: Message) -> list[tuple[int, int, str]]:
    owners = [(one.start, one.end, one.name) for one in message.named("factor")]
    owners += [(one.start, one.end, CROP) for one in message.named("crop")]
    compounds = _PRICE_OF.finditer(message.text)
    owners += [(*match.span(1), CROP) for match in compounds if named_in(match[1], vocabulary().crops)]
    for cue, owner in (("produce", CROP), ("fertiliser", UNNAMED)):
        owners += [(*match.span(), owner) for match in cues()[cue].finditer(message.text)]
    return sorted(owners)


def _owner(message: Message, start: int, end: int) -> str | None:
    """CROP, a factor's name, UNNAMED for plain "fertiliser", or None if the message does not say."""
    owners = _owners(message)
    for owner_start, owner_end, owner in owners:
        if _trails(message, end, owner_start, owner_end):
            return owner
    earliest = max([message.clause_start(start), *(other.end for other in message.amounts if other.end <= start)])
    # In "€3 per kg N and €160 per t" the N belongs to the first price.
    if any(other.is_money and other.end == earliest for other in message.amounts):
        owners = [owner for owner in owners if not _trails(message, earliest, *owner[:2])]
    return next((owner for owner_start, _, owner in reversed(owners) if earliest <= owner_start < start), None)


def _trails(message: Message, price_end: int, name_start: int, name_end: int) -> bool:
    """As the N in "€1.20 per kg N", but not as the next price's name in "€1.20 wheat €200"."""
    gap = message.text[price_end:name_start]
    follows = name_start >= price_end and (not gap.strip() or is_only(gap, "of") or is_only(gap, "for"))
    return follows and not any(0 <= other.start - name_end <= 1 for other in message.amounts)
