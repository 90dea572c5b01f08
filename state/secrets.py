"""Keeps credentials out of prompts, state, logs and errors."""

import os
import re
from functools import lru_cache

REDACTED = "[redacted]"

_SECRET_VARIABLE = re.compile(r"(?:^|_)(?:KEY|KEY_ID|TOKEN|SECRET|PASSWORD)(?:$|_BEDROCK$)")
# Shorter values, such as "true", would blank out ordinary words.
_SHORTEST_SECRET = 8
_KEY_SHAPES = re.compile(
    r"\b(?:AKIA|ASIA)[0-9A-Z]{16}\b"
    r"|\bAIza[\w-]{30,}"
    r"|\bsk-[\w-]{20,}"
    r"|\bhl_[A-Za-z0-9_-]{43}"
    r"|\b(?:ABSK|EAA|bedrock-api-key-)[\w+/=]{30,}"
    r"|(?<=[Bb]earer )[\w.~+/=-]{16,}"
    r"|(?<=://)[^/\s:@]+:[^/\s@]+(?=@)"
    r"|(?<=[?&]key=)[^&\s]+"
)


def redact(text: str) -> str:
    """Blank out this process's own secrets, and anything shaped like a provider's key."""
    secrets = [os.environ[name] for name in os.environ if _names_a_secret(name)]
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, REDACTED)
    return _KEY_SHAPES.sub(REDACTED, text)


@lru_cache(maxsize=2000)
def _names_a_secret(variable: str) -> bool:
    return bool(_SECRET_VARIABLE.search(variable))


def describe_error(error: BaseException) -> str:
    """One safe line about an exception."""
    return " ".join(redact(f"{type(error).__name__}: {error}").split())[:300]
