"""The stand-in's part in campaigns. It reads a few plain forms, and finds all else in the request."""

import re
from typing import Any

from evals.loopback.request import ModelRequest

_ABOUT = r"\b(?:campaign|roster|(?:all|every|our) (?:\w+ )?(?:farmers|growers|members))\b"
_ASKS_AFTER = r"\b(?:status|how far|how many|approve)\b"
_STARTS = r"\b(?:start|run|prepare|notify|advise)\b"
_CROP = r"\b(wheat|paddy|rice|cotton|mustard|maize|chickpea|potato|onion)\b"


def campaign_steps(request: ModelRequest, said: str) -> list[dict[str, str]]:
    if not re.search(_ABOUT, said):
        return []
    tool = "campaign_status" if re.search(_ASKS_AFTER, said) and not re.search(_STARTS, said) else "start_campaign"
    return [{"tool": tool, "goal": "Do what the message asks."}] if f"`{tool}`" in request.system else []


def campaign_arguments(request: ModelRequest, said: str) -> dict[str, Any] | None:
    """None for another job's tool."""
    if request.schema_name not in ("start_campaign", "campaign_status"):
        return None
    arguments: dict[str, Any] = {"name": name[1]} if (name := re.search(r"(?:named|call it) ([\w-]+)", said)) else {}
    if request.schema_name == "campaign_status":
        return arguments
    listed = "".join(re.findall(r"Rows by district: (.*)", "\n".join(request.framed("file"))))
    arguments["districts"] = [one for one in re.findall(r"(\w[^,\d]*) \d+", listed) if one.lower() in said]
    # A crop in the newest message corrects those before it.
    arguments["crops"] = re.findall(_CROP, request.framed("message")[0].lower()) or re.findall(_CROP, said)
    arguments["only_sensitive_stages"] = "sensitive" in said
    return arguments | ({"day": {"named": "tomorrow"}} if "tomorrow" in said else {})
