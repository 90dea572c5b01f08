"""Making, revising, editing and accepting a fertilizer plan. Each is a turn of its conversation; a check is none."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from graph.runner import Runner
from headland.stored_plans import StoredPlan
from headland.web.access import OwnThread, SignedIn, TheRunner, context_of
from headland.web.own_plan import OwnPlan, Reader, TheReader
from headland.web.turns.streaming import JSON_LINES, streamed_turn
from state.errors import InputRefused
from state.statements import phrase
from state.store.accounts import Account
from tools.fertilizer.conversation import forms
from tools.fertilizer.conversation.arguments import PlanArguments
from tools.fertilizer.conversation.desk import current_farm
from tools.fertilizer.conversation.rate_edits import EditedPlan, edit_rates
from tools.fertilizer.notices import with_source
from tools.fertilizer.view.trial import Trial, trial
from tools.fertilizer.wishes import STRATEGIES, Strategy

MOST_EDITS = 200
_VIOLATIONS_NAMED = 5
_STREAMED: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {
        200: {
            "description": "JSON lines, as for any streamed turn. The reply's `records` name the plan that was stored.",
            "content": {JSON_LINES: {"schema": {"type": "string"}}},
        }
    },
}

router = APIRouter(tags=["plans"])


class Revision(BaseModel):
    """With nothing, the plan is solved again on its terms and on the farm's data as they are now."""

    model_config = ConfigDict(extra="forbid")

    strategies: list[Strategy] = Field(default=[], max_length=len(STRATEGIES))
    drop_strategies: list[Strategy] = Field(default=[], max_length=len(STRATEGIES))
    drop_wishes: list[Annotated[StrictInt, Field(ge=1, le=10_000)]] = Field(default=[], max_length=100)


class RateEdit(BaseModel):
    model_config = ConfigDict(extra="forbid")

    application: StrictInt = Field(ge=1, le=1_000_000, description="Its `number` in the plan.")
    rate: str = Field(max_length=20, description='As typed, in its unit: "27,5" or "27.5". "0" takes it out.')


class RateEdits(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rates: list[RateEdit] = Field(min_length=1, max_length=MOST_EDITS)


@router.post("/conversations/{conversation_id}/plans", **_STREAMED)
def make_plan(
    request: Request, thread_id: OwnThread, reader: TheReader, account: SignedIn, runner: TheRunner
) -> StreamingResponse:
    """Make a plan from the conversation's farm files. Questions back, and wishes, are messages like any other."""
    return _turn(request, runner, thread_id, account, forms.new_plan(reader.word))


@router.post("/plans/{plan_id}/revisions", **_STREAMED)
def revise_plan(
    request: Request, stored: OwnPlan, reader: TheReader, account: SignedIn, runner: TheRunner, revision: Revision
) -> StreamingResponse:
    """Solve again with strategies switched or wishes dropped. 409 unless it is the conversation's latest plan."""
    _require_latest(stored, reader)
    asked = forms.revision(stored.plan.dossier, PlanArguments(**dict(revision)), reader.word)
    return _turn(request, runner, stored.thread_id, account, asked)


@router.post("/plans/{plan_id}/checks")
def check_rates(stored: OwnPlan, reader: TheReader, account: SignedIn, runner: TheRunner, edits: RateEdits) -> Trial:
    """The verifier's verdict on the plan with other rates. Nothing is stored."""
    edited = _edited(stored, edits, reader, account, runner)
    return trial(stored.plan.dossier, edited.dossier, stored.standing, reader.word)


@router.post("/plans/{plan_id}/edits", **_STREAMED)
def keep_rates(
    request: Request, stored: OwnPlan, reader: TheReader, account: SignedIn, runner: TheRunner, edits: RateEdits
) -> StreamingResponse:
    """Keep the plan with other rates as a new draft. 422 if that is not legal."""
    edited = _edited(stored, edits, reader, account, runner)
    if violations := edited.dossier.verdict().violations:
        lines = [with_source(edited.dossier.farm, one) for one in violations[:_VIOLATIONS_NAMED]]
        raise InputRefused(reader.word(phrase("fertilizer.form.not_kept", lines=lines)))
    return _turn(request, runner, stored.thread_id, account, forms.keeping(edited, reader.word))


@router.post("/plans/{plan_id}/acceptance", **_STREAMED)
def accept_plan(
    request: Request, stored: OwnPlan, reader: TheReader, account: SignedIn, runner: TheRunner
) -> StreamingResponse:
    """Ask for the approval that verifies the plan again and stores it as a version. The reply has its id."""
    return _turn(request, runner, stored.thread_id, account, forms.acceptance(stored.plan.id, reader.word))


def _turn(request: Request, runner: Runner, thread_id: str, account: Account, asked: forms.Asked) -> StreamingResponse:
    return streamed_turn(request, runner, thread_id, asked.text, context_of(account), [asked.call])


def _require_latest(stored: StoredPlan, reader: Reader) -> None:
    if not stored.is_latest:
        raise HTTPException(409, reader.word(phrase("fertilizer.form.not_latest", id=stored.drafts[-1].id)))


def _edited(stored: StoredPlan, edits: RateEdits, reader: Reader, account: Account, runner: Runner) -> EditedPlan:
    _require_latest(stored, reader)
    if not (farm := current_farm(stored.plan, runner.services.request(stored.thread_id, account.role))):
        raise HTTPException(409, reader.word(phrase("fertilizer.talk.farm_changed", id=stored.plan.id)))
    if len(typed := {one.application: one.rate for one in edits.rates}) < len(edits.rates):
        raise InputRefused("An application can be given one rate only.")
    return edit_rates(stored.plan.dossier, farm, typed, reader.language, reader.word)
