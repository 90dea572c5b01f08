"""Each number in a message, with the unit or currency written around it."""

from dataclasses import dataclass, replace

import regex

from tools.language.numbers import Number, find_numbers
from tools.trials.parser.cues import cues, starts_with
from tools.trials.parser.mentions import Mention
from tools.trials.units import AREA, END, MASS, PER, RATE, UNIT_WORDS, unit_label

_CURRENCIES: dict[str, str] = UNIT_WORDS["currencies"]
_MONEY = "|".join(_CURRENCIES.values())
_MONEY_BEFORE = regex.compile(rf"(?<![\p{{L}}\p{{M}}])({_MONEY}) ?$")
_MONEY_AFTER = regex.compile(rf" ?({_MONEY}){END}")
_CENTS = regex.compile(r"cent|ct|pence|paise|पैसे")
_PER_MASS = regex.compile(rf" ?(?:{PER}|de |the |ka |का )? ?(?P<per>{MASS}){END}")
_PER_ONLY = regex.compile(rf" ?(?:/|an? (?=\p{{L}}{{2}})|{UNIT_WORDS['per']}) ?(?P<per>{MASS}){END}")
_UNIT = regex.compile(rf" ?(?:{RATE}|(?:{MASS}|mg/kg|ppm|mm|cm){END}(?!/))")
_PART_OF_A_UNIT = regex.compile(rf" an? ({RATE}|(?:{MASS}){END})")
_PER_AREA = "|".join(UNIT_WORDS["per_area"].values())
_AREA_BEFORE = regex.compile(rf"(?:{PER} ?|(?={_PER_AREA}))({AREA}){END}[^\d,.;]{{0,25}}$")


@dataclass
class Amount:
    """`start` and `end` take in the unit and the currency."""

    number: Number
    value: float
    start: int
    end: int
    unit: str = ""
    percent: bool = False
    is_money: bool = False
    currency: str = ""
    in_cents: bool = False
    per: str = ""


def find_amounts(text: str, language: str, mentions: list[Mention]) -> list[Amount]:
    amounts: list[Amount] = []
    for number in find_numbers(text, language):
        taken = any(mention.start <= number.start < mention.end for mention in mentions)
        if taken or (amounts and number.start < amounts[-1].end):
            continue
        before = text[: number.start]
        follows_a_name = any(mention.end == number.start for mention in mentions) or _MONEY_BEFORE.search(before)
        if (before[-1:].isalpha() and not follows_a_name) or starts_with(text[number.end :], "counted"):
            continue
        amounts.append(_with_units(text, number))
    return amounts


def _with_units(text: str, number: Number) -> Amount:
    amount = Amount(number, number.value, number.start, number.end)
    if regex.search(r"(?:^|[\s(=])-$", text[: number.start]) and not regex.search(r"\d ?-$", text[: number.start]):
        amount.value = -number.value
    before, after = _MONEY_BEFORE.search(text[: number.start]), _MONEY_AFTER.match(text, number.end)
    if money := before or after:
        amount.is_money, amount.in_cents = True, bool(_CENTS.search(money[1]))
        amount.currency = next(code for code, words in _CURRENCIES.items() if regex.fullmatch(words, money[1]))
        amount.start, amount.end = (money.start(), number.end) if before else (number.start, money.end())
    if not money and number.multiple and (part := _PART_OF_A_UNIT.match(text, number.end)):
        # "180 a tonne" is a price, but "half a tonne" is a weight.
        amount.number, amount.unit, amount.end = replace(number, multiple=False), unit_label(part[1]), part.end()
    elif per := (_PER_MASS if money else _PER_ONLY).match(text, amount.end):
        amount.is_money, amount.per, amount.end = True, unit_label(per["per"]), per.end()
    elif percent := regex.compile(rf" ?(?:%|{cues()['percent'].pattern})").match(text, number.end):
        amount.percent, amount.end = True, percent.end()
    elif not money and (unit := _UNIT.match(text, number.end)):
        area = _AREA_BEFORE.search(text[: number.start])
        # Hindi puts the area first: "प्रति एकड़ 50 किलो".
        written = (
            f"{unit[0]}/{area[1]}"
            if area and not unit["area"] and not regex.search(r"\d.{0,14}$", text[: area.start()])
            else unit[0]
        )
        amount.unit, amount.end = unit_label(written), unit.end()
    return amount
