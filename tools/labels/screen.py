"""Decides what of a quote may be shown, and what must be said with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

import regex

from state.records import Cost, Passage
from state.statements import Citation, Phrase, Statement, say
from tools.labels import telling
from tools.labels.amounts import BULK
from tools.labels.excerpt import Excerpt, Part, excerpts, places_of
from tools.labels.offers import Offer, distinct
from tools.labels.prices import dearest
from tools.labels.rulings import Outcome, Ruling
from tools.labels.vocabulary import LETTER, any_of, says
from tools.spec import Request

_FARMED_IN_ACRES = "india"
_OPEN_END = regex.compile(r"[:ः][\s*_\p{Pd}]*$")


@dataclass(frozen=True)
class Screened:
    shown: list[str]
    statements: list[Statement] = field(default_factory=list)
    cost: Cost | None = None


def screen_quote(quote: str, passage: Passage, request: Request) -> Screened:
    excerpt = next(excerpts(quote, passage, request))
    kept, offers, more = _choose(excerpt.parts)
    pieces = _pieces(excerpt, kept)
    as_quoted = len(kept) == len(excerpt.parts) and all(places_of(piece, quote) for piece in pieces)
    shown = [quote] if as_quoted else pieces
    told = _Notices(excerpt, passage, kept)
    statements = [
        *told.rates(offers),
        *([say("labels.more", "detail")] if more else []),
        *told.per_acre(),
        *told.bans(),
        *told.withheld(),
        *told.biologicals(),
    ]
    fertilisers = [one.portion for part in kept for one in part.rulings if one.portion]
    return Screened(shown, statements, dearest(excerpt.setting.book, [*(one.portion for one in offers), *fertilisers]))


def _open_offers(part: Part) -> list[Offer]:
    return [offer for ruling in part.rulings for offer in ruling.offers if offer.is_open and not ruling.standing]


def _choose(parts: Sequence[Part]) -> tuple[list[Part], list[Offer], bool]:
    """The parts to show, the label rates to give, and whether there were more. Every dose shown gets its rate."""
    kept: list[Part] = []
    offers: list[Offer] = []
    for index, part in enumerate(parts):
        needed = distinct([*offers, *_open_offers(part)])
        orphaned = index > 0 and parts[index - 1] not in kept and (part.forbidden or _leans_on_the_last(part, kept))
        if not part.withheld and not orphaned and (len(offers) < telling.MOST_OPTIONS or needed == offers):
            kept.append(part)
            offers = needed
    every = distinct([*offers, *(offer for part in parts for offer in _open_offers(part))])
    given = every[: max(len(offers), telling.MOST_OPTIONS)]
    # From the end, since a lead-in may lead only to another.
    for part in reversed(parts):
        if part in kept and _dangles(part, parts, kept):
            kept.remove(part)
    return kept, given, len(every) > len(given)


def _leans_on_the_last(part: Part, kept: Sequence[Part]) -> bool:
    sentence = part.sentence
    if not sentence.uses:
        return sentence.has_water or says(sentence.text, "continuation")
    shown = [use.product for one in kept for use in one.sentence.uses]
    return all(use.borrowed and use.product.end and use.product not in shown for use in sentence.uses)


def _dangles(part: Part, parts: Sequence[Part], kept: Sequence[Part]) -> bool:
    """ "Spray any one of:", or a product's name as a title, with nothing left under it."""
    text, later = part.sentence.text, parts[parts.index(part) + 1 :]
    if any(use.amounts for use in part.sentence.uses):
        return False
    opens = bool(_OPEN_END.search(text))
    if opens and len(parts) > 1 and not any(one in kept and _has_words(one) for one in later):
        return bool(later) or says(text, "lead_in")
    if not later or later[0] in kept:
        return False
    own = [use.product for use in part.sentence.uses]
    lends = any(use.borrowed and use.product in own for use in later[0].sentence.uses)
    items = next(list(run) for _, run in groupby(later, lambda one: bool(one.sentence.uses)))
    leads_in = lends or opens or says(text, "lead_in")
    return leads_in and not any(one in kept for one in items)


def _has_words(part: Part) -> bool:
    return bool(part.sentence.uses or regex.search(rf"{LETTER}{{3}}", part.sentence.text))


@cache
def _loose_end() -> regex.Pattern[str]:
    return regex.compile(rf"(?i)[\s,;]+{any_of('alternative', 'joiner')}?\s*$")


def _pieces(excerpt: Excerpt, kept: Sequence[Part]) -> list[str]:
    text, runs = excerpt.reading.source.original, groupby(excerpt.parts, lambda part: part in kept)
    spans = [list(run) for shown, run in runs if shown]
    pieces = [_loose_end().sub("", text[run[0].start : run[-1].end]) for run in spans]
    return [piece for piece in pieces if regex.search(r"\p{L}", piece)]


@dataclass(frozen=True)
class _Notices:
    excerpt: Excerpt
    passage: Passage
    kept: Sequence[Part]

    def _ruled(self, *outcomes: Outcome) -> list[tuple[Part, Ruling]]:
        return [(part, one) for part in self.excerpt.parts for one in part.rulings if one.outcome in outcomes]

    def _shown(self, outcome: Outcome) -> list[Ruling]:
        return [ruling for part, ruling in self._ruled(outcome) if part in self.kept]

    @property
    def _source(self) -> list[Phrase]:
        return telling.place_in(self.passage.file, self.passage.page)

    def _cited(self, statement: Statement, part: Part, ruling: Ruling) -> Statement:
        """By the product's name as the passage spells it, or by the leading words of a row under its name."""
        source, product = self.excerpt.reading.source, ruling.use.product
        leading = regex.match(r"\W*(\p{L}[^\d|\n]*)", source.original[part.start : part.end])
        words = leading[1].rstrip(" \t(@:,-") if leading else ""
        words = words if ruling.use.borrowed else source.as_written(product.start, product.name_end)
        if places_of(words, self.passage.text):
            statement.citation = Citation(file=self.passage.file, page=self.passage.page, quote=" ".join(words.split()))
        return statement

    def rates(self, offers: Sequence[Offer]) -> list[Statement]:
        statements = telling.offer_statements(offers, self.excerpt.setting)
        if offers and not self._shown("confirmed"):
            ruled = self._ruled("confirmed", "above", "unconfirmed", "too_soon")
            self._cited(statements[0], *next(one for one in ruled if offers[0] in one[1].offers))
        return statements

    def per_acre(self) -> list[Statement]:
        clear = [one.use for one in self._shown("fertiliser") if one.portion and one.use.amounts[0].unit not in BULK]
        per_ha = [use for use in clear if (basis := use.amounts[0].basis) and basis.size == 1]
        doses = [telling.per_acre(use.product.ingredient, use.amounts[0]) for use in per_ha]
        doses = [one for index, one in enumerate(doses) if one not in doses[:index]]
        regions, book = self.passage.regions, self.excerpt.setting.book
        in_acres = not regions or any(book.is_within(region, _FARMED_IN_ACRES) for region in regions)
        return [say("labels.fertiliser_per_acre", "answer", doses=doses)] if doses and in_acres else []

    def bans(self) -> list[Statement]:
        book, barred, statements = self.excerpt.setting.book, self._ruled("barred"), []
        if barred:
            rules = telling.ban_rules((ban for _, one in barred for ban in one.bans), book)
            advises = any(one.use.amounts or says(part.sentence.text, "advice", "spray") for part, one in barred)
            key = "labels.source_advises_barred" if advises else "labels.source_names_barred"
            notice = say(key, "warning", source=self._source, products=_names(barred), rules=rules)
            statements.append(self._cited(notice, *barred[0]))
        if warned := [ban for _, one in self._ruled("warned") for ban in one.bans]:
            statements.append(telling.ban_statement(warned, book))
        return statements

    def withheld(self) -> list[Statement]:
        statements = []
        # A register's row is no advice that was withheld, once its label has been given.
        unconfirmed = [one for one in self._ruled("unconfirmed") if not _is_a_row_with_a_label(one[1])]
        for key, ruled in (
            ("labels.above", self._ruled("above")),
            ("labels.unconfirmed", unconfirmed),
            ("labels.too_soon", self._ruled("too_soon")),
            ("labels.excessive", self._ruled("excessive")),
        ):
            if ruled:
                statements.append(say(key, "warning", source=self._source, products=_names(ruled)))
        cites = self._ruled("above", "excessive", "too_soon") or unconfirmed
        if statements and not self.kept and not any(map(_open_offers, self.excerpt.parts)):
            self._cited(statements[0], *cites[0])
        standings = [one.standing for _, one in self._ruled("capped") if one.standing]
        return statements + telling.cap_statements("labels.capped", standings, self.excerpt.setting.book)

    def biologicals(self) -> list[Statement]:
        ruled = [one for one in self._ruled("biological") if one[0] in self.kept]
        return [say("labels.biological", "warning", products=_names(ruled))] if ruled else []


def _is_a_row_with_a_label(ruling: Ruling) -> bool:
    return ruling.use.borrowed and bool(ruling.offers) and all(one.high is None for one in ruling.use.amounts)


def _names(ruled: Sequence[tuple[Part, Ruling]]) -> list[Phrase]:
    return telling.product_names(ruling.use.product.ingredient for _, ruling in ruled)
