"""Runs a turn or an officer's decision, under a lease on the conversation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.types import Command

from graph.analytics.usage import Usage
from graph.checkpoints import open_checkpoints
from graph.wiring import build_graph
from nodes.intake import batch_request, require_length
from nodes.review_form import chat_reply
from nodes.services import Services
from nodes.visit import Progress
from state.errors import AlreadyDecided, InputRefused
from state.graph_state import BatchRun, Context, Turn
from state.records import Budget, Call, Decision, Finding, Memory, Reply
from state.untrusted import clean, clean_name

# Every loop has its own bound; this only stops a fault in one of them.
_MOST_NODE_VISITS = 300

# Takes the graph's own events: `node`, `progress`, and for work that can be counted `done` and `total`.
Watch = Callable[[dict[str, Any]], None]


@dataclass(frozen=True)
class Decided:
    """With findings there is no reply: the decision was refused, and the approval still waits."""

    reply: Reply | None
    findings: list[Finding]
    remark: str | None


class Runner:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.usage = Usage(services)
        self.checkpoints = open_checkpoints(services.store.database)
        self.graph = build_graph(lambda: services).compile(checkpointer=self.checkpoints)

    def close(self) -> None:
        self.usage.close()
        self.checkpoints.close()
        self.services.store.database.close()

    def attach(self, thread_id: str, user: str, files: Sequence[tuple[str, bytes]]) -> None:
        self.services.store.threads.open(thread_id, user)
        self.services.registry.attach(self.services.store.files, thread_id, list(files))

    def ask(
        self, thread_id: str, text: str, context: Context, progress: Progress | None = None, calls: Sequence[Call] = ()
    ) -> Reply:
        """With `calls`, those are made as they stand, and the text says in the user's language what they ask."""
        return self.take_turn(thread_id, text, context, _watching(progress), calls)[1]

    def take_turn(
        self, thread_id: str, text: str, context: Context, watch: Watch | None, calls: Sequence[Call] = ()
    ) -> tuple[str, Reply]:
        """As `ask`, for a caller that needs the turn's id, and the node behind each line of progress."""
        text, threads = accepted_message(text), self.services.store.threads
        threads.open(thread_id, context.user)
        with threads.lease(thread_id, self.services.settings.busy_wait_s):
            said = {"messages": [HumanMessage(text)], "calls": [call.model_dump(mode="json") for call in calls]}
            given = None if self._was_cut_off(thread_id, text) else said
            values = self._run(thread_id, given, context, watch)
        return values["turn"]["id"], Reply.model_validate(values["reply"])

    def run_batch(self, thread_id: str, user: str, batch: BatchRun, progress: Progress | None = None) -> Reply:
        """The caller holds the lease. A run that was killed goes on from its last finished step."""
        given = None if self._was_cut_off(thread_id, batch_request(batch)) else {"batch": batch.model_dump()}
        return Reply.model_validate(self._run(thread_id, given, Context(user=user), _watching(progress))["reply"])

    def remember_sent(self, thread_id: str, user: str, message_id: str, text: str, *, job: str, language: str) -> None:
        """Adds a checked message that reached the user another way, so that their answer to it makes sense."""
        store, turn_id, config = self.services.store, f"sent-{message_id}", _config(thread_id)
        store.threads.open(thread_id, user)
        with store.threads.lease(thread_id, self.services.settings.busy_wait_s):
            if any(turn.id == turn_id and turn.reply for turn in store.history.turns(thread_id)):
                return
            kept = self.graph.get_state(config).values.get("memory", {})
            memory = {name: one | {"latest": False} for name, one in kept.items()}
            memory[job] = Memory(latest=True).model_dump(exclude_defaults=True)
            said = {"messages": [AIMessage(text, id=turn_id)], "memory": memory, "language": language}
            self.graph.update_state(config, said | {"thread": thread_id}, as_node="escalate")
            unspent = Budget(max_tool_calls=0, max_tokens=0)
            spoken = language.partition("-")[0]
            reply = Reply(thread=thread_id, language=spoken, job=job, status="answered", answer=text, budget=unspent)
            store.history.start_turn(turn_id, thread_id, "sent", "headland", "")
            store.history.finish_turn(turn_id, reply)

    def decide(self, decision: Decision, officer: str) -> Decided:
        if not clean_name(officer):
            raise InputRefused("A decision needs the officer's name.")
        require_length(decision.text + decision.note)
        decision = decision.model_copy(update={"text": clean(decision.text), "note": clean(decision.note)})
        store = self.services.store
        thread_id = store.approvals.get(decision.approval_id).thread_id
        with store.threads.lease(thread_id, self.services.settings.busy_wait_s):
            store.approvals.get(decision.approval_id).require_pending()
            paused = self.graph.get_state(_config(thread_id))
            given: Any = {"decision": decision.model_dump()}
            if paused.interrupts and paused.values["turn"].get("pause_for") == decision.approval_id:
                given = Command(resume={paused.interrupts[0].id: chat_reply(decision)})
            values = self._run(thread_id, given, Context(user=store.threads.owner(thread_id), officer=officer), None)
        turn = Turn.model_validate(values["turn"])
        if turn.stopped:
            raise AlreadyDecided(turn.error)
        return Decided(values["reply"] and Reply.model_validate(values["reply"]), turn.findings, turn.error)

    def prune(self, thread_id: str, first_checkpoint_id: str, turn_id: str) -> None:
        """Only the last turn can be resumed, so only its steps are kept."""
        self.checkpoints.forget_before(thread_id, first_checkpoint_id)
        self.services.store.history.forget_workings(thread_id, but_turn_id=turn_id)

    def _was_cut_off(self, thread_id: str, text: str) -> bool:
        """Sending the same message again continues a killed turn from its last finished step."""
        state = self.graph.get_state(_config(thread_id))
        midway = bool(state.next) and state.next[0] not in ("__start__", "intake", "escalate", "decide")
        return midway and state.values["turn"].get("text") == text and not any(task.error for task in state.tasks)

    def _run(self, thread_id: str, given: Any, context: Context, watch: Watch | None) -> dict[str, Any]:
        before, config = self.checkpoints.latest_id(thread_id), _config(thread_id)
        for event in self.graph.stream(given, config, context=context, stream_mode="custom", durability="sync"):
            if watch:
                watch(event)
        values = self.graph.get_state(config).values
        self.prune(thread_id, before, values["turn"]["id"])
        self.usage.turn(thread_id, values["turn"], values.get("reply"))
        return values


def accepted_message(text: str) -> str:
    """Cleaned before the first checkpoint, so a pasted key is never stored."""
    require_length(text)
    if not (text := clean(text)):
        raise InputRefused("The message is empty.")
    return text


def _watching(progress: Progress | None) -> Watch | None:
    if not progress:
        return None
    return lambda event: progress(event["progress"], **{key: event[key] for key in ("done", "total") if key in event})


def _config(thread_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread_id}, "recursion_limit": _MOST_NODE_VISITS}
