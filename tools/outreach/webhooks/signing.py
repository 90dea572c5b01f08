"""Nothing of a webhook is read before its sender is proven."""

import hmac


class NotSigned(Exception):
    """The request does not prove that it comes from the provider."""


def require_secret(secret: str | None, variable: str) -> str:
    if not secret:
        raise NotSigned(f"{variable} is not set, so no webhook can be verified.")
    return secret


def require_same(given: str | None, expected: str, what: str) -> None:
    """In constant time."""
    if not hmac.compare_digest((given or "").encode(errors="replace"), expected.encode()):
        raise NotSigned(f"The {what} is missing or wrong.")
