"""The providers' client libraries, each set to one attempt, a timeout, and no streaming."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable

from nodes.roles.schema import Schema
from state.settings import ModelName, Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Fault = Literal[
    "setup", "refused", "throttled", "timeout", "unavailable", "blocked", "truncated", "malformed", "budget"
]

_FINISHED = {"end_turn", "tool_use", "stop", "tool_calls"}
_CUT_OFF = {"max_tokens", "length", "model_context_window_exceeded"}
_GARBLED = {"malformed_function_call", "malformed_tool_use", "malformed_model_output", "malformed_response"}
_STRUCTURED_OUTPUT: dict[str, dict[str, Any]] = {
    "bedrock": {},
    "gemini": {"method": "json_schema"},
    "openai": {"method": "json_schema", "strict": False},
}


def connect(name: ModelName, settings: Settings) -> "BaseChatModel":
    """Each library is imported only when used: together they take seconds."""
    common: dict[str, Any] = {
        "model": name.model_id,
        "max_tokens": settings.model_reply_tokens,
        "disable_streaming": True,
    } | ({"base_url": settings.model_url} if settings.model_url else {})
    timeout_s = settings.model_timeout_s
    if name.provider == "bedrock":
        from botocore.config import Config
        from langchain_aws import ChatBedrockConverse

        config = Config(connect_timeout=timeout_s, read_timeout=timeout_s, retries={"total_max_attempts": 1})
        # Nova garbles tool calls unless it decodes greedily; newer models of other makers drop the setting.
        return ChatBedrockConverse(**common, config=config, temperature=0 if "nova" in name.model_id else None)
    if name.provider == "gemini":
        from langchain_google_genai import ChatGoogleGenerativeAI

        # This library counts attempts, not retries.
        return ChatGoogleGenerativeAI(**common, timeout=timeout_s, max_retries=1)
    try:
        from langchain_openai import ChatOpenAI
    except ImportError:
        raise ImportError('openai models need the "local" extra: pip install ".[local]"') from None
    # A local server needs no key, but the library insists on one.
    if settings.model_url and not os.environ.get("OPENAI_API_KEY"):
        common["api_key"] = "none"
    return ChatOpenAI(**common, timeout=timeout_s, max_retries=0, use_responses_api=False)


def structured(client: "BaseChatModel", provider: str, schema: Schema) -> Runnable[Any, Any]:
    """The caller reads the raw message: the libraries' own parsers accept a reply that was cut off."""
    runnable = client.with_structured_output(schema, include_raw=True, **_STRUCTURED_OUTPUT[provider])
    # These tags keep an unvalidated draft out of the graph's message stream.
    return runnable.with_config(tags=["nostream", "langsmith:nostream"])


def stop_fault(message: AIMessage) -> tuple[Fault, str] | None:
    metadata = message.response_metadata
    reason = str(metadata.get("stopReason") or metadata.get("finish_reason") or "no stop reason").lower()
    if reason in _FINISHED:
        return None
    return "truncated" if reason in _CUT_OFF else "malformed" if reason in _GARBLED else "blocked", reason


def error_fault(error: BaseException) -> Fault:
    """The libraries wrap errors in their own ways, so look along the whole chain of causes."""
    names = " ".join(type(cause).__name__ for cause in _causes(error))
    status = next(filter(None, map(_http_status, _causes(error))), None)
    by_name: dict[str, Fault] = {"LengthFinish": "truncated", "ContentFilter": "blocked", "Timeout": "timeout"}
    for part, fault in by_name.items():
        if part in names:
            return fault
    if status is None:
        if "Credentials" in names or "NoRegion" in names:
            return "setup"
        return "unavailable" if "Connect" in names or "Protocol" in names or "ReadError" in names else "malformed"
    by_status: dict[int, Fault] = {408: "timeout", 424: "malformed", 429: "throttled", 504: "timeout"}
    return by_status.get(status, "unavailable" if status >= 500 else "refused")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _http_status(error: BaseException) -> int | None:
    response = getattr(error, "response", None)
    from_botocore = response.get("ResponseMetadata", {}).get("HTTPStatusCode") if isinstance(response, dict) else None
    found = (from_botocore, getattr(error, "status_code", None), getattr(error, "code", None))
    return next((status for status in found if isinstance(status, int) and status >= 400), None)
