"""Sorts a message's numbers: years, prices, the grower's own yield, and each factor's values."""

from dataclasses import dataclass, field

from tools.trials.moves import Move
from tools.trials.parser import money
from tools.trials.parser.amounts import Amount
from tools.trials.parser.binding import factor_of, is_own_yield, pair_up
from tools.trials.parser.cues import ends_with, has, starts_with, without
from tools.trials.parser.direction import read_move
from tools.trials.parser.mentions import Mention
from tools.trials.parser.message import Message
from tools.trials.parser.question import PriceChange
from tools.trials.parser.years import is_year, year_filter
from tools.trials.prices import Price
from tools.trials.selection import RowFilter
from tools.trials.vocabulary import inputs_in, is_kind


@dataclass
class Values:
    moves: dict[str, Move] = field(default_factory=dict)
    input_prices: dict[str, Price] = field(default_factory=dict)
    crop_price: Price | None = None
    price_changes: dict[str, PriceChange] = field(default_factory=dict)
    ratio: float | None = None
    ratio_units: tuple[str, str] = ("", "")
    yields: list[Amount] = field(default_factory=list)
    years: RowFilter | None = None

    @property
    def priced(self) -> bool:
        return bool(self.input_prices or self.crop_price or self.price_changes) or self.ratio is not None


def read_values(message: Message, known: dict[str, Move], asked_for: str) -> Values:
    """`known` holds the factors of the conversation so far, and `asked_for` what Headland last asked."""
    values = Values()
    of_factor: dict[str, list[Amount]] = {}
    priced, years, settings = [], [], []
    for amount in message.amounts:
        if asked_for not in ("prices", "yield_now") and is_year(message, amount):
            years.append(amount)
        elif units := money.ratio_units(message, amount):
            values.ratio, values.ratio_units = abs(amount.value), units
        elif change := money.price_change(message, amount, known):
            values.price_changes[change[0]] = change[1]
        elif money.is_price(message, amount, known, asked_for):
            priced.append(amount)
        elif is_own_yield(message, amount, known, asked_for):
            values.yields.append(amount)
        else:
            settings.append(amount)
    paired = pair_up(message, settings, known)
    for amount in settings:
        name, read = paired.get(amount.start) or (factor_of(message, amount, known), amount)
        of_factor.setdefault(name, []).append(read)
    for name, amounts in of_factor.items():
        move = values.moves[name] = read_move(message, amounts, known.get(name, Move()), asked_for)
        if values.yields and move.present is None and len(move.to) > 1:
            # "I harvest 6 t with 80 kg. With 140?": the value that goes with the harvest is the present one.
            move.present = min(amounts, key=lambda one: message.distance(one, values.yields[0])).value
            move.to = [value for value in move.to if value != move.present]
    for mention in message.named("factor"):
        if _is_left_out(message, mention):
            move = values.moves.get(mention.name, Move())
            values.moves[mention.name] = Move(present=move.present, to=[0, *move.to], unit=move.unit)
    named = list(dict.fromkeys(mention.name for mention in message.named("factor")))
    if len(named) == 2 and len(values.moves) == 1 and has(message.text, "both"):
        values.moves = dict.fromkeys(named, *values.moves.values())
    values.years = year_filter(message, years) if years else None
    values.input_prices = money.read_prices(message, priced, known)
    values.crop_price = values.input_prices.pop(money.CROP, None)
    return values


def _is_left_out(message: Message, mention: Mention) -> bool:
    """ "Without nitrogen" is a rate of zero."""
    if "pH" in inputs_in(mention.name) or is_kind(mention.name, "soil_test"):
        return False
    lead = message.text[message.clause_start(mention.start) : mention.start]
    return ends_with(without(lead, "fertiliser"), "none") or starts_with(message.text[mention.end :], "none_after")
