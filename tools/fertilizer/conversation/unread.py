"""Tells the user what was not understood."""

from collections.abc import Sequence

from state.statements import Statement, say
from state.untrusted import clean_name
from tools.language.words import has_phrase
from tools.spec import Request

_QUOTED, _UNQUOTED = "fertilizer.talk.not_understood", "fertilizer.talk.partly_understood"


def said_so_far(request: Request) -> str:
    return "\n".join([*(one.text for one in request.memory.open_messages), request.text])


def not_understood(parts: Sequence[str], request: Request) -> list[Statement]:
    """Only the user's own words are quoted back, so a model cannot put words of its own before the reader here."""
    return [
        say(_QUOTED, "warning", words=clean_name(part))
        if has_phrase(said_so_far(request), part)
        else say(_UNQUOTED, "warning")
        for part in parts
    ]


def unread_so_far(request: Request, notes: Sequence[Statement]) -> list[Statement]:
    """What this turn hands back: in its earlier steps, and among this step's notes."""
    earlier = [one for result in request.results for one in result.statements]
    return [one for one in (*earlier, *notes) if one.key in (_QUOTED, _UNQUOTED)]
