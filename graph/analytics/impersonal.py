"""Takes personal details out of a user's words.

No list can hold every name or village, so only known words of farming and grammar stay.
"""

from functools import cache
from itertools import pairwise

import regex

from prompts.catalogue import Catalogue
from state.untrusted import ADDRESS
from tools.glossary.entries import built_in_entries
from tools.language.lexicons import lexicons
from tools.language.numbers import measures
from tools.language.words import fold

LEFT_OUT = "…"
_LONGEST_WORDS = 120
_WORD = regex.compile(r"[\p{L}\p{M}]+|\d[\d.,]*")
_EMAIL = regex.compile(r"\S+@\S+")
# A phone or account number in groups, which a unit after it must not save.
_DIGIT_GROUPS = regex.compile(r"\d(?:[\s().-]*\d){5,}")
_AMOUNT = regex.compile(r"\d{1,4}(?:[.,]\d{1,2})?")


def impersonal(text: str, catalogue: Catalogue) -> str:
    known = _known_words(catalogue)
    for pattern in (_EMAIL, ADDRESS, _DIGIT_GROUPS):
        text = pattern.sub(" 0 0 ", text)
    words, kept = _WORD.findall(fold(text))[:_LONGEST_WORDS], [""]
    for word, following in pairwise([*words, ""]):
        stays = word in known or (word != "0" and _AMOUNT.fullmatch(word) and following in measures())
        if stays or kept[-1] != LEFT_OUT:
            kept.append(word if stays else LEFT_OUT)
    return " ".join(kept[1:])


@cache
def _known_words(catalogue: Catalogue) -> frozenset[str]:
    def words_of(texts: list[str]) -> set[str]:
        return {word for word in _WORD.findall(fold(" ".join(texts))) if not word[0].isdigit()}

    forms = {True: list[str](), False: list[str]()}
    for entry in built_in_entries():
        forms[entry.kind == "region"] += [form for listed in entry.forms.values() for form in listed]
    own = [regex.sub(r"\{.*?\}", " ", text) for tag in lexicons() for text in catalogue.messages(tag).values()]
    common = {
        word for lexicon in lexicons().values() for word in lexicon.common | lexicon.farm_words | lexicon.measures
    }
    # A number can be dictated in words too.
    numbers = {word for lexicon in lexicons().values() for word in lexicon.numbers}
    return frozenset(((words_of([*forms[False], *own]) - words_of(forms[True])) | common) - numbers)
