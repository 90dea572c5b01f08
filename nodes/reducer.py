"""Has each reader's message filled in and checked, and gathers the whole into one result for an officer."""

from nodes.batches import batch_of
from nodes.visit import Visit
from state.records import Call


def reducer(visit: Visit) -> None:
    tool, batch = batch_of(visit)
    result = tool.reduce(batch).as_result("r1", Call(tool=tool.name, arguments={"name": batch.id}))
    visit.keep_result(result)
    visit.turn.result_ids = [result.id]
    visit.note("tool_call", id=result.id, **result.call.model_dump(), outcome=result.outcome, findings=[])
