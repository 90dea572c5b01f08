"""One message, with what stands around each of its numbers."""

from functools import cached_property

import regex

from tools.language.words import fold, words
from tools.trials.parser.amounts import Amount, find_amounts
from tools.trials.parser.cues import cues, ends_with, starts_with, without
from tools.trials.parser.mentions import Kind, Mention, find_mentions, is_common
from tools.trials.trial import Trial
from tools.trials.units import MASS, RATE
from tools.trials.vocabulary import is_kind

_FROM = regex.compile(r"\bfrom (?:the |my |our )?$")
_UNIT = regex.compile(rf"(?<![\p{{L}}\p{{M}}])(?:{RATE}|(?:{MASS})(?![\p{{L}}\p{{M}}]))")
_PRICE_ENDING = regex.compile(r"prij(?:s|zen)$")
_CLAUSE_END = regex.compile(r"[,.;?!।\n](?!\d|[pov]\.)|(?<!\d)[,.]$")


class Message:
    def __init__(self, original: str, language: str, trials: list[Trial]) -> None:
        self.original, self.text = original, fold(original)
        self.trials = trials
        self.mentions = find_mentions(original, language, trials)
        self.amounts = find_amounts(self.text, language, self.mentions)

    def named(self, kind: Kind) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind == kind]

    @cached_property
    def plain(self) -> str:
        """The text with crops, factors and values blanked out, so that cues stand next to their numbers."""
        letters = list(self.text)
        for mention in self.mentions:
            # The "from" of "expect from barley at 6" is the crop's.
            source = _FROM.search(self.text[: mention.start]) if mention.kind in ("crop", "value", "file") else None
            start = source.start() if source else mention.start
            # Of "stikstofprijs", the price stays.
            price = _PRICE_ENDING.search(self.text, mention.start, mention.end)
            end = price.start() if price else mention.end
            if mention.kind != "category":
                letters[start:end] = " " * (end - start)
        return "".join(letters)

    def clause_start(self, position: int) -> int:
        return max((end.end() for end in _CLAUSE_END.finditer(self.text) if end.end() <= position), default=0)

    def clause_end(self, position: int) -> int:
        end = _CLAUSE_END.search(self.text, position)
        return end.start() if end else len(self.text)

    def lead_start(self, amount: Amount) -> int:
        earlier = (other.end for other in self.amounts if other.end <= amount.start)
        return max([self.clause_start(amount.start), *earlier])

    def before(self, amount: Amount) -> str:
        """Back to the last number, or the start of the clause."""
        return self.plain[self.lead_start(amount) : amount.start]

    def after(self, amount: Amount) -> str:
        later = (other.start for other in self.amounts if other.start >= amount.end)
        return self.plain[amount.end : min([self.clause_end(amount.end), *later])]

    def distance(self, first: Amount, second: Amount) -> tuple[bool, int]:
        """For sorting: numbers in one clause are nearer than any in two."""
        return self.clause_start(first.start) != self.clause_start(second.start), abs(first.start - second.start)

    def negates(self, mention: Mention) -> bool:
        """As in "not barley", "without site S3" and "after wheat"."""
        lead = self.text[self.clause_start(mention.start) : mention.start]
        return ends_with(without(lead, "for"), "negation") or starts_with(self.text[mention.end :], "negation_after")

    @cached_property
    def unknown_words(self) -> list[str]:
        letters = list(self.text)
        for start, end in [*((one.start, one.end) for one in self.mentions), *((a.start, a.end) for a in self.amounts)]:
            letters[start:end] = " " * (end - start)
        for match in (match for cue in cues().values() for match in cue.finditer(self.text)):
            letters[match.start() : match.end()] = " " * len(match[0])
        return [word for word in words("".join(letters)) if len(word) > 1 and not is_common(word)]

    @cached_property
    def loose_units(self) -> list[regex.Match[str]]:
        """Those without a number."""
        found = _UNIT.finditer(self.text)
        return [match for match in found if not any(one.start <= match.start() < one.end for one in self.amounts)]

    @property
    def unknown_place(self) -> str:
        """The name in "just Woburn?" or "compare Woburn with S1", which the table lacks."""
        if len(self.unknown_words) != 1 or self.amounts or self.named("crop") or self.named("factor"):
            return ""
        word = self.unknown_words[0]
        typed = next((one for one in regex.findall(r"\p{Lu}\w+", self.original) if fold(one) == word), "")
        lead = self.text[: self.text.find(word)]
        is_place = ends_with(lead, "only") or any(is_kind(one.column, "site") for one in self.named("value"))
        return typed if is_place and lead.strip() else ""

    @property
    def typed_name(self) -> str:
        """A short answer that names something we do not know."""
        return " ".join(self.unknown_words) if len(self.unknown_words) <= 4 else ""
