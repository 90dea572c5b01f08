"""A model request as any provider received it. A stand-in may know nothing else."""

import json
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

_ALLOWED_KEYS = {"type", "properties", "required", "items", "enum", "description", "title"}


@dataclass(frozen=True)
class ModelRequest:
    provider: str
    model: str
    system: str
    task: str
    schema_name: str
    schema: dict[str, Any]

    @property
    def role(self) -> str:
        return str(re.findall(r"You are the (\w+)", self.system)[0])

    def framed(self, label: str) -> list[str]:
        return [body for _, body in re.findall(rf"<<<{label} (\w+)>>>\n(.*?)\n<<<end \1>>>", self.task, re.DOTALL)]


def read_request(path: str, body: dict[str, Any]) -> ModelRequest:
    if match := re.fullmatch(r"/model/(.+)/converse", path):
        tool = body["toolConfig"]["tools"][0]["toolSpec"]
        task = body["messages"][-1]["content"][0]["text"]
        return ModelRequest(
            "bedrock", unquote(match[1]), body["system"][0]["text"], task, tool["name"], tool["inputSchema"]["json"]
        )
    if match := re.fullmatch(r"/v1beta/models/(.+):generateContent", path):
        schema = body["generationConfig"]["responseJsonSchema"]
        system, task = body["systemInstruction"]["parts"][0]["text"], body["contents"][-1]["parts"][0]["text"]
        return ModelRequest("gemini", match[1], system, task, schema["title"], schema)
    if path.endswith("/chat/completions") and not body.get("stream"):
        wanted, (system, task) = body["response_format"]["json_schema"], (one["content"] for one in body["messages"])
        return ModelRequest("openai", body["model"], system, task, wanted["name"], wanted["schema"])
    raise LookupError(f"no such endpoint: {path} {json.dumps(body)[:80]}")


def schema_complaint(request: ModelRequest) -> str:
    """What the strictest provider would refuse, or nothing."""
    if request.provider == "bedrock" and (extra := set(request.schema) - {"type", "properties", "required"}):
        return f"unsupported at the top level: {sorted(extra)}"
    pending = [request.schema]
    while pending:
        schema = pending.pop()
        if (extra := set(schema) - _ALLOWED_KEYS) or (schema["type"] == "object" and not schema.get("properties")):
            return f"unsupported schema: {sorted(extra) or 'a free object'}"
        pending += [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]
    return ""
