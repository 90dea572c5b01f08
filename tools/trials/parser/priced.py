"""How a message changes the prices of the question so far."""

from tools.trials.moves import Move
from tools.trials.parser.cues import has
from tools.trials.parser.message import Message
from tools.trials.parser.money import CROP
from tools.trials.parser.question import UNNAMED, Question
from tools.trials.parser.values import Values
from tools.trials.prices import Price


def read_money(question: Question, message: Message, values: Values) -> None:
    for name, price in values.input_prices.items():
        owner = name if name in question.moves else next(iter(question.moves), UNNAMED)
        move = question.moves.get(owner, Move())
        question.moves[owner] = move.model_copy(update={"price": _in_the_same_terms(price, move.price)})
    if values.crop_price:
        question.crop_price = _in_the_same_terms(values.crop_price, question.crop_price)
    question.price_changes |= values.price_changes
    _change_prices(question)
    if values.ratio is not None:
        question.ratio, question.ratio_units, question.crop_price = values.ratio, values.ratio_units, None
    elif values.priced:
        question.ratio = None
    if values.priced or has(message.text, "economic"):
        question.for_profit = True
    elif has(message.text, "optimum", "highest"):
        question.for_profit &= bool(question.crop_price or question.ratio)


def _in_the_same_terms(price: Price, old: Price | None) -> Price:
    """After "€180 a tonne", a bare 150 is in euros a tonne too."""
    if old is None or price.per:
        return price
    return price.model_copy(update={"per": old.per, "currency": price.currency or old.currency})


def _change_prices(question: Question) -> None:
    for name, change in list(question.price_changes.items()):
        owner = name if name in question.moves else next(iter(question.moves), UNNAMED)
        move = question.moves.get(owner, Move())
        if name == CROP and question.crop_price:
            question.crop_price = question.crop_price.model_copy(update=change)
        elif name != CROP and move.price:
            question.moves[owner] = move.model_copy(update={"price": move.price.model_copy(update=change)})
        else:
            continue
        del question.price_changes[name]
