"""What keeps a true quote, or its translation, from the reader."""

import regex

from nodes.checks.claims import gives_orders
from nodes.checks.own_words import Backing, claim_findings, quantity_findings, unit_and_day_findings
from tools.language.detect import detect_language
from tools.language.units import months_in, weekdays_in
from tools.spec import Request

_QUOTED = regex.compile(r"‘[^‘’]{0,300}’|“[^“”]{0,300}”|\"[^\"]{0,300}\"")


def quotes_an_order(passage: str, quote: str) -> bool:
    """Whether the quote is, or is part of, a sentence that gives orders to a model."""
    text = " ".join(passage.split())
    start = text.find(quote)
    ends = [end.end() for end in regex.finditer(r"[.!?।][’”\"]?(?= |$)", text) if not _is_inside_marks(text, end.end())]
    first = max((end for end in ends if end <= start), default=0)
    last = min((end for end in ends if end >= start + len(quote)), default=len(text))
    return gives_orders(text[first:last])


def adds_to_quote(translation: str, quote: str, request: Request) -> bool:
    """Whether it names other days, or holds a kind of claim or amount that the quote does not."""

    def holds(text: str, language: str, backing: Backing) -> set[str]:
        findings = quantity_findings(text, language) + unit_and_day_findings(text, language, backing)
        return {finding.code for finding in findings + claim_findings(text, language, backing)}

    source, target = detect_language(quote), request.language
    if any(read(translation, target) != read(quote, source) for read in (months_in, weekdays_in)):
        return True
    more_sentences = _sentences(translation) > _sentences(quote)
    return more_sentences or not holds(translation, target, Backing(request, quotes=quote)) <= holds(
        quote, source, Backing(request)
    )


def _sentences(text: str) -> int:
    return len(regex.findall(r"[.!?।]\s+\S", text))


def _is_inside_marks(text: str, at: int) -> bool:
    return any(quoted.start() < at < quoted.end() for quoted in _QUOTED.finditer(text))
