"""One visit to a node: the turn that it may change, and what it may read."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from langchain_core.messages import AIMessage

from nodes.services import Services
from state.field_memory import FieldMemory
from state.graph_state import Context, GraphState, Turn
from state.memory_changes import SetLanguage, changed
from state.records import Budget, Draft, Memory, Result
from state.store.history import TraceStep, TurnKind
from state.store.records import StoredRecord
from tools.spec import Request

_HISTORY_MESSAGES = 6
_HISTORY_CHARACTERS = 1500


class Progress(Protocol):
    """Work that can be counted also gives `done` and `total`."""

    def __call__(self, text: str, /, **counted: int) -> None: ...


@dataclass
class Visit:
    services: Services
    context: Context
    thread_id: str
    # The same when a node that was cut off runs again, which makes its writes repeatable.
    task_id: str
    state: GraphState
    show_progress: Progress
    update: GraphState = field(default_factory=lambda: GraphState())
    _events: list[dict[str, Any]] = field(default_factory=list)
    _started_s: float = field(default_factory=time.perf_counter)
    _turn: Turn | None = None

    @property
    def turn(self) -> Turn:
        if self._turn is None:
            self._turn = Turn.model_validate(self.state["turn"])
        return self._turn

    def start_turn(self, kind: TurnKind, speaker: str, text: str, language: str) -> Turn:
        settings, context = self.services.settings, self.context
        budget = Budget(
            max_tool_calls=settings.max_tool_calls if context.max_tool_calls is None else context.max_tool_calls,
            max_tokens=settings.max_tokens if context.max_tokens is None else context.max_tokens,
        )
        self.services.store.history.start_turn(self.task_id, self.thread_id, kind, speaker, text)
        self.update["reply"] = None
        self._turn = Turn(id=self.task_id, text=text, language=language, budget=budget)
        return self._turn

    def note(self, kind: str, /, **details: object) -> None:
        """For the operator's trace. The conversation's owner sees only what headland/web/turns/trace.py lets by."""
        self._events.append({"kind": kind, **details})

    def finish(self, node: str) -> GraphState:
        if self._turn:
            tokens = sum(event.get("tokens", 0) for event in self._events)
            duration_ms = round(1000 * (time.perf_counter() - self._started_s), 1)
            step = TraceStep(node=node, duration_ms=duration_ms, tokens=tokens, events=self._events)
            self.services.store.history.add_step(self.task_id, self._turn.id, step)
            self.update["turn"] = self._turn.model_dump(mode="json", exclude_defaults=True)
        return self.update

    @property
    def memory(self) -> dict[str, Memory]:
        return {job: Memory.model_validate(kept) for job, kept in self.state.get("memory", {}).items()}

    def conversation(self) -> dict[str, object]:
        """What every role's prompt shows of the conversation."""
        earlier = self.state.get("messages", [])[:-1][-_HISTORY_MESSAGES:]
        history = [
            ("headland" if isinstance(one, AIMessage) else "user", one.text[:_HISTORY_CHARACTERS]) for one in earlier
        ]
        return {"message": self.turn.text, "history": history}

    def workspace(self) -> dict[str, object]:
        files = self.services.store.files.attached(self.thread_id)
        farm = self.field_memory().outline()
        return {"files": files, "records": self.latest_records(), "memory": self.memory, "field_memory": farm}

    def field_memory(self, results: Sequence[Result] = ()) -> FieldMemory:
        """The owner's, as these results will leave it. Those under an officer's review have changed it already."""
        store = self.services.store
        stored = store.field_memory.get(store.threads.owner(self.thread_id))
        pending = [change for result in results for change in result.memory_changes]
        return changed(stored, pending) if pending and not self.turn.decision else stored

    @property
    def written_language(self) -> str:
        """The message's own. The turn's language is the reply's, which a standing wish can make another."""
        return self.turn.language if self.turn.decision else self.state.get("language", self.turn.language)

    def latest_records(self) -> list[StoredRecord]:
        """The conversation's last of each kind that has an outline."""
        in_view = self.services.store.records.in_view(self.thread_id)
        return list({one.kind: one for one in in_view if one.thread_id == self.thread_id and one.outline}.values())

    def request(self, job: str, results: list[Result] | None = None, text: str | None = None) -> Request:
        return replace(
            self.services.request(self.thread_id, self.context.role),
            text=self.turn.text if text is None else text,
            language=self.written_language,
            memory=self.memory.get(job, Memory()),
            results=results or [],
            field_memory=self.field_memory(results or ()),
        )

    def part_for(self, job: str) -> str:
        """The message, or the job's own part of one that was divided. An aside belongs to no job."""
        registry, steps = self.services.registry, self.turn.plan.steps if self.turn.plan else []
        tools = ((registry.tools[one.tool], text) for one, text in zip(steps, self.turn.step_texts, strict=False))
        return next(
            (text for tool, text in tools if tool.remembered and registry.job_of(tool.name).name == job), self.turn.text
        )

    def results(self) -> list[Result]:
        return [self.result(result_id) for result_id in self.turn.result_ids]

    def result(self, result_id: str) -> Result:
        return self.services.store.history.fetch(self.turn.id, result_id, Result)

    def keep_result(self, result: Result) -> None:
        self.services.store.history.keep(self.turn.id, result.id, result)
        for change in result.memory_changes:
            if isinstance(change, SetLanguage):
                self.turn.language = change.language

    def draft(self) -> Draft:
        return self.services.store.history.fetch(self.turn.id, self.turn.draft_id, Draft)

    def keep_draft(self, draft: Draft) -> None:
        """A draft lives in the store, so no stream of the state can show it to a reader."""
        self.turn.drafts_made += 1
        self.turn.draft_id = f"d{self.turn.drafts_made}"
        self.services.store.history.keep(self.turn.id, self.turn.draft_id, draft)
