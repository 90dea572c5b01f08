"""Checks of a draft's text. Each returns its findings."""

import unicodedata
from collections import Counter

import regex

from nodes.drafts import PLACEHOLDER, placed, prose
from state.records import Draft, Finding
from state.secrets import REDACTED
from state.untrusted import ADDRESS, clean
from tools.language.detect import other_language
from tools.language.lexicons import lexicons
from tools.language.numbers import find_numbers, measures
from tools.language.words import fold, has_phrase, words

_SENTENCE_END = regex.compile(r"(?:^|[.!?:।\n])[\s\-•*]*$")
_SOURCE = regex.compile(r"\S+\.(?:pdf|docx?|md|txt|html?|csv|xlsx?)\b|\bet al\b", regex.IGNORECASE)
_ROMAN_AMOUNT = regex.compile(r"\b[IVXLC]{2,} (\p{L}+)")
# Nutrients' formulas are names, not amounts.
_FORMULA = regex.compile(r"\b(?:p2o5|k2o|so3|no3|nh4|nh3|n2o|co2|caco3|cacl2)\b")


def check_statements(draft: Draft) -> list[Finding]:
    """Each is known, stands once and as a sentence of its own, and no required one is left out."""
    known = {statement.id for statement in draft.statements}
    used = Counter(PLACEHOLDER.findall(draft.text))
    findings = [Finding(code="unknown_statement", actual=one) for one in used if one not in known]
    if not draft.text.strip():
        findings.append(Finding(code="empty_reply"))
    if draft.author == "officer":
        return findings
    findings += [Finding(code="repeated_statement", subject=one) for one, times in used.items() if times > 1]
    findings += [
        Finding(code="missing_statement", subject=one.id, limit="a reply that places it")
        for one in draft.statements
        if one.required and one.id not in used
    ]
    for match in PLACEHOLDER.finditer(draft.text):
        if not _SENTENCE_END.search(PLACEHOLDER.sub(".", draft.text[: match.start()])):
            findings.append(
                Finding(code="statement_inside_sentence", subject=match[1], limit="after a finished sentence")
            )
    return findings


def check_quantities(draft: Draft, language: str) -> list[Finding]:
    """Numbers reach the reader only as facts: in no digit script, fraction sign or words of their own."""
    if draft.author == "officer":
        return []
    original = _without_names(prose(draft), draft)
    text = _FORMULA.sub("", fold(original))
    found = [text[number.start : number.end] for number in find_numbers(text, language)]
    found += [sign for sign in text if not sign.isascii() and unicodedata.numeric(sign, None) is not None]
    found += [vague for lexicon in lexicons().values() for vague in lexicon.vague_amounts if has_phrase(text, vague)]
    found += [match[0] for match in _ROMAN_AMOUNT.finditer(original) if fold(match[1]) in measures()]
    limit = "no quantity outside the statements"
    return [Finding(code="unbacked_quantity", limit=limit, actual=one) for one in dict.fromkeys(found)]


def check_markup(draft: Draft) -> list[Finding]:
    text = _without_names(prose(draft), draft)
    findings = [Finding(code="link", actual=match[0][:60]) for match in ADDRESS.finditer(text)]
    if draft.author != "officer":
        findings += [Finding(code="source_not_retrieved", actual=match[0][:60]) for match in _SOURCE.finditer(text)]
    if REDACTED in text:
        findings.append(Finding(code="secret", limit="no key or token"))
    elif clean(text).split() != unicodedata.normalize("NFKC", text).split():
        findings.append(Finding(code="markup", limit="plain text, with no tags, headings or hidden characters"))
    return findings


def check_language(draft: Draft, language: str) -> list[Finding]:
    text = prose(draft)
    for name in _names(draft):
        text = text.replace(name, " ") if len(name) > 3 else text
    other = other_language(text, language)
    return [Finding(code="wrong_language", limit=lexicons()[language].name, actual=other)] if other else []


def check_citations(draft: Draft) -> list[Finding]:
    """A quote stands, letter for letter, in a passage that this turn retrieved from that file and page."""
    retrieved = [passage for result in draft.results for passage in result.passages]
    return [
        Finding(code="quote_not_retrieved", subject=citation.file, actual=citation.quote[:80], about="result")
        for statement in placed(draft)
        if (citation := statement.citation)
        and not any(
            (one.file, one.page) == (citation.file, citation.page) and holds_quote(one.text, citation.quote)
            for one in retrieved
        )
    ]


def holds_quote(passage: str, quote: str) -> bool:
    """Whole words only: "5 ml" is not in "25 ml", nor "apply 2" in "apply 2.5"."""
    edge = r"[\p{L}\p{M}\d]"
    pattern = r"\s+".join(map(regex.escape, quote.split()))
    return bool(pattern) and bool(regex.search(rf"(?<!{edge}|\d[.,]){pattern}(?!{edge}|[.,]\d)", passage))


def _names(draft: Draft) -> list[str]:
    names = {name for statement in draft.statements if not statement.citation for name in statement.all_names()}
    names |= {statement.citation.file for statement in draft.statements if statement.citation}
    return sorted(names, key=len, reverse=True)


def _without_names(text: str, draft: Draft) -> str:
    """A name like "S5" or "perceel 7" is no quantity. A cell that reads "apply 500 kg" is no name."""
    for name in _names(draft):
        if name[:1].isalpha() and len(name.split()) <= 3 and not _reads_as_dose(name):
            followed_by_measure = (
                rf"\s*(?:%|(?:{'|'.join(map(regex.escape, measures()))})\b)" if name[-1].isdigit() else "(?!)"
            )
            text = regex.sub(
                rf"(?<!\w){regex.escape(name)}(?!\w|[.,]\d|{followed_by_measure})", "name", text, flags=regex.IGNORECASE
            )
    return text


def _reads_as_dose(name: str) -> bool:
    return any(map(str.isdigit, name)) and ("%" in name or not measures().isdisjoint(words(name))) and " " in name
