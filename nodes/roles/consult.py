"""Gives a role's work to its language model, or to its built-in stand-in."""

import threading
from collections.abc import Callable

from nodes.roles.gateway import Answer, Consultation, ModelFailure
from nodes.visit import Visit
from state.settings import BUILTIN, Role

_BUILT_IN_AT_WORK = threading.Lock()
# Behind one that reads a huge file, the others go ahead after all.
_LONGEST_WAIT_S = 5


class RoleUnavailable(Exception):
    """The role's model failed or could not be paid for, and the operator has turned the fallback off."""


def consult(
    visit: Visit, role: Role, by_model: Callable[[], Consultation[Answer]], built_in: Callable[[], Answer]
) -> Answer:
    turn, settings = visit.turn, visit.services.settings
    name = settings.model_for(role)
    # A model that has failed once in this turn is not waited for again.
    if name and str(name) not in turn.failed_models:
        try:
            answer = visit.services.gateway.ask(name, by_model(), turn.budget, visit.note)
        except ModelFailure as failure:
            _record_failure(visit, f"{role}, {name}: {failure}")
            if failure.fault not in ("malformed", "truncated", "blocked", "budget"):
                turn.failed_models.append(str(name))
            if not settings.fallback:
                # What was found before the budget ran out can still be reported.
                turn.stopped, turn.partial = None if failure.fault == "budget" else "model_failed", True
                raise RoleUnavailable from None
        else:
            return _served(visit, role, str(name), answer)
    return _served(visit, role, BUILTIN, _one_at_a_time(built_in))


def _one_at_a_time(built_in: Callable[[], Answer]) -> Answer:
    """They only compute. Side by side they fight for the interpreter, and each builds the same word lists."""
    alone = _BUILT_IN_AT_WORK.acquire(timeout=_LONGEST_WAIT_S)
    try:
        return built_in()
    finally:
        if alone:
            _BUILT_IN_AT_WORK.release()


def _record_failure(visit: Visit, reason: str) -> None:
    visit.note("model_failed", reason=reason)
    if visit.services.settings.fallback:
        visit.turn.fallback_reason = visit.turn.fallback_reason or reason
    else:
        visit.turn.error = reason


def _served(visit: Visit, role: Role, model: str, answer: Answer) -> Answer:
    visit.turn.served_by[role] = model
    visit.note("reasoning", role=role, model=model, text=getattr(answer, "reasoning", ""))
    return answer
