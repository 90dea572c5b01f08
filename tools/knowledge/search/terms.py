"""The terms under which a text is indexed: its words' stems, its glossary entries and its products."""

from dataclasses import dataclass, field

from state.store.reference import ReadReference
from tools.glossary.lookup import NAMES, Glossary, Mention
from tools.glossary.spelling import stem, tokens
from tools.labels.products import find_products

# Terms for the form of a sentence: it gives an amount, or a time.
AMOUNT, TIME = "=amount", "=time"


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
    # Each word that has been seen, with its stem.
    stems: dict[str, str] = field(default_factory=dict)
    _of_word: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    _of_mention: dict[tuple[str, str], set[str]] = field(default_factory=dict)

    def analyse(self, text: str, language: str) -> tuple[set[str], list[Mention]]:
        words = tokens(text)
        terms = {term for word in words for term in self._terms_of_word(word, language)}
        mentions = [one for one in self.glossary.find(text, language) if one.kind not in ("filler", "cue")]
        for mention in mentions:
            terms |= self._terms_of(mention, text[mention.start : mention.end], language)
        if any(word[0].isdigit() for word in words[1:] or words):
            terms |= {AMOUNT, TIME}
        return terms, mentions

    def _terms_of_word(self, word: str, language: str) -> list[str]:
        """Products are looked up word by word, and so only once for each word of the library."""
        if (word, language) not in self._of_word:
            self.stems.setdefault(word, stem(word, language))
            could_be = len(word) > 2 and word[0].isalpha() and not self.glossary.find(word, language)
            products = find_products(word, self.reference) if could_be else []
            self._of_word[word, language] = [stem(word, language), *(product_term(one.ingredient) for one in products)]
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
