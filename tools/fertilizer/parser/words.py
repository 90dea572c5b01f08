"""Cuts a message into words, numbers and marks, and gives each its meaning."""

from dataclasses import replace

import regex

from tools.fertilizer.parser.lexicon import (
    ATOM,
    INSIDE_NAMES,
    Lexicon,
    abbreviations,
    general_lexicon,
    own_names,
    spelling,
)
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.spelling import Speller
from tools.fertilizer.parser.tokens import Token, joined, kind_at
from tools.language.numbers import find_numbers

_LONGEST_PHRASE = 10
_LIST_MARK = regex.compile(r"(?m)^[ \t]*(?:\d{1,2}[.)]|[-*•])(?=\s)|(?<!\S)\d\)(?=\s)")
_MARKS = {
    **dict.fromkeys(".!;\n", "stop"),
    **dict.fromkeys([*",:()→", "->", "=>"], "comma"),
    **dict.fromkeys("\"'“”‘’*=~_", "filler"),
    **dict.fromkeys("-—", "dash"),
    "?": "question_mark",
}


def read_words(text: str, language: str, scene: Scene) -> list[Token]:
    atoms, own = _atoms(text), own_names(scene)
    lexicon = own | general_lexicon()
    speller: Speller | None = None
    tokens: list[Token] = []
    index = 0
    while index < len(atoms):
        # After "perceel", a field that is called Mais is that field.
        named = _phrase(atoms, index, own) if kind_at(tokens, len(tokens) - 1) == "field_word" else None
        token, length = named or _phrase(atoms, index, lexicon) or _number(atoms, index, language) or (atoms[index], 1)
        index += length
        if token.kind == "word":
            speller = speller or Speller(lexicon)
            # A field's name of two words may hold a typing error too.
            pair = atoms[index - 1 : index + 1]
            name = speller.meanings("".join(atom.text for atom in pair)) if kind_at(pair, 1) == "word" else []
            if [kind for kind, _ in name] == ["field"] and not speller.meanings(token.text) and len(pair[1].text) > 2:
                tokens.append(joined(pair, *name[0]))
                index += 1
                continue
            tokens += [replace(token, kind=kind, value=value) for kind, value in speller.meanings(token.text)] or [
                token
            ]
        else:
            tokens.append(token)
    return tokens


def _atoms(text: str) -> list[Token]:
    atoms: list[Token] = []
    for match in ATOM.finditer(_LIST_MARK.sub(lambda mark: ";".ljust(len(mark[0])), text)):
        spelt, following = spelling(match[0]), text[match.end() : match.end() + 3].lstrip(" ")
        if spelt == "." and atoms and atoms[-1].text in abbreviations() and not following[:1].isupper():
            continue
        if spelt and not regex.match(r"\p{Extended_Pictographic}|\p{M}", spelt):
            atoms.append(Token(_MARKS.get(spelt, "word"), spelt, *match.span()))
    return atoms


def _phrase(atoms: list[Token], first: int, lexicon: Lexicon) -> tuple[Token, int] | None:
    if atoms[first].text in INSIDE_NAMES:
        return None
    for end in range(min(first + _LONGEST_PHRASE, len(atoms)), first, -1):
        run = atoms[first:end]
        meaning = lexicon.get(tuple(atom.text for atom in run if atom.text not in INSIDE_NAMES))
        if not meaning or run[-1].text in INSIDE_NAMES:
            continue
        following = general_lexicon().get(tuple(atom.text for atom in atoms[end : end + 1]), ("",))[0]
        # "Kali 60" is a product, but "kali 60 kg" is an amount of potash.
        counts = len(run) > 1 and run[-1].text.isdecimal() and run[-2].end < run[-1].start
        if not (counts and following in ("unit", "month", "euro", "hectare")):
            return joined(run, *meaning), end - first
    return None


def _number(atoms: list[Token], first: int, language: str) -> tuple[Token, int] | None:
    atom = atoms[first]
    if regex.match(r"-?\d", atom.text):
        digits = find_numbers(atom.text, language)
        # Nobody doses to three decimals, so 1.500 and 1,500 are thousands in either language.
        value = max(digits[0].readings, default=None) if len(digits) == 1 else None
        return replace(atom, kind="number", value=value and (-value if atom.text[0] == "-" else value)), 1
    ahead = " ".join(one.text for one in atoms[first : first + 5])
    for number in find_numbers(ahead, language)[:1]:
        if number.start == 0 and not number.multiple:
            length = len(ahead[: number.end].split())
            return replace(
                joined(atoms[first : first + length], "number", number.value), text=f"{number.value:g}"
            ), length
    return None
