"""An executor may copy numbers. It may not bring its own."""

from collections.abc import Iterator

from langchain_core.messages import HumanMessage

from nodes.checks.copying import check_copying
from nodes.visit import Visit
from state.records import Call, Finding
from state.settings import BUILTIN
from tools.language.numbers import is_among, values_in
from tools.language.words import has_phrase
from tools.spec import Request


def leaves(value: object) -> Iterator[float | str]:
    """The numbers and strings inside some JSON."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from leaves(inner)
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        yield value


def numbers_in(value: object, language: str) -> set[float]:
    found = (values_in(leaf, language) if isinstance(leaf, str) else {leaf} for leaf in leaves(value))
    return set().union(*found)


def check_arguments(visit: Visit, call: Call, request: Request) -> list[Finding]:
    language, memory = request.language, request.memory
    said = users_words(visit, request) + [record.outline for record in visit.latest_records()]
    known = {0.0} | numbers_in([said, [earlier.arguments for earlier in memory.calls]], language)
    known |= {fact.value for result in request.results for one in result.statements for fact in one.all_facts()}
    # A name or an id may hold digits of its own, and so may a unit.
    names = [[file.name, file.outline] for file in request.files] + [[result.id for result in request.results], "m2 m3"]
    in_names = known | numbers_in(list(names), "en")
    invented = [
        value
        for leaf in leaves(call.arguments)
        for value in ([] if _is_name(leaf, in_names) or _is_quote(leaf, said) else numbers_in(leaf, "en"))
        if not is_among(value, known)
    ]
    limit = "only numbers that the user gave, uncalculated and unconverted"
    findings = [
        Finding(code="invented_number", subject=call.tool, limit=limit, actual=f"{value:g}", about="result")
        for value in dict.fromkeys(invented)
    ]
    if findings or not filled_by_model(visit):
        return findings
    return check_copying(call, [*(earlier.text for earlier in memory.open_messages), request.text], said, language)


def users_words(visit: Visit, request: Request) -> list[str]:
    said = [str(message.text) for message in visit.state.get("messages", []) if isinstance(message, HumanMessage)]
    return said + [earlier.text for earlier in request.memory.open_messages]


def filled_by_model(visit: Visit) -> bool:
    return visit.turn.served_by.get("executor", BUILTIN) != BUILTIN


def _is_name(leaf: float | str, known: set[float]) -> bool:
    if not isinstance(leaf, str):
        return False
    return " " not in leaf or all(is_among(value, known) for value in values_in(leaf, "en"))


def _is_quote(leaf: float | str, said: list[str]) -> bool:
    return isinstance(leaf, str) and any(has_phrase(text, leaf) for text in said)
