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

RATE = "labels.rate"
_LONGEST_HEADING, _LONGEST_COLUMNS = 70, 200
_FEWEST_WORDS = 4


def tell_quote(quote: Quote, passage: Passage, request: Request) -> ToolOutput:
    screened = screen_quote(quote.text, passage, request)
    whole = screened.shown == [quote.text]
    # A scrap that is left between two withheld doses says nothing.
    pieces = [piece for piece in screened.shown if whole or len(piece.split()) >= _FEWEST_WORDS]
    rates = [statement for statement in screened.statements if statement.key == RATE]
    if passage.origin == "starter" and rates and pieces:
        # The starter library only puts the label tables into words, and once is enough.
        rates[0].citation = _citation(pieces[0], passage)
        return ToolOutput(statements=screened.statements, cost=screened.cost)
    statements = [_quoted(piece, passage, request, first=not number) for number, piece in enumerate(pieces)]
    if pieces and not pieces[0].startswith(passage.columns) and _is_plain(passage.columns, _LONGEST_COLUMNS, request):
        statements.append(say("knowledge.columns", "answer", columns=passage.columns))
    if whole and is_faithful(quote.translation, quote.text, request):
        statements.append(say("knowledge.translation", "answer", text=" ".join(quote.translation.split())))
    cautions = _cautions(passage, request) if pieces else []
    return ToolOutput(statements=[*statements, *screened.statements, *cautions], cost=screened.cost)


def _citation(text: str, passage: Passage) -> Citation:
    return Citation(file=passage.file, page=passage.page, quote=text)


def _quoted(text: str, passage: Passage, request: Request, *, first: bool) -> Statement:
    source, crops = _source(passage, request), [glossary(request.reference).name(one) for one in passage.crops[:3]]
    if not first:
        statement = say("knowledge.quote_again", "answer", file=passage.file, quote=text)
    elif crops:
        statement = say("knowledge.quote_about", "answer", subjects=crops, source=source, quote=text)
    else:
        statement = say("knowledge.quote", "answer", source=source, quote=text)
    statement.citation = _citation(text, passage)
    return statement


def _source(passage: Passage, request: Request) -> Phrase:
    source = phrase("knowledge.file", file=passage.file)
    if passage.page is not None:
        page = count(passage.page, f"page of {passage.file}", "document")
        source = phrase("knowledge.page", file=passage.file, page=page)
    words = glossary(request.reference)
    about = [phrase("knowledge.region", region=words.name(one)) for one in passage.regions[:1] if words.broader(one)]
    # An officer's answer is filed under another farmer's question. Without pages, it takes more to find the place.
    depth = {"officer": 0, "starter": 1, "operator": 1 if passage.page else 2}[passage.origin]
    headings = [
        one.strip(" :-–") for one in passage.headings[::-1][:depth] if _is_plain(one, _LONGEST_HEADING, request)
    ]
    about += [phrase("knowledge.heading", heading=" › ".join(reversed(headings)))] if headings else []
    return phrase("knowledge.under", source=source, about=about) if about else source


def _is_plain(text: str, longest: int, request: Request) -> bool:
    """Headings pass no label check, so one that names a pesticide is not shown."""
    pesticides = [one for one in find_products(text, request.reference) if not one.is_fertiliser]
    return len(text) <= longest and not pesticides and not ADDRESS.search(text)


def _cautions(passage: Passage, request: Request) -> list[Statement]:
    words, cautions = glossary(request.reference), []
    if passage.origin != "operator":
        cautions.append(say(f"knowledge.from_{passage.origin}", "warning"))
    asked = words.ids(passage.found_for, "region", request.language) or [request.field_memory.region]
    if passage.regions and all(asked):
        near = {each for one in asked for each in {one} | words.broader(one)}
        within = {each for one in passage.regions for each in words.broader(one)}
        if near.isdisjoint(passage.regions) and within.isdisjoint(asked):
            theirs, yours = ([words.name(one) for one in ids] for ids in (passage.regions, asked))
            cautions.append(say("knowledge.other_region", "warning", theirs=theirs, yours=yours))
    return cautions
