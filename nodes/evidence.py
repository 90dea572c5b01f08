"""Gathers what stands behind each statement and citation of a draft that goes out."""

from collections.abc import Iterator, Sequence

from pydantic import JsonValue

from nodes.checks.wording import holds_quote
from nodes.drafts import placed
from nodes.visit import Visit
from state.evidence import Evidence, FileRead, Ground
from state.records import Draft, Passage, Result
from state.statements import Citation, Statement


def evidence_of(visit: Visit, draft: Draft) -> Evidence:
    evidence, made = Evidence(), _by_statement(draft.results)
    for statement in placed(draft):
        citation = len(evidence.passages) if statement.citation else None
        if statement.citation:
            evidence.passages.append(_passage_of(statement.citation, draft.results))
        if facts := statement.all_facts():
            results = _leading_to(made.get(_content(statement)), draft.results)
            ground = Ground(
                statement=visit.services.catalogue.render(statement, visit.turn.language),
                fact_ids=[fact.id for fact in facts],
                calls=[result.call for result in results],
                files=[FileRead(name=statement.citation.file)] if statement.citation else _files(visit, results),
                citation=citation,
            )
            evidence.grounds.append(ground)
    return evidence


def _content(statement: Statement) -> str:
    """What stays the same when the writer numbers a result's statement."""
    return statement.numbered("").model_dump_json(exclude={"citation", "kind"})


def _by_statement(results: Sequence[Result]) -> dict[str, Result]:
    return {_content(statement): result for result in reversed(results) for statement in result.statements}


def _passage_of(citation: Citation, results: Sequence[Result]) -> Passage:
    """The validator has seen to it that there is one."""
    passages = (one for result in results for one in result.passages)
    same_page = (one for one in passages if (one.file, one.page) == (citation.file, citation.page))
    return next(one for one in same_page if holds_quote(one.text, citation.quote))


def _leading_to(result: Result | None, results: Sequence[Result]) -> list[Result]:
    """The result, after the earlier ones that its arguments name."""
    if not result:
        return []
    named, earlier = set(_texts(result.call.arguments)), results[: [one.id for one in results].index(result.id)]
    chain = {one.id: one for used in earlier if used.id in named for one in _leading_to(used, earlier)}
    return [*chain.values(), result]


def _files(visit: Visit, results: Sequence[Result]) -> list[FileRead]:
    """Those that the calls name, or else all of the kinds that their job reads."""
    attached, registry = visit.services.store.files.attached(visit.thread_id), visit.services.registry
    named = {text for one in results for text in _texts([one.call.arguments, one.data])}
    kinds = {kind.name for one in results for kind in registry.job_of(one.call.tool).file_kinds}
    files = [one for one in attached if one.name in named] or [one for one in attached if one.kind in kinds]
    return [FileRead(name=one.name, sample=one.sample) for one in files]


def _texts(value: JsonValue) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)
