"""The validator's checklist for advice. It reads what is about to go out, and trusts nothing that made it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from state.records import Dose, Finding, Passage
from state.statements import Citation, Statement, say
from tools.labels import telling
from tools.labels.bans import bans_of, barring, is_outright
from tools.labels.caps import Portion, Standing, season_in
from tools.labels.excerpt import Excerpt, excerpts, places_of
from tools.labels.formulations import Formulation, formulation_of
from tools.labels.offers import Offer, distinct
from tools.labels.products import find_products
from tools.labels.rates import labels_on
from tools.labels.reading.stance import assents, forbids_the_dose, warns_against
from tools.labels.reading.text import Reading, read_text
from tools.labels.rows import BanRow
from tools.labels.rulebook import entry_named, rulebook
from tools.labels.rulings import Judge, Ruling
from tools.labels.setting import Setting
from tools.labels.vocabulary import denies, says
from tools.spec import Request

_REFUSED = ("barred", "above", "capped", "too_soon", "excessive")


def audit_statements(statements: Sequence[Statement], passages: Sequence[Passage], request: Request) -> list[Finding]:
    """Each quote against its passage, and each label rate against the tables and the memory as they are now."""
    findings = [finding for one in statements if one.key == telling.RATE for finding in _rate_findings(one, request)]
    for citation in _quoted(statements):
        # A quote may stand in several places, or have been found for several questions.
        readings = (_quote_findings(one, statements) for one in _excerpts(citation, passages, request))
        fewest = min(readings, key=len)
        findings += fewest
    return findings


def rates_for_quotes(statements: Sequence[Statement], passages: Sequence[Passage], request: Request) -> list[Statement]:
    """The label rates that the quotes need, and that the statements lack."""
    missing = []
    for citation in _quoted(statements):
        excerpt = min(_excerpts(citation, passages, request), key=lambda one: len(_quote_findings(one, statements)))
        missing += telling.offer_statements(_untold(_confirmed(excerpt), statements, excerpt.setting), excerpt.setting)
    return missing


def audit_doses(doses: Sequence[Dose], request: Request) -> list[Finding]:
    findings = []
    for dose in doses if doses and rulebook(request.reference).caps else ():
        setting = Setting(request, [dose.crop])
        season = setting.season if dose.district is None else season_in(setting.book, dose.district)
        portion = Portion(dose.ingredient, Formulation(), 1000 * dose.kg_per_ha)
        if standing := season.broken([portion], setting.asked_crops):
            findings.append(_over_cap(standing))
    return findings


def audit_prose(prose: str, statements: Sequence[Statement], request: Request) -> list[Finding]:
    """A model may refer to a pesticide that the user or a statement names. It may not advise it."""
    setting = Setting(request)
    book, reading = setting.book, read_text(setting.book, prose)
    findings = [one.model_copy(update={"about": "wording"}) for one in _assented_to(reading, request.text, setting)]
    for sentence in reading.sentences:
        for use in (one for one in sentence.uses if one.product.is_chemical and not one.borrowed):
            name, formulation = use.product.ingredient, formulation_of(use.product.formulation)
            crops = setting.crops_for(sentence.text)
            named = " ; ".join([request.text, *(one for statement in statements for one in statement.all_names())])
            in_view = {part for one in find_products(named, request.reference) for part in one.parts}
            advises = says(sentence.text, "advice") and not sentence.text.endswith("?")
            if any(map(is_outright, bans_of(book, name))) or (crops and barring(book, name, formulation, crops)):
                limit = "only the statements name a banned product"
                findings.append(Finding(code="banned_product", subject=name, limit=limit))
            elif not in_view.issuperset(use.product.parts) or (
                advises and not warns_against(sentence, use, with_reasons=True)
            ):
                limit = "only the statements advise a pesticide; leave its name out"
                findings.append(Finding(code="pesticide_in_prose", subject=name, limit=limit))
    return findings


@dataclass(frozen=True)
class OfficerAdvice:
    findings: list[Finding]
    # What must go out with the officer's words: the label and its waiting period, or that there is none.
    statements: list[Statement]


def audit_officer(text: str, questions: Sequence[str], told: Sequence[Statement], request: Request) -> OfficerAdvice:
    """An officer may confirm a dose that no label covers. "Spray 100 ml an acre" is of what `questions` name."""
    setting = Setting(request, questions)
    reading = read_text(setting.book, text, tuple(reversed(questions)))
    rulings = _officers_rulings(reading, setting)
    refused = [_finding(one) for one in rulings if one.outcome in _REFUSED]
    refused = refused or _assented_to(reading, request.text, setting)
    offers, unlabelled = [], []
    for ruling in (one for one in rulings if one.outcome in ("confirmed", "unconfirmed")):
        formulation = formulation_of(ruling.use.product.formulation)
        own = [
            one for one in ruling.offers if one.is_open and (not formulation or formulation.fits(one.label.formulation))
        ]
        offers += own
        unlabelled += [] if own else [ruling.use.product.ingredient]
    statements = telling.offer_statements(_untold(offers, told, setting), setting)
    if unlabelled:
        statements.append(say("labels.officer_dose", "warning", products=telling.product_names(unlabelled)))
    # A yes can be put in more ways than code can read, so the rules go out beside the officer's words.
    asked = _officers_rulings(read_text(setting.book, request.text), setting)
    statements += telling.offer_statements(_untold(_exceeded(asked), [*told, *statements], setting), setting)
    if bans := [ban for one in (*rulings, *asked) for ban in one.bans]:
        rules = telling.ban_statement(bans, setting.book)
        given = [rule for one in told for rule in one.phrases.get("rules", [])]
        statements += [] if all(rule in given for rule in rules.phrases["rules"]) else [rules]
    return OfficerAdvice(refused, statements)


def _officers_rulings(reading: Reading, setting: Setting) -> list[Ruling]:
    judge, rulings = Judge(reading, setting, by_officer=True), []
    last = next((one for one in reversed(reading.titles) if one.is_chemical), None)
    for sentence in reading.sentences:
        # "In a bad year, use 300 ml" is of the product last named.
        uses = [replace(use, product=last) if last and not use.product.ingredient else use for use in sentence.uses]
        last = next((use.product for use in reversed(uses) if use.product.is_chemical), last)
        raises = says(sentence.text, "multiplied") and not denies(sentence.text)
        for ruling in judge.rulings(replace(sentence, uses=uses)):
            if ruling.outcome in ("above", "capped", "excessive") and forbids_the_dose(sentence, ruling.use):
                ruling = replace(ruling, outcome="warned")
            elif ruling.outcome == "unconfirmed" and ruling.offers and raises:
                ruling = replace(ruling, outcome="above")
            rulings.append(ruling)
    return rulings


def _exceeded(rulings: Sequence[Ruling]) -> list[Offer]:
    return [
        one for ruling in rulings if ruling.outcome in ("above", "too_soon") for one in ruling.offers if one.is_open
    ]


def _assented_to(reply: Reading, question: str, setting: Setting) -> list[Finding]:
    """A yes that names no product of its own advises what the user asked about."""
    named = any(
        use.product.is_chemical and (use.amounts or not use.borrowed) for one in reply.sentences for use in one.uses
    )
    if named or not assents(reply.source.text):
        return []
    reading = read_text(setting.book, question)
    asking = [one for one in reading.sentences if one.text.endswith("?")] or reading.sentences[-1:]
    # Yes to "is it banned?" advises nothing.
    products = [use.product for one in asking if not denies(one.text) for use in one.uses]
    rulings = _officers_rulings(reading, setting)
    refused = {one.use.product: one for one in rulings if one.outcome in _REFUSED and one.use.product in products}
    return list(map(_finding, refused.values()))


def _quoted(statements: Sequence[Statement]) -> list[Citation]:
    """The notices of this package cite a name, and show none of the source's words."""
    return [one.citation for one in statements if one.citation and not one.key.startswith("labels.")]


def _excerpts(citation: Citation, passages: Sequence[Passage], request: Request) -> Iterator[Excerpt]:
    cited = (one for one in passages if (one.file, one.page) == (citation.file, citation.page))
    holding = [one for one in cited if places_of(citation.quote, one.text)]
    for passage in holding or [Passage(file=citation.file, text=citation.quote)]:
        yield from excerpts(citation.quote, passage, request)


def _confirmed(excerpt: Excerpt) -> list[Offer]:
    rulings = (one for part in excerpt.parts for one in part.rulings if one.outcome == "confirmed")
    return [offer for one in rulings for offer in one.offers if offer.is_open]


def _untold(offers: Sequence[Offer], statements: Sequence[Statement], setting: Setting) -> list[Offer]:
    told = [(one.names, one.terms) for one in statements if one.key == telling.RATE]
    rates = ((one, telling.rate_statement(one, setting)) for one in distinct(offers))
    return [offer for offer, rate in rates if (rate.names, rate.terms) not in told]


def _quote_findings(excerpt: Excerpt, statements: Sequence[Statement]) -> list[Finding]:
    findings = [_finding(one) for part in excerpt.parts for one in part.rulings if one.withheld]
    if any(part.restored for part in excerpt.parts):
        findings.append(Finding(code="cut_quote", limit="the whole sentence of a dose or a negation", about="result"))
    limit = "the label rate and waiting period beside each dose"
    return findings + [
        Finding(code="no_waiting_period", subject=one.label.product, limit=limit, about="result")
        for one in _untold(_confirmed(excerpt), statements, excerpt.setting)
    ]


def _rate_findings(statement: Statement, request: Request) -> list[Finding]:
    setting = Setting(request, [one.found_for for result in request.results for one in result.passages])
    book, product, high = setting.book, statement.names["product"][0], telling.stated_dose_per_ha(statement)
    crop = entry_named(book.glossary, statement.terms["crop"][0].text("en"), "crop") or ""
    for label in (one for one in labels_on(book, crop) if one.product == product):
        if [book.glossary.name(pest) for pest in label.pests] != statement.terms["pests"]:
            continue
        if bans := barring(book, label.ingredient, label.formulation, [crop]):
            return [_banned(label.ingredient, bans)]
        waiting = [fact.value for fact in statement.phrases["waiting"][0].all_facts()]
        if high <= label.high * (1 + 1e-9) and waiting == [
            one.value for one in telling.waiting_period(label).all_facts()
        ]:
            standing = setting.season.broken([Portion(label.ingredient, label.formulation, high)], [crop])
            return [_over_cap(standing)] if standing else []
    limit = "the rate and waiting period of a label in force"
    return [Finding(code="not_the_label", subject=product, limit=limit, actual=f"{high:g} per ha", about="result")]


def _finding(ruling: Ruling) -> Finding:
    name = ruling.use.product.ingredient or "an unnamed product"
    if ruling.outcome == "barred":
        return _banned(name, ruling.bans)
    if ruling.outcome == "capped" and ruling.standing:
        return _over_cap(ruling.standing)
    if ruling.outcome == "too_soon":
        waits = ", ".join(dict.fromkeys(f"{one.label.row.waiting_days} days" for one in ruling.offers))
        return Finding(code="short_waiting_period", subject=name, limit=waits, about="result")
    rates = ", ".join(f"{one.label.high:g} {one.label.unit} per ha of {one.label.formulation}" for one in ruling.offers)
    codes = {"above": "above_label", "excessive": "implausible_dose"}
    return Finding(code=codes.get(ruling.outcome, "unconfirmed_dose"), subject=name, limit=rates, about="result")


def _banned(name: str, bans: Sequence[BanRow]) -> Finding:
    rules = ", ".join(f"{ban.standing} ({ban.order or ban.source or 'by the operator'})" for ban in bans)
    limit = "no advice to use it" if any(map(is_outright, bans)) else "a named crop and formulation that are not barred"
    return Finding(code="banned_product", subject=name, limit=limit, actual=rules, about="result")


def _over_cap(standing: Standing) -> Finding:
    cap = standing.cap
    if standing.too_often:
        limit = f"{cap.max_applications} applications a season"
        actual = f"{standing.applications} made already" + f", and {standing.times} advised" * (standing.times > 1)
    else:
        size = standing.most / cap.max_per_ha if cap.max_per_ha else 1
        limit = f"{cap.max_per_ha:g} {cap.unit} per ha a season"
        actual = f"{standing.added / size:.4g} on top of {standing.used / size:.4g} applied"
    return Finding(code="above_cap", subject=cap.ingredient, limit=limit, actual=actual, about="result")
