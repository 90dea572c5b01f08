"""The graph. docs/architecture.md draws it."""

import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from pydantic import TypeAdapter

from graph import edges
from nodes.decide import decide
from nodes.deliver import deliver
from nodes.escalate import escalate
from nodes.executor import executor
from nodes.intake import intake
from nodes.open_review import open_review
from nodes.planner import planner
from nodes.reducer import reducer
from nodes.research import research
from nodes.roles.consult import RoleUnavailable
from nodes.segment import segment
from nodes.services import Services
from nodes.validator import validator
from nodes.visit import Visit
from nodes.writer import writer
from state.graph_state import Context, GraphState, InputState, OutputState

Builder = StateGraph[GraphState, Context, InputState, OutputState]
_CONTEXT = TypeAdapter(Context)


def build_graph(services: Callable[[], Services]) -> Builder:
    """`services` is first called inside a node, so building the graph opens nothing."""
    graph: Builder = StateGraph(GraphState, Context, input_schema=InputState, output_schema=OutputState)
    working = (intake, planner, executor, research, segment, reducer)
    for node in (*working, writer, validator, open_review, escalate, decide, deliver):
        graph.add_node(node.__name__, _as_graph_node(node, services))

    graph.add_edge(START, "intake")
    graph.add_conditional_edges("intake", edges.after_intake)
    graph.add_conditional_edges("planner", edges.after_planner)
    graph.add_conditional_edges("executor", edges.after_executor)
    graph.add_conditional_edges("research", edges.after_research)
    graph.add_conditional_edges("segment", edges.after_segment)
    graph.add_edge("reducer", "writer")
    graph.add_edge("writer", "validator")
    graph.add_conditional_edges("validator", edges.after_validator)
    graph.add_conditional_edges("open_review", edges.after_open_review)
    graph.add_conditional_edges("deliver", edges.after_deliver)
    graph.add_conditional_edges("escalate", edges.after_escalate)
    graph.add_edge("decide", "validator")
    return graph


def _as_graph_node(node: Callable[[Visit], None], services: Callable[[], Services]) -> Any:
    def run(state: GraphState, runtime: Runtime[Context]) -> GraphState:
        about = runtime.execution_info
        assert about is not None
        visit = Visit(
            services=services(),
            # The server checks no context values, and in-process there may be no context at all.
            context=_CONTEXT.validate_python(vars(runtime.context or Context())),
            thread_id=str(about.thread_id or state.get("thread") or uuid.uuid4()),
            task_id=about.task_id,
            state=state,
            show_progress=lambda text, /, **counted: runtime.stream_writer(
                {"node": node.__name__, "progress": text, **counted}
            ),
        )
        # A run without a thread keeps the name that it was given at its first node.
        visit.update["thread"] = visit.thread_id
        # The turn is marked as stopped or partial by then, and the writer reports it.
        with suppress(RoleUnavailable):
            node(visit)
        return visit.finish(node.__name__)

    return run
