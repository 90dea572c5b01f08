"""The one way to a language model: budget, timeout, retries, stop reasons and token counts."""

import json
import random
import re
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from pydantic import BaseModel, ValidationError

from nodes.roles import providers
from nodes.roles.providers import Fault
from nodes.roles.schema import wire_schema
from prompts.render import Prompt
from state.records import Budget
from state.secrets import describe_error, redact
from state.settings import ModelName, Settings
from state.untrusted import frame

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Answer = TypeVar("Answer", bound=BaseModel)
_WORTH_WAITING_FOR = ("throttled", "timeout", "unavailable")
_WORTH_ASKING_AGAIN = ("malformed", "truncated")
# Generous for English, and about right for Devanagari.
_BYTES_PER_TOKEN = 3


class ModelFailure(Exception):
    def __init__(self, fault: Fault, detail: str) -> None:
        super().__init__(f"{fault} ({redact(detail)})")
        self.fault = fault


@dataclass(frozen=True)
class Consultation(Generic[Answer]):
    """`check` raises ValueError for an answer that fits the schema and still cannot be used."""

    prompt: Prompt
    answer: type[Answer]
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    check: Callable[[Answer], None] | None = None


class Gateway:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._clients: dict[ModelName, BaseChatModel] = {}
        self._connecting = threading.Lock()

    def ask(self, name: ModelName, asked: Consultation[Answer], budget: Budget, note: Callable[..., None]) -> Answer:
        """Retries live in this layer alone, so the budget and the trace see every call."""
        task, attempt = asked.prompt.task, 0
        while True:
            attempt += 1
            tokens_before = budget.tokens
            try:
                answer = self._attempt(name, asked, task, budget)
            except ModelFailure as failure:
                note("model_call", model=str(name), tokens=budget.tokens - tokens_before, failure=str(failure))
                hopeless = failure.fault not in (*_WORTH_WAITING_FOR, *_WORTH_ASKING_AGAIN)
                if hopeless or attempt == self._settings.model_attempts:
                    raise
                if failure.fault in _WORTH_WAITING_FOR:
                    time.sleep(self._settings.model_backoff_s * 2 ** (attempt - 1) * random.uniform(0.5, 1))
                else:
                    problem = frame("problem", str(failure))
                    task = f"{asked.prompt.task}\n\nYour last reply could not be used:\n{problem}\nKeep to the schema."
            else:
                note("model_call", model=str(name), tokens=budget.tokens - tokens_before)
                return answer

    def _client(self, name: ModelName) -> "BaseChatModel":
        """Threads can share a client, but not the making of one."""
        with self._connecting:
            if name not in self._clients:
                self._clients[name] = providers.connect(name, self._settings)
            return self._clients[name]

    def _attempt(self, name: ModelName, asked: Consultation[Answer], task: str, budget: Budget) -> Answer:
        schema = wire_schema(asked.answer, asked.choices)
        prompt_tokens = len(f"{asked.prompt.system}{task}{json.dumps(schema)}".encode()) // _BYTES_PER_TOKEN
        reply_tokens = self._settings.model_reply_tokens
        if not budget.has_room_for(prompt_tokens + reply_tokens):
            raise ModelFailure("budget", "too few tokens are left for this call")
        try:
            model = providers.structured(self._client(name), name.provider, schema)
        except Exception as error:
            raise ModelFailure("setup", describe_error(error)) from None
        try:
            message: AIMessage = model.invoke([SystemMessage(asked.prompt.system), HumanMessage(task)])["raw"]
        except Exception as error:
            fault = providers.error_fault(error)
            # The provider has probably billed these, though it reported nothing.
            budget.tokens += {"truncated": prompt_tokens + reply_tokens, "timeout": prompt_tokens}.get(fault, 0)
            raise ModelFailure(fault, describe_error(error)) from None
        budget.tokens += (message.usage_metadata and message.usage_metadata["total_tokens"]) or prompt_tokens
        if stopped := providers.stop_fault(message):
            raise ModelFailure(*stopped)
        return _parse(message, asked)


def _parse(message: AIMessage, asked: Consultation[Answer]) -> Answer:
    try:
        # A model that cannot be forced to call a tool may give the same JSON as text.
        text = re.sub(r"\A\s*```(?:json)?|```\s*\Z", "", message.text)
        given = message.tool_calls[0]["args"] if message.tool_calls else json.loads(text)
        answer = asked.answer.model_validate(_tidied(given))
        if asked.check:
            asked.check(answer)
    except ValidationError as error:
        raise ModelFailure("malformed", describe_invalid(error)) from None
    except (ValueError, RecursionError) as error:
        raise ModelFailure("malformed", str(error)[:300]) from None
    return answer


def _tidied(value: Any) -> Any:
    """Null means left out, and no key gets any further, wherever the model saw it."""
    if isinstance(value, dict):
        return {key: _tidied(inner) for key, inner in value.items() if inner is not None}
    if isinstance(value, list):
        return [_tidied(inner) for inner in value]
    return redact(value.encode(errors="replace").decode()) if isinstance(value, str) else value


def describe_invalid(error: ValidationError) -> str:
    """Where and why, without the offending values."""
    return "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:5])[:400]
