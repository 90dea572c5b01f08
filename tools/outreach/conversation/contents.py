"""What a conversation may send: irrigation advice, or its last answer as that was validated."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from state.errors import InputRefused
from state.outreach import Content, stale_at_s
from state.records import Call, Result
from state.statements import say
from tools.irrigation.conversation.conditions import is_synthetic
from tools.irrigation.conversation.output import ADVISE, Watering
from tools.language.detect import detect_language
from tools.language.lexicons import lexicons
from tools.outreach.conversation.arguments import CALL, HAND_OVER, SEND
from tools.outreach.conversation.earlier import EarlierTurn, earlier_turns, outside_of
from tools.outreach.conversation.recipients import own_phone
from tools.outreach.sending.accounts import channels_with_account
from tools.registry import installed
from tools.spec import CannotAnswer, Request, Tool

_AFTER_CHECKING = say("outreach.after_checking", "warning")
_OUTDATED = say("outreach.outdated", "answer")


class Sendable(NamedTuple):
    content: Content
    is_advice: bool
    stale_at_s: float | None = None
    urgency: float = 0


def to_send(advice_id: str, readers_language: str, request: Request) -> list[Sendable]:
    """One for each message. Advice is worded in `readers_language`; an answer stays in its own."""
    advised = [one.id for one in request.results if (one.call.tool, one.outcome) == (ADVISE, "done")]
    if ids := [advice_id] if advice_id else advised:
        return _advice([request.output(one, ADVISE, Watering) for one in ids], readers_language, request)
    if any(_answers(one) for one in request.results):
        # "It" is then this turn's answer, which the validator has yet to see.
        raise CannotAnswer(_AFTER_CHECKING)
    turn = last_answer(request)
    if turn is None:
        raise CannotAnswer(say("outreach.nothing_to_send", "answer"))
    if turn.reply.job != installed().job_of(SEND).name:
        return [Sendable(_as_validated(turn, request), is_advice=False)]
    return _earlier_advice(turn, readers_language, request)


def last_answer(request: Request) -> EarlierTurn | None:
    """A reply that only says what became of a message, or asks where to send it, is none."""
    for turn in earlier_turns(request):
        done = {call["tool"] for call in turn.calls if call["outcome"] == "done"}
        only_about_sending = bool(turn.reached_out) and not any(_is_answering(tool) for tool in done)
        if ADVISE in done or (turn.reply.status in ("answered", "awaiting_approval") and not only_about_sending):
            # While an officer holds the last answer, the one before it is not what the user means.
            return turn if turn.reply.status not in ("awaiting_approval", "failed") else None
    return None


def text_content(text: str, language: str) -> Content:
    """A voice reads only a language's own script."""
    return Content(language=language, text=text, script=text if "-" not in language else "")


def reply_language(answer: str, language: str) -> str:
    """A stored reply names its language without the script."""
    tags = [tag for tag in lexicons() if tag.partition("-")[0] == language]
    detected = detect_language(answer, tags[-1])
    return detected if detected in tags else language


def _is_answering(tool: str) -> bool:
    return tool not in (SEND, CALL, HAND_OVER, "remember_farm", "forget_memory")


def _answers(result: Result) -> bool:
    return _is_answering(result.call.tool) and bool(result.statements)


def _as_validated(turn: EarlierTurn, request: Request) -> Content:
    language = reply_language(turn.reply.answer, turn.reply.language)
    about_sending = outside_of(request).words.render(_AFTER_CHECKING, language)
    return text_content(turn.reply.answer.replace(about_sending, "").strip(), language)


def _earlier_advice(turn: EarlierTurn, readers_language: str, request: Request) -> list[Sendable]:
    if turn.kind == "sent":
        own = outside_of(request).store.outbox.of_phone(own_phone(request))
        sent = next((one for one in own if turn.id == f"sent-{one.id}"), None)
        if not sent or not sent.stale_at_s or sent.stale_at_s <= request.now.timestamp():
            raise CannotAnswer(_OUTDATED)
        return [Sendable(sent.content, True, sent.stale_at_s)]
    if turn.day != request.today:
        raise CannotAnswer(_OUTDATED)
    results = _results_behind(turn, request)
    if results and all(_was_told(result, turn, request) for result, _ in results):
        return _advice([watering for _, watering in results], readers_language, request)
    if any(map(_advised, turn.calls)):
        raise CannotAnswer(_OUTDATED)
    # An officer's own words, or an answer that holds no advice.
    return [Sendable(_as_validated(turn, request), False, stale_at_s(turn.day, request.settings.advice_valid_h))]


def _results_behind(turn: EarlierTurn, request: Request) -> list[tuple[Result, Watering]]:
    """An approval keeps its results. Other advice is worked out again, and counts only if it comes out the same."""
    if turn.kind == "decision":
        results = outside_of(request).store.approvals.get(str(turn.reply.approval_id)).content.draft.results
    else:
        results = [_again(call["arguments"], turn, request) for call in turn.calls if _advised(call)]
    done = [one for one in results if one and (one.call.tool, one.outcome) == (ADVISE, "done")]
    return [(one, Watering.model_validate(one.data)) for one in done]


def _advised(call: dict[str, object]) -> bool:
    return (call["tool"], call["outcome"]) == (ADVISE, "done")


def _again(arguments: dict[str, object], turn: EarlierTurn, request: Request) -> Result:
    tool, call = installed().tools[ADVISE], Call(tool=ADVISE, arguments=arguments)
    assert isinstance(tool, Tool)
    try:
        output = tool.run(tool.arguments(**arguments), replace(request, text=turn.text, results=[]))
    except (CannotAnswer, InputRefused):
        return Result(id="", call=call, outcome="declined")
    result: Result = output.as_result("", call)
    return result


def _was_told(result: Result, turn: EarlierTurn, request: Request) -> bool:
    words, language = outside_of(request).words, reply_language(turn.reply.answer, turn.reply.language)
    answers = [one for one in result.statements if one.kind == "answer" and not one.key.startswith("fields.")]
    return bool(answers) and all(words.render(one, language) in turn.reply.answer for one in answers)


def _advice(waterings: Sequence[Watering], language: str, request: Request) -> list[Sendable]:
    from tools.campaign.advisory.forms import advice_content

    if any(advice.day != request.today for watering in waterings for advice in watering.advice):
        raise CannotAnswer(_OUTDATED)
    # A template has no room to say so, and only the local outbox reaches no field.
    if is_synthetic(request) and channels_with_account(request.settings):
        raise CannotAnswer(say("outreach.synthetic", "answer"))
    words, valid_h = outside_of(request).words, request.settings.advice_valid_h
    return [
        Sendable(advice_content(words, language, plot, advice), True, stale_at_s(advice.day, valid_h), advice.urgency)
        for watering in waterings
        for plot, advice in zip(watering.plots, watering.advice, strict=True)
    ]
