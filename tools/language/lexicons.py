"""What is known of each language. A file in lexicon/, named by language tag, adds one."""

from functools import cache
from pathlib import Path
from typing import Annotated

import regex
from pydantic import AfterValidator, BeforeValidator

from state.statements import Record
from tools.language.word_lists import read_yaml
from tools.language.words import fold

FOLDER = Path(__file__).with_name("lexicon")
Word = Annotated[str, AfterValidator(fold)]
Words = Annotated[frozenset[Word], BeforeValidator(lambda given: given.split() if isinstance(given, str) else given)]


class Lexicon(Record):
    name: str
    script: str
    usual_for_script: bool = False  # taken when a text does not tell which of the script's languages it is in
    decimal_comma: bool = False
    agglutinates: bool = False  # endings are joined to a word, so the glossary matches its start
    common: Words  # frequent words, by which the language is told from others
    farm_words: Words = frozenset()  # these count half, even if common: other languages borrow them
    spellings: list[str] = []  # patterns for the typical endings and letters of a folded word
    numbers: dict[Word, float]
    compounds: bool = False  # number words run together, as in "honderdvijftig"
    multiples: dict[Word, float]
    vague_amounts: Words
    ambiguous: Words  # a number only before a measure: "one", "een"
    not_numbers: Words = frozenset()  # another language's number word that is an ordinary word here
    not_names: Words = frozenset()  # the same, for the name of a crop or an input
    joiners: Words = frozenset()
    decimal_point: Words
    plus_half_before: Words = frozenset()
    plus_quarter_before: Words = frozenset()
    less_quarter_before: Words = frozenset()
    plus_half_after: Words = frozenset()
    measures: Words
    promises: Words  # certainty that no calculation gives
    directives: Words  # advice to act
    officer_requests: list[str]  # patterns over folded text
    officer_refusals: list[str]


@cache
def lexicons() -> dict[str, Lexicon]:
    paths = sorted(FOLDER.glob("*.yaml"))
    return {path.stem: Lexicon(**read_yaml(path)) for path in paths}


def asks_for_officer(text: str) -> bool:
    folded = fold(text)
    known = lexicons().values()
    if any(regex.search(pattern, folded) for lexicon in known for pattern in lexicon.officer_refusals):
        return False
    return any(regex.search(pattern, folded) for lexicon in known for pattern in lexicon.officer_requests)


def without_officer_request(text: str) -> str:
    """The sentences that ask something else, or hold figures to work with."""
    parts = regex.split(r"(?<=[.?!।,;])\s+", text)
    rest = [part for part in parts if not asks_for_officer(part) or regex.search(r"\d", part)]
    return " ".join(rest) if len(rest) == len(parts) or any(len(part.split()) > 2 for part in rest) else ""
