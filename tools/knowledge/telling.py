"""What the reader is told of a quote: its source and subject, and what the label checks make of it."""

from state.records import Passage
from state.research import Quote
from state.statements import Citation, Phrase, Statement, count, phrase, say
from state.untrusted import ADDRESS
from tools.glossary.lookup import glossary
from tools.knowledge.translation import is_faithful
from tools.labels.products import find_products
from tools.labels.screen import screen_quote
from tools.spec import Request, ToolOutput

_LONGEST_HEADING = 70


def tell_quote(quote: Quote, passage: Passage, request: Request) -> ToolOutput:
    screened = screen_quote(quote.text, passage, request)
    statements = [_quoted(piece, passage, request) for piece in screened.shown]
    if screened.shown == [quote.text] and is_faithful(quote.translation, quote.text, request):
        statements.append(say("knowledge.translation", "answer", text=" ".join(quote.translation.split())))
    statements += screened.statements
    if any(statement.kind == "answer" for statement in statements):
        statements += _cautions(passage, request)
    return ToolOutput(statements=statements, cost=screened.cost)


def _quoted(text: str, passage: Passage, request: Request) -> Statement:
    words, source = glossary(request.reference), _source(passage, request)
    if subjects := [words.name(one) for one in (*passage.crops[:3], *passage.regions[:1])]:
        statement = say("knowledge.quote_about", "answer", subjects=subjects, source=source, quote=text)
    else:
        statement = say("knowledge.quote", "answer", source=source, quote=text)
    statement.citation = Citation(file=passage.file, page=passage.page, quote=text)
    return statement


def _source(passage: Passage, request: Request) -> Phrase:
    source = phrase("knowledge.file", file=passage.file)
    if passage.page is not None:
        page = count(passage.page, f"page of {passage.file}", "document")
        source = phrase("knowledge.page", file=passage.file, page=page)
    # An officer's answer is filed under another farmer's question. A heading has passed no label check.
    headings = [
        heading.strip(" :-–")
        for heading in passage.headings[-2:] * (passage.origin != "officer")
        if len(heading) <= _LONGEST_HEADING
        and not ADDRESS.search(heading)
        and all(one.is_fertiliser for one in find_products(heading, request.reference))
    ]
    return phrase("knowledge.under", source=source, heading=" › ".join(headings)) if headings else source


def _cautions(passage: Passage, request: Request) -> list[Statement]:
    words, cautions = glossary(request.reference), []
    if passage.origin != "operator":
        cautions.append(say(f"knowledge.from_{passage.origin}", "warning"))
    asked = words.ids(passage.found_for, "region", request.language) or [request.field_memory.region]
    if passage.regions and all(asked):
        near = {each for one in asked for each in {one} | words.broader(one)}
        within = {each for one in passage.regions for each in words.broader(one)}
        if near.isdisjoint(passage.regions) and within.isdisjoint(asked):
            names = {"theirs": [words.name(one) for one in passage.regions], "yours": [words.name(one) for one in asked]}
            cautions.append(say("knowledge.other_region", "warning", **names))
    return cautions
