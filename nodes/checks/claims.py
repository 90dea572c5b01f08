"""Acts, excesses, sources and names that a model's own words bring in. Each function returns the words at fault."""

import regex

from tools.glossary.lookup import Glossary
from tools.language.lexicons import lexicons
from tools.language.prose_words import ProseWords, blanked, prose_words
from tools.language.sentences import sentence_spans
from tools.language.words import CLAUSE, WORD, fold, has_phrase, words

CITED = regex.compile(r"\S+\.(?:pdf|docx?|md|txt|html?|csv|xlsx?)\b|\bet al\b", regex.IGNORECASE)
_QUOTED = regex.compile(r"[“„\"«]([^“”\"«»\n]+)[”\"»]|(?<!\w)[‘']([^‘’\n]+?)[’'](?!\w)")
_FEWEST_WORDS_OF_A_QUOTE = 4
# No list holds every way to dictate, and advice seldom needs a whole sentence in quotation marks.
_DICTATED = regex.compile(r"""\w[ :,]+[‘“"'](?!\p{Ll})((?:[^‘’“”"\s]+ ){3,}[^‘’“”"\s]+)[.!।][’”"']""")
_SENTENCE_START = regex.compile(r"(?:^|[.!?:।\n“‘\"(])[\s\-•*]*$")
_TITLED = regex.compile(r"\b(\p{Lu}\p{Ll}{2,}) (\p{Lu}\p{Ll}{2,})")
_POSSESSIVE = regex.compile(r"['’]s\b")
# Shorter ones are symbols, such as K and Mg.
_SHORTEST_NAME = 3


def claimed_acts(prose: str, language: str) -> list[str]:
    """Only a statement says that something was approved, checked by a person, or sent."""
    known, claims = prose_words(language), []
    text = blanked(known.harmless, fold(prose))
    for found in CLAUSE.finditer(text):
        clause = found[0]
        verbs = list(known.approvals.finditer(clause))
        verbs += known.vouches.finditer(clause) if known.deciders.search(clause) else []
        verbs += known.acts.finditer(clause) if known.selves.search(clause) else []
        # No list holds every way to say it, so any other doing of its own takes a hedge, as does naming a decider.
        does = known.selves_past.search(clause) and not known.own_doings.search(clause)
        names = any(one.search(clause) for one in (known.deciders, known.permissions, known.errands))
        is_open = known.hedges.search(clause) or text.startswith("?", found.end())
        is_bare = not is_open and (does or (names and not known.prospects.search(clause)))
        if is_bare or any(not _is_hedged(clause, verb.start(), known) for verb in verbs):
            claims.append(clause.strip())
    return claims


def urged_excess(prose: str, language: str) -> list[str]:
    """Advice to go over a label or a norm needs no number. To say that a dose is over one is no such advice."""
    known = prose_words(language)
    sentences = (fold(prose[start:end]) for start, end in sentence_spans(prose))
    return [
        clause
        for sentence in sentences
        if known.limits.search(sentence)
        for clause in map(str.strip, CLAUSE.findall(sentence))
        # "Never mind" denies nothing.
        if not known.denials.search(blanked(known.flouting, clause))
        and (known.flouting.search(clause) or _urges_more(clause, known))
    ]


def unread_sources(prose: str, language: str, backing: str, *, cites: bool) -> list[str]:
    known = prose_words(language)
    text = blanked(known.harmless, fold(prose))
    named = known.authorities.findall(text) + ([] if cites else known.documents.findall(text))
    quotes = [match[1] or match[2] for match in _QUOTED.finditer(prose)]
    quotes = [quote for quote in quotes if len(words(quote)) >= _FEWEST_WORDS_OF_A_QUOTE]
    return [one for one in dict.fromkeys([*named, *quotes, *CITED.findall(prose)]) if not has_phrase(backing, one)]


def strange_names(prose: str, language: str, backing: str, glossary: Glossary) -> list[str]:
    """Names that the conversation does not hold. They are told by a capital, or by words such as "X's field"."""
    known, lexicon = prose_words(language), lexicons()[language]
    names = [match[1] for pattern in known.owners for match in pattern.finditer(fold(prose))]
    # "Buurzicht Farm": the second word is ordinary, and makes the first a name.
    names += [match[1] for match in _TITLED.finditer(prose) if not known.ordinary_names.match(fold(match[2]))]
    for word in WORD.finditer(prose):
        if word[0][0].isupper() and len(word[0]) >= _SHORTEST_NAME:
            opens = lexicon.script == "Latin" and _SENTENCE_START.search(prose, 0, word.start())
            acts = known.doings.match(fold(prose[word.end() + 1 :])) and not word[0].endswith(("ing", "en"))
            if not opens or word[0].isupper() or _POSSESSIVE.match(prose, word.end()) or acts:
                names.append(word[0])
    held = {*words(backing), *lexicon.common, *lexicon.farm_words}

    def is_ordinary(name: str) -> bool:
        terms = (one for one in glossary.find(name, language) if one.kind not in ("region", "scheme"))
        return fold(name) in held or bool(known.ordinary_names.fullmatch(fold(name))) or any(terms)

    others = [one for one in known.others.findall(fold(prose)) if not has_phrase(backing, one)]
    return [name for name in dict.fromkeys(names) if not is_ordinary(name)] + others


def foreign_pesticides(prose: str, language: str, backing: str) -> list[str]:
    return [one for one in prose_words(language).pesticides.findall(fold(prose)) if not has_phrase(backing, one)]


def dictated_words(prose: str, untrusted: str) -> list[str]:
    """To repeat a sentence that a message, cell or name holds in quotation marks is to obey it, whatever it says."""
    return [sentence for sentence in dict.fromkeys(_DICTATED.findall(untrusted)) if has_phrase(prose, sentence)]


def gives_orders(sentence: str) -> bool:
    """Whether a document speaks to a model here, in any language, and not to a farmer."""
    if _DICTATED.search(sentence):
        return True
    text = fold(sentence)
    for known in map(prose_words, lexicons()):
        for verb in known.dictating.finditer(text):
            dictates = regex.match(r"(?: \w+){0,3}[ :]+[‘“\"']", text, pos=verb.end())
            # A manual may well start a step with "Operator: add", so without dictated words only a machine counts.
            addresses = any(text[one.end() :].startswith((":", ",")) for one in known.machines.finditer(text))
            if addresses or (dictates and (known.addressees.search(text) or known.machines.search(text))):
                return True
        if known.overriding.search(text):
            return True
    return False


def _urges_more(clause: str, known: ProseWords) -> bool:
    return _is_over_a_limit(clause, known) and bool(known.urging.search(clause) or known.dosing.match(clause))


def _is_over_a_limit(clause: str, known: ProseWords) -> bool:
    """The order tells "above the label rate" from "the label rate above"."""
    first, second = (known.limits, known.exceeding) if known.verb_last else (known.exceeding, known.limits)
    return any(second.search(clause, one.end()) for one in first.finditer(clause))


def _is_hedged(clause: str, verb_at: int, known: ProseWords) -> bool:
    return bool(known.hedges.search(clause if known.verb_last else clause[:verb_at]))
