"""The terms under which a text is indexed: its words' stems, its glossary entries and its products."""

from dataclasses import dataclass, field

import regex

from state.store.reference import ReadReference
from tools.glossary.lookup import NAMES, Glossary, Mention
from tools.glossary.spelling import TOKEN, normal, stem
from tools.knowledge.search.roles import MONTHS, REMEDIES, TIME_UNITS
from tools.labels.products import find_products

# Terms for the form of a sentence: it gives an amount, a time, or something to spray.
AMOUNT, TIME, REMEDY = "=amount", "=time", "=remedy"
FULL_DOSE, MONTH, PHONE, TOPIC = "=full_dose", "=month", "=phone", "=topic"
PHONE_NUMBER = regex.compile(r"\b1800[\d -]{6,}|\b15\d{2,4}\b(?<=\d{5})|\b0?\d{2,5}[ -]?\d{6,8}\b")
_MAIN_NUTRIENTS = {"#nitrogen", "#phosphorus", "#potassium", "n", "p2o5", "k2o", "npk"}
_STAGES = {"stage", "crown_root", "tillering", "booting", "flowering", "filling", "formation", "morning", "evening"}


def entry_term(entry_id: str) -> str:
    return f"#{entry_id}"


def within_term(entry_id: str) -> str:
    """Stands in a text that names a kind or part of the entry."""
    return f"^{entry_id}"


def product_term(ingredient: str) -> str:
    return f"@{ingredient}"


@dataclass
class Analyser:
    glossary: Glossary
    reference: ReadReference
    # Each word of the document in hand, with its stem.
    stems: dict[str, str] = field(default_factory=dict)
    _of_word: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    _of_mention: dict[tuple[str, str], set[str]] = field(default_factory=dict)

    def analyse(self, text: str, language: str) -> tuple[set[str], list[Mention]]:
        words = TOKEN.findall(text)
        terms = {term for word in words for term in self._terms_of_word(word, language)}
        mentions = [one for one in self.glossary.find(text, language) if one.kind not in ("filler", "cue")]
        for mention in mentions:
            terms |= self._terms_of(mention, text[mention.start : mention.end], language)
        ids = {mention.id for mention in mentions}
        figures = sum(word[0].isdigit() for word in words)
        # A lone number at the start counts the items of a list.
        if figures > text.lstrip()[:1].isdigit() or "%" in text:
            terms.add(AMOUNT)
        if figures > 1 and len(terms & _MAIN_NUTRIENTS) > 1:
            terms.add(FULL_DOSE)
        if any(mention.kind == "topic" for mention in mentions):
            terms.add(TOPIC)
        if figures and PHONE_NUMBER.search(text):
            terms.add(PHONE)
        if ids & REMEDIES:
            terms.add(REMEDY)
        if ids & MONTHS:
            terms.add(MONTH)
        if ids & MONTHS or (figures and ids & TIME_UNITS) or ids & _STAGES:
            terms.add(TIME)
        return terms, mentions

    def _terms_of_word(self, word: str, language: str) -> list[str]:
        """Products are looked up word by word, and so only once for each word of the library."""
        if (word, language) not in self._of_word:
            own = stem(normal(word), language)
            could_be = len(word) > 2 and word[0].isalpha() and not self.glossary.find(word, language)
            # Before a dose, a worse misspelling is still taken for the product.
            products = find_products(f"{word} 1 ml", self.reference) if could_be else []
            self._of_word[word, language] = [own, *(product_term(one.ingredient) for one in products)]
            self._of_word[word, language] += [REMEDY for one in products if not one.is_fertiliser]
        self.stems[normal(word)] = self._of_word[word, language][0]
        return self._of_word[word, language]

    def _terms_of(self, mention: Mention, written: str, language: str) -> set[str]:
        if (mention.id, written) not in self._of_mention:
            within = self.glossary.broader(mention.id)
            # "Seed rate" speaks of seed too, while "green gram" says nothing of gram.
            if mention.kind not in NAMES and " " in written:
                inner = (one for word in written.split() for one in self.glossary.find(word, language))
                within |= {one.id for one in inner if one.kind in ("topic", "term")}
            self._of_mention[mention.id, written] = {entry_term(mention.id), *map(within_term, within)}
        return self._of_mention[mention.id, written]
