"""Where the graph goes next. Each edge only reads what a node has decided."""

from typing import Literal

from state.graph_state import GraphState, Turn


def _turn(state: GraphState) -> Turn:
    return Turn.model_validate(state["turn"])


def after_intake(state: GraphState) -> Literal["decide", "writer", "executor", "planner"]:
    if state.get("decision"):
        return "decide"
    turn = _turn(state)
    return "writer" if turn.stopped else "executor" if turn.plan else "planner"


def after_planner(state: GraphState) -> Literal["executor", "writer"]:
    return "executor" if _turn(state).steps_left else "writer"


def after_executor(state: GraphState) -> Literal["research", "segment", "executor", "writer"]:
    turn = _turn(state)
    if turn.batch:
        return "writer" if turn.stopped else "segment"
    return "research" if turn.research and not turn.stopped else "executor" if turn.steps_left else "writer"


def after_research(state: GraphState) -> Literal["research", "executor"]:
    turn = _turn(state)
    return "research" if turn.research and not turn.stopped else "executor"


def after_segment(state: GraphState) -> Literal["segment", "reducer", "writer"]:
    turn = _turn(state)
    return "writer" if turn.stopped else "segment" if turn.batch and turn.batch.stage == "word" else "reducer"


def after_validator(state: GraphState) -> Literal["deliver", "writer", "planner", "open_review"]:
    match _turn(state).verdict:
        case "passed":
            return "deliver"
        case "rewrite":
            return "writer"
        case "replan":
            return "planner"
    return "open_review"


def after_open_review(state: GraphState) -> Literal["escalate", "validator"]:
    return "escalate" if _turn(state).decision else "validator"


def after_deliver(state: GraphState) -> Literal["escalate", "__end__"]:
    return "escalate" if _turn(state).pause_for else "__end__"


def after_escalate(state: GraphState) -> Literal["decide", "__end__"]:
    return "decide" if state.get("decision") else "__end__"
