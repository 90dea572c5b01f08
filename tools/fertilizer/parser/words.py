"""Cuts a message into words, numbers and marks, and gives each its meaning."""

from dataclasses import replace

import regex

from tools.fertilizer.names import find_crops
from tools.fertilizer.parser.lexicon import (
    ATOM,
    INSIDE_NAMES,
    PLAN_ID,
    Lexicon,
    abbreviations,
    general_lexicon,
    key_of,
    own_names,
    spelling,
    subjects,
)
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.spelling import Speller
from tools.fertilizer.parser.tokens import Token, joined, kind_at
from tools.language.numbers import find_numbers

_LONGEST_PHRASE = 10
_LIST_MARK = regex.compile(r"(?m)^[ \t]*(?:\d{1,2}[.)]|[-*•])(?=\s)|(?<!\S)\d\)(?=\s)")
# Smileys and a raised thumb. Any other symbol, such as a cross, may mean something.
_DECORATION = regex.compile(r"[\p{Block=Emoticons}\p{M}\p{Emoji_Modifier}👍]")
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
    # "Sloot" is a spot that no wish can name, but by itself it answers which crop was meant.
    if own.get(whole := key_of(text), ("",))[0] == "crop" and lexicon[whole][0] != "crop":
        lexicon[whole] = own[whole]
    speller, longest = Speller(lexicon), max([_LONGEST_PHRASE, *(2 * len(key) for key in own)])
    tokens: list[Token] = []
    index = 0
    while index < len(atoms):
        # After "perceel", a field that is called Mais is that field.
        named = _phrase(atoms, index, own, longest) if kind_at(tokens, len(tokens) - 1) == "field_word" else None
        named = named or _phrase(atoms, index, lexicon, longest)
        token, length = named or _number(atoms, index, language) or (atoms[index], 1)
        found = [token]
        if token.kind == "word" and _expects_crop(tokens) and find_crops(token.text):
            found = [replace(token, kind="crop", value=token.text)]
        elif token.kind == "word" and token.text not in subjects():
            found, length = _respelt(atoms[index : index + 2], speller)
        tokens += found
        index += length
    return tokens


def _expects_crop(before: list[Token]) -> bool:
    """The register's rarer names count only here, because some of them are everyday words too."""
    lead = next((token for token in reversed(before) if token.kind != "filler"), None)
    return lead is not None and (lead.kind in ("on", "becomes") or lead.text in ("krijgt", "krijgen"))


def _respelt(pair: list[Token], speller: Speller) -> tuple[list[Token], int]:
    """An unknown word by itself, or with the next as a field's misspelt name."""
    if meanings := speller.meanings(pair[0].text):
        return [replace(pair[0], kind=kind, value=value) for kind, value in meanings], 1
    name = speller.meanings(pair[0].text + pair[1].text) if len(pair) == 2 and len(pair[1].text) > 2 else []
    return ([joined(pair, *name[0])], 2) if [kind for kind, _ in name] == ["field"] else (pair[:1], 1)


def _atoms(text: str) -> list[Token]:
    atoms: list[Token] = []
    for match in ATOM.finditer(_LIST_MARK.sub(lambda mark: ";".ljust(len(mark[0])), text)):
        spelt, following = spelling(match[0]), text[match.end() : match.end() + 3].lstrip(" ")
        if spelt == "." and atoms and atoms[-1].text in abbreviations() and not following[:1].isupper():
            continue
        if spelt and not _DECORATION.match(spelt):
            kind = "plan_id" if PLAN_ID.fullmatch(spelt) else _MARKS.get(spelt, "word")
            atoms.append(Token(kind, spelt, *match.span()))
    return atoms


def _phrase(atoms: list[Token], first: int, lexicon: Lexicon, longest: int) -> tuple[Token, int] | None:
    if atoms[first].text in INSIDE_NAMES:
        return None
    for end in range(min(first + longest, len(atoms)), first, -1):
        run = atoms[first:end]
        meaning = lexicon.get(tuple(atom.text for atom in run if atom.text not in INSIDE_NAMES))
        if not meaning or run[-1].text in INSIDE_NAMES:
            continue
        following = general_lexicon().get(tuple(atom.text for atom in atoms[end : end + 1]), ("",))[0]
        # "Dat perceel 3 op klei ligt" points to no earlier field.
        if meaning[0] == "that_place" and len(run) > 1 and any(atom.text.isdecimal() for atom in atoms[end : end + 1]):
            continue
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
            run = atoms[first : first + len(ahead[: number.end].split())]
            return replace(joined(run, "number", number.value), text=f"{number.value:g}"), len(run)
    return None
