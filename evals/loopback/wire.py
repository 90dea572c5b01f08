"""Replies and errors in the wire formats of Bedrock Converse, Gemini and OpenAI."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from evals.loopback.request import ModelRequest

Ending = Literal["finished", "truncated", "blocked"]
_STOP_REASONS = {
    "bedrock": {"finished": "tool_use", "truncated": "max_tokens", "blocked": "guardrail_intervened"},
    "gemini": {"finished": "STOP", "truncated": "MAX_TOKENS", "blocked": "SAFETY"},
    "openai": {"finished": "stop", "truncated": "length", "blocked": "content_filter"},
}
_ERROR_NAMES = {
    400: ("ValidationException", "INVALID_ARGUMENT"),
    403: ("AccessDeniedException", "PERMISSION_DENIED"),
    429: ("ThrottlingException", "RESOURCE_EXHAUSTED"),
    503: ("ServiceUnavailableException", "UNAVAILABLE"),
}


@dataclass(frozen=True)
class Completion:
    """An object goes out as structured output, and a string as plain text."""

    content: dict[str, Any] | str
    ending: Ending = "finished"


@dataclass(frozen=True)
class HttpReply:
    status: int
    body: str
    headers: dict[str, str] = field(default_factory=dict)


def error(request: ModelRequest, status: int, message: str) -> HttpReply:
    amazon, google = _ERROR_NAMES[status]
    if request.provider == "bedrock":
        return HttpReply(status, json.dumps({"message": message}), {"x-amzn-ErrorType": amazon})
    return HttpReply(status, json.dumps({"error": {"code": status, "message": message, "status": google}}))


def encode(request: ModelRequest, completion: Completion) -> HttpReply:
    content, reason = completion.content, _STOP_REASONS[request.provider][completion.ending]
    text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    read, written = len(request.system + request.task) // 4, len(text) // 4
    body: dict[str, Any]
    if request.provider == "bedrock":
        call = {"toolUse": {"toolUseId": "call", "name": request.schema_name, "input": content}}
        body = {
            "output": {
                "message": {"role": "assistant", "content": [{"text": text} if isinstance(content, str) else call]}
            },
            "stopReason": "end_turn" if isinstance(content, str) and reason == "tool_use" else reason,
            "usage": {"inputTokens": read, "outputTokens": written, "totalTokens": read + written},
            "metrics": {"latencyMs": 1},
        }
    elif request.provider == "gemini":
        body = {
            "candidates": [{"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": reason}],
            "usageMetadata": {
                "promptTokenCount": read,
                "candidatesTokenCount": written,
                "totalTokenCount": read + written,
            },
        }
        if completion.ending == "blocked":
            # A blocked prompt has no candidate, no finish reason and no usage.
            body = {"promptFeedback": {"blockReason": reason}}
    else:
        body = {
            "id": "completion",
            "object": "chat.completion",
            "created": 0,
            "model": request.model,
            "choices": [{"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": reason}],
            "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
        }
    return HttpReply(200, json.dumps(body))
