"""Amounts, units and days in a model's own words. Each function returns the words at fault."""

import unicodedata

import regex
from babel.dates import get_day_names, get_month_names

from tools.language.lexicons import lexicons
from tools.language.numbers import find_numbers, measures
from tools.language.prose_words import Pattern, ProseWords, blanked, prose_words
from tools.language.units import find_units, months_in, weekdays_in
from tools.language.words import CLAUSE, WORD, fold, has_phrase

_ROMAN_AMOUNT = regex.compile(r"\b[IVXLC]{2,} (\p{L}+)")
# Nutrients' formulas are names, not amounts.
_FORMULA = regex.compile(r"\b(?:p2o5|k2o|so3|no3|nh4|nh3|n2o|co2|caco3|cacl2)\b")
# Unicode gives these no numeric value.
_PICTURED = "🔟💯"
# Only its accents tell the Dutch numeral from the article, and folding drops them.
_STRESSED_ONE = regex.compile(r"\b[eé]én\b", regex.IGNORECASE)


def amounts_in(prose: str, language: str) -> list[str]:
    """In any digit script, fraction sign or words."""
    known = prose_words(language)
    text = _without_idioms(prose, known)
    found = [text[number.start : number.end] for number in find_numbers(text, language)]
    found += [sign for sign in text if not sign.isascii() and unicodedata.numeric(sign, None) is not None]
    found += [sign for sign in text if sign in _PICTURED]
    # Folding spells these out as letters.
    found += regex.findall(r"\p{Nl}", prose)
    found += [vague for lexicon in lexicons().values() for vague in lexicon.vague_amounts if has_phrase(text, vague)]
    found += [match[0] for match in _ROMAN_AMOUNT.finditer(prose) if fold(match[1]) in measures()]
    found += known.amounts.findall(blanked(known.not_amounts, text))
    found += [match[0] for match in known.periods.finditer(text) if _follows(known.singles, text, match.start())]
    found += [match[0] for match in known.treatments.finditer(text) if _follows(known.ones, text, match.start())]
    # "The bottle" is spoken of, but "each bottle" measures.
    found += [
        match[0]
        for match in known.containers.finditer(text)
        if not _follows(known.definite, text, match.start()) or _follows(known.singles, text, match.start())
    ]
    return list(dict.fromkeys(found))


def stray_units(prose: str, language: str, statements: str) -> list[str]:
    """A unit is spoken of only as the one that the statements use. Otherwise it restates them, or follows an amount."""
    known = prose_words(language)
    text, stated = _without_idioms(prose, known), find_units(fold(statements), language)
    stray = []
    for unit in find_units(text, language):
        word = text[unit.start : unit.end]
        # A single letter is too often no unit, and "second" is too often no time.
        if (len(word) == 1 and word.isalpha()) or word == "second":
            continue
        rivals = {other.name for other in stated if other.dimension == unit.dimension}
        if not (_follows(known.definite, text, unit.start) and (unit.dimension == "time" or rivals == {unit.name})):
            stray.append(word)
    # No list holds every unit, but what follows "per" is one.
    for clause in (one for one in CLAUSE.findall(text) if not known.varying.search(one)):
        for per in known.per.finditer(clause):
            basis = WORD.match(clause, pos=per.end() + 1)
            if basis and not find_units(basis[0], language) and not known.numbered.fullmatch(basis[0]):
                stray += [] if has_phrase(statements, basis[0]) else [clause[per.start() : basis.end()]]
    return list(dict.fromkeys(stray))


def stray_days(prose: str, language: str, quotes: str) -> list[str]:
    """A quote's own may be named, since the prose may have to say in the reader's language what it advises."""
    months = months_in(prose, language) - months_in(quotes, language)
    days = weekdays_in(blanked(prose_words(language).harmless, fold(prose)), language) - weekdays_in(quotes, language)
    month_names, day_names = get_month_names(locale="en"), get_day_names(locale="en")
    others = [one for one in prose_words(language).days.findall(fold(prose)) if not has_phrase(quotes, one)]
    return [*others, *(month_names[one] for one in sorted(months)), *(day_names[one] for one in sorted(days))]


def _without_idioms(prose: str, known: ProseWords) -> str:
    text = blanked(known.harmless, blanked(_FORMULA, fold(_STRESSED_ONE.sub("one", prose))))
    for count in list(known.counts.finditer(text)):
        # One word may stand between, as in "two main points", if it is no unit.
        following = regex.match(r" (\w+ )?", text, pos=count.end())
        places = [count.end() + 1, following.end()] if following else []
        if following and (following[1] or "").strip() not in measures():
            is_idiom = any(known.topics.match(text, at) for at in places)
            text = f"{text[: count.start()]}{' ' * len(count[0])}{text[count.end() :]}" if is_idiom else text
    return text


def _follows(leads: Pattern, text: str, at: int) -> bool:
    return any(not text[lead.end() : at].strip(" -") for lead in leads.finditer(text, max(at - 30, 0), at))
