"""Every job's advice, by any author, against the labels, the bans and the operator's caps."""

from collections.abc import Sequence

from nodes.drafts import placed, prose
from state.records import Draft, Finding, Passage, Result
from state.statements import Statement
from tools.labels.audit import audit_doses, audit_officer, audit_prose, audit_statements, rates_for_quotes
from tools.spec import Request


def check_advice(draft: Draft, results: Sequence[Result], request: Request) -> list[Finding]:
    """`results` are those whose answers the draft gives, and the request's text is the user's question."""
    doses = [dose for result in results for dose in result.doses]
    return audit_statements(placed(draft), _passages(draft), request) + audit_doses(doses, request)


def check_prose(draft: Draft, request: Request) -> list[Finding]:
    return audit_prose(prose(draft), placed(draft), request)


def check_officer_advice(text: str, draft: Draft, request: Request) -> list[Finding]:
    return audit_officer(text, _questions(draft, request), [], request).findings


def labels_to_append(texts: Sequence[str], draft: Draft, held: Draft, request: Request) -> list[Statement]:
    """The rates and waiting periods that go with an officer's doses, and with the quotes that their edit keeps."""
    told = placed(draft)
    added = rates_for_quotes(told, _passages(held), request) if draft.author == "officer" else []
    for text in texts:
        added += audit_officer(text, _questions(held, request), [*told, *added], request).statements
    return list({one.model_dump_json(): one for one in added}.values())


def _passages(draft: Draft) -> list[Passage]:
    return [passage for result in draft.results for passage in result.passages]


def _questions(draft: Draft, request: Request) -> list[str]:
    """A follow-up may name its crop or product only in the steps that answered it."""
    arguments = (value for result in draft.results for value in result.call.arguments.values())
    asked = [
        request.text,
        *(one.found_for for one in _passages(draft)),
        *(one for one in arguments if isinstance(one, str)),
    ]
    return list(dict.fromkeys(filter(None, asked)))
