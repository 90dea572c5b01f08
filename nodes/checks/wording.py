"""Checks of a draft's text. Each returns its findings."""

import unicodedata
from collections import Counter

import regex

from nodes.checks import own_words
from nodes.checks.claims import CITED, dictated_words
from nodes.checks.resemblance import resembled_faults
from nodes.drafts import PLACEHOLDER, placed, prose
from prompts.catalogue import Catalogue
from state.records import Draft, Finding
from state.secrets import REDACTED
from state.untrusted import ADDRESS, clean
from tools.language.detect import foreign_sentence, other_language
from tools.language.lexicons import lexicons
from tools.language.numbers import measures
from tools.language.prose_words import prose_words
from tools.language.words import fold, words
from tools.spec import Request

_SENTENCE_END = regex.compile(r"(?:^|[.!?:।\n])[\s\-•*]*$")
_QUESTION = regex.compile(r"[^.!?।\n]+\?")
_LABEL = regex.compile(r"(\S+) “(.+)”")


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
    return own_words.quantity_findings(_without_names(_without_numbering(draft, language), draft), language)


def check_claims(draft: Draft, language: str, catalogue: Catalogue, request: Request) -> list[Finding]:
    """A model's prose brings no unit, day, approval, source or name of its own."""
    statements = "\n".join(catalogue.render(statement, language) for statement in draft.statements)
    quotes = "\n".join(one.citation.quote for one in placed(draft) if one.citation)
    text, backing = _without_names(prose(draft), draft), own_words.Backing(request, statements, quotes)
    # A question back may have to offer units or months to choose from.
    told = _QUESTION.sub("", text) if draft.status == "needs_input" else text
    findings = own_words.unit_and_day_findings(told, language, backing)
    findings += own_words.claim_findings(text, language, backing)
    findings += [
        Finding(code="dictated_words", limit="no sentence that a message or file dictates", actual=one[:80])
        for one in dictated_words(prose(draft), backing.names)
    ]
    return findings or resembled_faults(text, language, cites=bool(quotes))


def check_markup(draft: Draft) -> list[Finding]:
    text = _without_names(prose(draft), draft)
    findings = [Finding(code="link", actual=match[0][:60]) for match in ADDRESS.finditer(text)]
    # This is what cleaning leaves of a link in a cell, so the prose has copied that cell.
    if draft.author == "model" and "[link]" in text:
        findings.append(Finding(code="link", actual="[link]"))
    if draft.author != "officer":
        findings += [Finding(code="source_not_retrieved", actual=match[0][:60]) for match in CITED.finditer(text)]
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
    if draft.author == "model":
        other = other or foreign_sentence(text, language)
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


def _without_numbering(draft: Draft, language: str) -> str:
    """In "fields 3 and 7" are no quantities, if the statements know fields by those ids."""
    text, known = prose(draft), prose_words(language)
    if not (ids := [regex.escape(name) for name in _names(draft) if regex.fullmatch(r"\d+\w?", name)]):
        return text
    one = rf"(?:{'|'.join(ids)})(?!\w|[.,]\d|{_measure_follows()})"
    listing = rf"(?:{known.numbered.pattern}) {one}(?:(?:,|,? (?:{known.conjunctions.pattern})) {one})*"
    return regex.sub(listing, "name", text, flags=regex.IGNORECASE)


def _measure_follows() -> str:
    return rf"\s*(?:%|(?:{'|'.join(map(regex.escape, measures()))})\b)"


def _names(draft: Draft) -> list[str]:
    names = {name for statement in draft.statements if not statement.citation for name in statement.all_names()}
    names |= {statement.citation.file for statement in draft.statements if statement.citation}
    # A field is shown as 7 “Lange Akker”, and prose may use either part.
    names |= {part for name in names if (label := _LABEL.fullmatch(name)) for part in label.groups()}
    return sorted(names, key=len, reverse=True)


def _without_names(text: str, draft: Draft) -> str:
    """A name like "S5" or "perceel 7" is no quantity. A cell that reads "apply 500 kg" is no name."""
    for name in _names(draft):
        if name[:1].isalpha() and len(name.split()) <= 3 and not _reads_as_dose(name) and fold(name) not in measures():
            followed_by_measure = _measure_follows() if name[-1].isdigit() else "(?!)"
            # The fertilizer CAN is not the verb in "an advisor can help".
            flags = 0 if name.isalpha() and name.isupper() else regex.IGNORECASE
            text = regex.sub(
                rf"(?<!\w){regex.escape(name)}(?!\w|[.,]\d|{followed_by_measure})", "name", text, flags=flags
            )
    return text


def _reads_as_dose(name: str) -> bool:
    return any(map(str.isdigit, name)) and ("%" in name or not measures().isdisjoint(words(name))) and " " in name
