"""Yield what-ifs on a conversation's trial tables. They leave the conversation as it is."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from graph.runner import Runner
from headland.web.access import OwnThread, SignedIn, TheRunner
from headland.web.assets import ConsoleLanguage
from headland.web.trial_answers import BestRateAnswer, TrialQuestions, WhatIfAnswer
from state.errors import InputRefused
from state.records import Call
from state.store.accounts import Account
from tools.trials.offer import Offer, offer
from tools.trials.scout import SCOUT

_LONGEST_NAME, _LARGEST, _MOST_VALUES = 300, 1e12, 100
Wish = Annotated[str, Query(max_length=_LONGEST_NAME)]
Value = Annotated[float, Field(ge=-_LARGEST, le=_LARGEST)]

router = APIRouter(prefix="/conversations/{conversation_id}/trials", tags=["yield"])


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=_LONGEST_NAME)


class TrialSubject(_Body):
    file: str
    factor: str = Field(min_length=1)
    crop: str = ""
    response: str = ""
    language: ConsoleLanguage = "en"


class WhatIfQuestion(TrialSubject):
    at: list[Value] = Field(default=[], max_length=_MOST_VALUES, description="Leave out for the whole tested range.")
    present: Value | None = None


class UnitPrice(_Body):
    amount: float = Field(ge=1e-6, le=_LARGEST)
    per: str = Field(default="", description="Such as kg, quintal or t. Leave out for the table's unit.")
    currency: str = Field(default="", pattern="^([A-Z]{3})?$")


class BestRateQuestion(TrialSubject):
    input_price: UnitPrice | None = None
    crop_price: UnitPrice | None = None
    price_ratio: float | None = Field(
        default=None,
        ge=0,
        le=_LARGEST,
        description="Instead of prices: the yield that pays for a unit of input.",
    )


@router.get("")
def trial_choices(
    thread_id: OwnThread,
    account: SignedIn,
    runner: TheRunner,
    file: Wish = "",
    response: Wish = "",
    crop: Wish = "",
    factor: Wish = "",
) -> Offer:
    """The tables, yields, crops and factors to choose from, given what has been chosen so far."""
    request = runner.services.request(thread_id, account.role)
    return offer(request, file=file, response=response, crop=crop, factor=factor)


@router.post("/what-if")
def trial_what_if(thread_id: OwnThread, account: SignedIn, runner: TheRunner, asked: WhatIfQuestion) -> WhatIfAnswer:
    """The curve and the three scenarios, in the table's units. It never extrapolates."""
    return _questions(runner, thread_id, account, asked).what_if(asked.at, asked.present)


@router.post("/best-rate")
def trial_best_rate(
    thread_id: OwnThread, account: SignedIn, runner: TheRunner, asked: BestRateQuestion
) -> BestRateAnswer:
    """The economic optimum, or without prices the value at which the yield levels off."""
    if asked.price_ratio is not None and (asked.input_price or asked.crop_price):
        raise InputRefused("Give prices or a price ratio, not both.")
    prices = asked.model_dump(exclude=set(TrialSubject.model_fields), exclude_none=True)
    return _questions(runner, thread_id, account, asked).best_rate(prices)


def _questions(runner: Runner, thread_id: str, account: Account, subject: TrialSubject) -> TrialQuestions:
    arguments = subject.model_dump(include={"file", "crop", "response"}) | {"factors": [{"name": subject.factor}]}
    scout = Call(tool=SCOUT, arguments=arguments)
    return TrialQuestions(runner.services, thread_id, account.role, subject.language, scout)
