"""A number with its unit: an amount, a sum of money or an area."""

from dataclasses import replace

from tools.fertilizer.parser.tokens import Amount, Money, Token, joined, kind_at


def read_amount(tokens: list[Token], index: int) -> tuple[Token, int] | None:
    has_sign = tokens[index].kind == "euro"
    at = index + has_sign
    if kind_at(tokens, at) != "number" or (value := tokens[at].value) is None:
        return None
    end = at + 1
    if [token.text for token in tokens[end : end + 2]] == [",", "-"]:
        end += 2
    if has_sign or kind_at(tokens, end) == "euro":
        money, end = _money(tokens, end + (kind_at(tokens, end) == "euro"), value)
        return joined(tokens[index:end], "money", money), end
    match kind_at(tokens, end):
        case "unit":
            per_hectare = kind_at(tokens, end + 1) == "per_hectare"
            amount, end = Amount(value, tokens[end].value, per_hectare), end + 1 + per_hectare
            return joined(tokens[index:end], "amount", amount), end
        case "hectare":
            return joined(tokens[index : end + 1], "area", value), end + 1
        case "per" if (priced := _money(tokens, end, value))[0].per:
            return joined(tokens[index : priced[1]], "money", priced[0]), priced[1]
    return None


def read_span(tokens: list[Token], index: int) -> tuple[Token, int] | None:
    """ "20-30 kuub", or "tussen de 20 en 30 kuub"."""
    between = tokens[index].kind == "between"
    at = index + between + (between and kind_at(tokens, index + 1) == "filler")
    if kind_at(tokens, at) != "number" or kind_at(tokens, at + 2) != "number" or tokens[at].value is None:
        return None
    linked = tokens[at + 1].kind == "and" if between else tokens[at + 1].text in ("-", "tot", "a", "to")
    # In "op 4 - 30 kuub" and "op 4 tot 30 kuub", the first number is a field.
    is_field = kind_at(tokens, index - 1) == "on" and tokens[at].end != tokens[at + 1].start
    highest = read_amount(tokens, at + 2) if linked and not is_field else None
    if not highest or highest[0].kind != "amount" or highest[0].value.value <= tokens[at].value:
        return None
    return joined(tokens[index : highest[1]], "span", replace(highest[0].value, lowest=tokens[at].value)), highest[1]


def _money(tokens: list[Token], at: int, euros: float) -> tuple[Money, int]:
    if at < len(tokens) and (tokens[at].kind == "per" or tokens[at].text in ("de", "a", "the")):
        if kind_at(tokens, at + 1) == "unit":
            return Money(euros, tokens[at + 1].value), at + 2
        if (kind_at(tokens, at + 1), kind_at(tokens, at + 2)) == ("number", "unit"):
            return Money(euros, tokens[at + 2].value, tokens[at + 1].value), at + 3
    return Money(euros), at
