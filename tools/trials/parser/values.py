"""Decides what each number is: a year, a price, the grower's own yield, or a factor's value before or after."""

from dataclasses import dataclass, field

import regex

from tools.trials.moves import Move
from tools.trials.parser.amounts import Amount
from tools.trials.parser.cues import cues, ends_with, has, starts_with, without
from tools.trials.parser.mentions import Mention, is_common
from tools.trials.parser.message import Message
from tools.trials.parser.question import UNNAMED
from tools.trials.prices import Price
from tools.trials.selection import RowFilter
from tools.trials.units import MASS, parse_unit, unit_label
from tools.trials.vocabulary import inputs_in, is_kind

_HARVEST_MASSES = ("t", "q", "bu")
_BULK_INPUTS = {"lime", "manure"}
_RANGE_LINK = regex.compile(r" ?(?:-|to|and|tot|en|a|se|aur|से|और) ?")


@dataclass
class Values:
    moves: dict[str, Move] = field(default_factory=dict)
    input_prices: dict[str, Price] = field(default_factory=dict)
    crop_price: Price | None = None
    ratio: float | None = None
    ratio_units: tuple[str, str] = ("", "")
    own_yield: Amount | None = None
    years: RowFilter | None = None


def read_values(message: Message, known: dict[str, Move], asked_for: str) -> Values:
    """`known` holds the factors of the conversation so far, and `asked_for` what Headland last asked."""
    values = Values()
    of_factor: dict[str, list[Amount]] = {}
    priced: list[Amount] = []
    for amount in message.amounts:
        if _is_year(message, amount):
            values.years = _year_filter(message, amount, values.years)
        elif (
            has(message.before(amount), "ratio")
            or starts_with(message.after(amount), "ratio")
            or _is_ratio(message, amount)
        ):
            values.ratio, values.ratio_units = abs(amount.value), _ratio_units(message, amount)
        elif _is_price(message, amount, asked_for):
            priced.append(amount)
        elif _is_own_yield(message, amount, known, asked_for):
            values.own_yield = amount
        else:
            of_factor.setdefault(_factor_of(message, amount, known), []).append(amount)
    for name, amounts in of_factor.items():
        values.moves[name] = _move(message, amounts, known.get(name, Move()), asked_for)
    for mention in message.named("factor"):
        if _is_left_out(message, mention):
            values.moves.setdefault(mention.name, Move()).to.insert(0, 0)
    _assign_prices(message, priced, values, known)
    return values


def _is_year(message: Message, amount: Amount) -> bool:
    if amount.unit or amount.is_money or amount.number.spelled or not 1840 <= amount.value <= 2100:
        return False
    lead = message.text[message.lead_start(amount) : amount.start]
    return amount.value.is_integer() and not has(lead, "price") and not _next_to_factor(message, amount)


def _year_filter(message: Message, amount: Amount, so_far: RowFilter | None) -> RowFilter:
    before, after = message.before(amount), message.after(amount)
    years = so_far or RowFilter(column="year")
    closes_range = so_far and (
        regex.fullmatch(r" ?- ?", before)
        or ends_with(before, "to")
        or starts_with(after, "to_after")
        or has(message.text, "between")
    )
    if closes_range and years.values:
        years.at_least, years.values = float(years.values[0]), []
    if closes_range or ends_with(before, "until") or starts_with(after, "to_after"):
        years.at_most = amount.value
    elif ends_with(before, "before") or starts_with(after, "before_after"):
        years.at_least, years.exclude = amount.value, True
    elif ends_with(before, "later") or starts_with(after, "later_after"):
        years.at_most, years.exclude = amount.value, True
    elif ends_with(before, "since") or starts_with(after, "since_after"):
        years.at_least = amount.value
    else:
        years.values.append(f"{amount.value:.0f}")
        years.exclude |= has(before, "negation") or starts_with(after, "negation_after")
    return years


def _ratio_pattern(message: Message, amount: Amount) -> regex.Match[str] | None:
    """As in "5.6 kg grain per kg N" and "0.1 bu/lb"."""
    pattern = rf" ?({MASS})(?: (?:of )?[\p{{L}}\p{{M}}]+)? ?(?:/|per |prati |प्रति ) ?({MASS})(?![\p{{L}}\p{{M}}])"
    return regex.compile(pattern).match(message.text, amount.number.end)


def _is_ratio(message: Message, amount: Amount) -> bool:
    return not amount.is_money and bool(_ratio_pattern(message, amount))


def _ratio_units(message: Message, amount: Amount) -> tuple[str, str]:
    match = _ratio_pattern(message, amount)
    return (unit_label(match[1]), unit_label(match[2])) if match else ("", "")


def _is_price(message: Message, amount: Amount, asked_for: str) -> bool:
    if amount.is_money or amount.unit or amount.percent or amount.number.multiple:
        return amount.is_money
    index = message.amounts.index(amount)
    for other in message.amounts[max(index - 1, 0) : index + 2]:
        link = message.text[min(amount.end, other.end) : max(amount.start, other.start)]
        if other.is_money and not (other.per and other.start < amount.start) and _RANGE_LINK.fullmatch(link):
            return True
    said = ends_with(message.before(amount), "price") and not has(message.before(amount), "economic")
    return said or asked_for == "prices"


def _assign_prices(message: Message, amounts: list[Amount], values: Values, known: dict[str, Move]) -> None:
    factors = [mention.name for mention in message.named("factor")] or list(known) or [UNNAMED]
    for start, end, price in _prices(message, amounts):
        owner = _price_owner(message, start, end)
        if owner is None:
            # Unnamed: harvests are sold by the tonne or quintal, and the input's price is usually given first.
            input_known = values.input_prices or (known.get(factors[0], Move()).price and len(amounts) == 1)
            owner = "crop" if price.per in _HARVEST_MASSES or (input_known and not values.crop_price) else UNNAMED
        if owner == "crop":
            values.crop_price = price
        else:
            values.input_prices[owner or factors[0]] = price


def _prices(message: Message, amounts: list[Amount]) -> list[tuple[int, int, Price]]:
    """Two amounts with only "to" or a dash between them are one price range."""
    runs: list[list[Amount]] = []
    for amount in amounts:
        last = runs[-1][-1] if runs else None
        link = message.text[last.end : amount.start] if last else ""
        is_list = link.strip() in ("and", "en", "aur", "और") and not has(message.text, "between")
        if last and len(runs[-1]) == 1 and not last.per and _RANGE_LINK.fullmatch(link) and not is_list:
            runs[-1].append(amount)
        elif amount.value > 0:
            runs.append([amount])
    prices = []
    for run in runs:
        low, *high = sorted(abs(amount.value) for amount in run)
        currency, in_cents = max(amount.currency for amount in run), any(amount.in_cents for amount in run)
        price = Price(
            amount=low, amount_high=high[0] if high else None, per=run[-1].per, currency=currency, in_cents=in_cents
        )
        prices.append((run[0].start, run[-1].end, price))
    return prices


def _price_owner(message: Message, start: int, end: int) -> str | None:
    """ "crop", a factor's name, UNNAMED for plain "fertiliser", or None if the message does not say."""
    owners = [
        (one.start, one.end, one.name if one.kind == "factor" else "crop")
        for one in message.mentions
        if one.kind in ("factor", "crop")
    ]
    for cue, owner in (("produce", "crop"), ("fertiliser", UNNAMED)):
        owners += [(*match.span(), owner) for match in cues()[cue].finditer(message.text)]
    for owner_start, owner_end, owner in sorted(owners):
        # "€1.20 per kg N", but not the next price's "wheat €200".
        follows = owner_start >= end and regex.fullmatch(
            r" ?(?:of |for |for the |voor |voor de )?", message.text[end:owner_start]
        )
        if follows and not any(0 <= other.start - owner_end <= 1 for other in message.amounts):
            return owner
    earliest = max([message.clause_start(start), *(other.end for other in message.amounts if other.end <= start)])
    preceding = [owner for owner_start, _, owner in sorted(owners) if earliest <= owner_start < start]
    return preceding[-1] if preceding else None


def _next_to_factor(message: Message, amount: Amount) -> Mention | None:
    """The factor in "150 kg N/ha", "pH 7" or "30 kg more nitrogen", in that order of trust."""
    factors = message.named("factor")
    for mention in factors:
        if amount.start < mention.start < amount.end:
            return mention

    def follows(mention: Mention, one: Amount) -> bool:
        gap = message.text[one.end : mention.start]
        return mention.start >= one.end and not without(gap, "filler", "by_after", "fertiliser").strip()

    for mention in factors:
        touches = mention.end <= amount.start and not message.text[mention.end : amount.start].strip(" =:")
        claimed = any(
            follows(mention, other) and (other.unit or other is message.amounts[0]) and not _preceded(message, other)
            for other in message.amounts
        )
        if touches and not claimed:
            return mention
    return next(
        (
            mention
            for mention in factors
            if follows(mention, amount)
            and " at " not in message.text[amount.end : mention.start]
            and " op " not in message.text[amount.end : mention.start]
        ),
        None,
    )


def _preceded(message: Message, amount: Amount) -> bool:
    return any(
        one.end <= amount.start and not message.text[one.end : amount.start].strip(" =:")
        for one in message.named("factor")
    )


def _factor_of(message: Message, amount: Amount, known: dict[str, Move]) -> str:
    if adjacent := _next_to_factor(message, amount):
        return adjacent.name
    # "from 100 to 150 kg N": the factor after the second number is the first one's too.
    following = next((other for other in message.amounts if other.start >= amount.end), None)
    if following and len(message.text[amount.end : following.start].split()) <= 2 and not _preceded(message, following):
        linked = ends_with(message.before(following), "to") or starts_with(message.after(amount), "from_after")
        if linked and (adjacent := _next_to_factor(message, following)):
            return adjacent.name
    factors = message.named("factor")
    fitting = [one for one in factors if _could_be(one.name, amount)] or factors
    earlier = [mention for mention in fitting if mention.start < amount.start]
    if fitting:
        return (earlier[-1] if earlier else fitting[0]).name
    product = regex.match(r" (?:of )?([\p{L}\p{M}]{3,})", message.text[amount.end :]) if amount.unit else None
    if product and not is_common(product[1]) and product[1] in message.unknown_words:
        return product[1]
    waiting = [name for name, move in known.items() if not (move.to or move.between)]
    return next((name for name in (*waiting, *known) if _could_be(name, amount)), next(iter(known), UNNAMED))


def _could_be(factor: str, amount: Amount) -> bool:
    return "pH" not in inputs_in(factor) or (not amount.unit and (amount.value <= 14 or amount.percent))


def _is_own_yield(message: Message, amount: Amount, known: dict[str, Move], asked_for: str) -> bool:
    adjacent = _next_to_factor(message, amount)
    if amount.percent or amount.number.multiple or (adjacent and _could_be(adjacent.name, amount)):
        return False
    lead_start = message.lead_start(amount)
    last_factor = max([lead_start, *(one.end for one in message.named("factor") if one.end <= amount.start)])
    lead = message.text[last_factor : amount.start]
    said = (
        has(lead, "own_yield")
        and not ends_with(lead, "to")
        and not regex.search(r"\b(?:at|with|if|bij|met|als) $", lead)
    )
    if asked_for == "yield_now" or said or (amount.unit and starts_with(message.after(amount), "own_yield_after")):
        return True
    names = [mention.name for mention in message.named("factor")] or list(known)
    bulk = any(inputs_in(name) & _BULK_INPUTS for name in names)
    return parse_unit(amount.unit).mass in _HARVEST_MASSES and not bulk


def _is_left_out(message: Message, mention: Mention) -> bool:
    """ "Without nitrogen" is a rate of zero."""
    if "pH" in inputs_in(mention.name) or is_kind(mention.name, "soil_test"):
        return False
    lead = regex.sub(
        r"\b(?:any|applying|enige)\b", "", message.text[message.clause_start(mention.start) : mention.start]
    )
    return ends_with(lead, "none") or starts_with(message.text[mention.end :], "none_after")


def _move(message: Message, amounts: list[Amount], known: Move, asked_for: str) -> Move:
    move = Move(unit=max((amount.unit for amount in amounts), key=len))
    if len(amounts) == 2 and not any(amount.number.multiple for amount in amounts):
        first, second = amounts
        link = message.plain[first.end : second.start]
        around = message.before(first) + " " + message.after(second)
        if has(around, "between") and _RANGE_LINK.fullmatch(" ".join(link.split())) and has(message.text, "difference"):
            return move.model_copy(update={"present": first.value, "to": [second.value]})
        if regex.fullmatch(r" *(?:to|naar|->|=>|→|>) *", link) and not has(around, "between"):
            return move.model_copy(update={"present": first.value, "to": [second.value]})
    rest = []
    for index, amount in enumerate(amounts):
        if move.present is None and _is_present(message, amount, amounts[index + 1 :], asked_for):
            move.present = amount.value
        else:
            rest.append(amount)
    if len(rest) == 2:
        link = " ".join(message.plain[rest[0].end : rest[1].start].split())
        around = message.before(rest[0]) + " " + message.after(rest[1])
        if link == "-" or (has(around, "between") and _RANGE_LINK.fullmatch(link)):
            move.between = [amount.value for amount in rest]
            return move
    has_present = move.present is not None or known.present is not None
    for amount in rest:
        before, after = message.before(amount), message.after(amount)
        sign = -1 if has(f"{before} {after}", "down") and not starts_with(after, "up") else 1
        follows_from = move.present is not None and not before.strip(" ").replace("se", "").replace("से", "").strip()
        is_target = ends_with(before, "to") or starts_with(after, "to_after") or (follows_from and len(amounts) > 1)
        if amount.number.multiple and starts_with(after, "point"):
            move.by = sign * amount.value
        elif amount.number.multiple:
            move.by_percent = 100 * (amount.value - 1)
        elif amount.percent and not is_target:
            move.by_percent = sign * amount.value
        elif not is_target and _is_step(message, before, after, has_present=has_present):
            move.by = -abs(amount.value) if sign < 0 else amount.value
        else:
            move.to.append(amount.value)
    if move.to:
        move.by = move.by_percent = None
    return move


def _is_step(message: Message, before: str, after: str, *, has_present: bool) -> bool:
    if ends_with(before, "by") or starts_with(after, "by_after") or before.rstrip().endswith("+"):
        return True
    moved = has(f"{before} {after}", "up", "down") or (has_present and "add" in before)
    return (
        moved
        and any(not before[match.end() :].strip() for match in cues()["by_with_verb"].finditer(before))
        and not regex.search(r"\b(?:of|van) *$", before)
    )


def _is_present(message: Message, amount: Amount, later: list[Amount], asked_for: str) -> bool:
    if amount.percent or amount.number.multiple:
        return False
    before, after = message.before(amount), message.after(amount)
    if (
        has(f"{before} {message.after(later[0]) if later else ''}", "between")
        and len(later) == 1
        and _RANGE_LINK.fullmatch(" ".join(after.split()))
    ):
        return False
    if ends_with(before, "from") or starts_with(after, "from_after"):
        return True
    if ends_with(before, "to") or ends_with(before, "by") or starts_with(after, "by_after"):
        return False
    if ends_with(before, "from_or_of") and (not later or ends_with(message.before(later[0]), "to")):
        # "van 5 naar 7" and "en van 6?", but not "bij een pH van 7".
        if later or not message.named("factor"):
            return True
    if asked_for == "present":
        return True
    supposed = has(message.text[message.clause_start(amount.start) : amount.start], "hypothetical")
    stated = has(before, "now") or starts_with(after, "now_after")
    # With a value still to come, even "if my pH is 5.5 and I lime to 7" states the present.
    if later and (ends_with(message.before(later[0]), "to") or later[0].number.multiple or later[0].percent):
        return not ends_with(before, "between")
    return (
        stated
        and (not supposed or bool(later))
        and (bool(later) or asked_for != "value")
        and (
            bool(later)
            or not regex.match(r"\W*(?:and |en )?(?:now|nu|ab|अब)\b", message.text)
            or has(before[5:], "now")
        )
    )
