"""A fertilizer plan of the caller's own, and the language that it is told in."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import Depends, Path, Query

from headland.stored_plans import StoredPlan, open_plan
from headland.web.access import SignedIn, TheRunner, TheStore
from tools.fertilizer.verifier.verdict import Wording

PlanLanguage = Literal["nl", "en"]
DraftNumber = Annotated[int | None, Query(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class Reader:
    language: PlanLanguage
    word: Wording


def _reader(
    account: SignedIn,
    runner: TheRunner,
    language: Annotated[PlanLanguage | None, Query(description="By default the account's, or else English.")] = None,
) -> Reader:
    language = language or ("nl" if account.language == "nl" else "en")
    return Reader(language, partial(runner.services.catalogue.render, language=language))


def _own_plan(
    plan_id: Annotated[str, Path(max_length=64)], account: SignedIn, store: TheStore, draft: DraftNumber = None
) -> StoredPlan:
    """Another's plan looks like none at all, whatever the caller's role."""
    return open_plan(store, account.id, plan_id, draft)


TheReader = Annotated[Reader, Depends(_reader)]
# For a path with {plan_id}.
OwnPlan = Annotated[StoredPlan, Depends(_own_plan)]
