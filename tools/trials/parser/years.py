"""Years in a message, as a filter on the rows."""

from tools.trials.parser.amounts import Amount
from tools.trials.parser.binding import adjacent_factor
from tools.trials.parser.cues import ends_with, has, starts_with
from tools.trials.parser.message import Message
from tools.trials.selection import RowFilter

_EARLIEST, _LATEST = 1840, 2100


def is_year(message: Message, amount: Amount) -> bool:
    if amount.unit or amount.is_money or amount.number.spelled or not _EARLIEST <= amount.value <= _LATEST:
        return False
    before = message.before(amount)
    return (
        amount.value.is_integer()
        and not (has(before, "price") or ends_with(before, "own_yield"))
        and not adjacent_factor(message, amount)
    )


def year_filter(message: Message, amounts: list[Amount]) -> RowFilter:
    years = RowFilter(column="year")
    if len(amounts) == 2:
        link = message.before(amounts[1])
        spans = (
            link.strip() == "-" or has(link, "to", "until", "from_after") or has(message.before(amounts[0]), "between")
        )
        if spans:
            years.at_least, years.at_most = sorted(amount.value for amount in amounts)
            return years
    for amount in amounts:
        before, after = message.before(amount), message.after(amount)
        if ends_with(before, "until") or starts_with(after, "to_after"):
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
