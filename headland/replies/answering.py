"""Answers what the inbox holds. Every step can be repeated, so a kill between any two loses and doubles nothing."""

import logging
from collections import defaultdict
from typing import TYPE_CHECKING

from headland.replies.briefing import brief
from headland.replies.decisions import pass_on
from headland.replies.limits import is_muted, limit_reached
from headland.replies.line import Line, Queued, short_id, split_text
from nodes.intake import LONGEST_MESSAGE
from state.errors import ThreadBusy
from state.graph_state import Context
from state.outreach import Content
from state.statements import phrase
from state.store.history import StoredTurn
from state.store.inbox import Incoming
from state.store.phone_threads import PhoneThreads, UnreadDecision
from state.untrusted import clean
from tools.language.detect import DEFAULT_LANGUAGE, detect_language
from tools.language.lexicons import lexicons
from tools.outreach.conversation.recipients import THREAD_PREFIX
from tools.outreach.sending.rules import WINDOW_S

if TYPE_CHECKING:
    from graph.runner import Runner

_log = logging.getLogger(__name__)


def answer_replies(runner: "Runner") -> int:
    """Queues an answer to each farmer's message, and each officer's decision. Returns how many it dealt with."""
    store = runner.services.store
    waiting: dict[str, list[UnreadDecision | Incoming]] = defaultdict(list)
    for decision in PhoneThreads(store.database).unread(THREAD_PREFIX):
        waiting[decision.thread_id.removeprefix(THREAD_PREFIX)].append(decision)
    for message in store.inbox.unanswered():
        waiting[message.phone].append(message)
    return sum(_attend(runner, Line(store, phone), items) for phone, items in waiting.items())


def _attend(runner: "Runner", line: Line, items: list[UnreadDecision | Incoming]) -> int:
    """What is left undone stays in the store, in order, for the next call."""
    done = 0
    try:
        with line.held():
            # Another process may have had the line since these were read.
            unanswered = {one.id for one in line.store.inbox.unanswered()}
            for item in items:
                if isinstance(item, UnreadDecision):
                    pass_on(runner, line, item)
                    done += 1
                elif item.id in unanswered:
                    _answer(runner, line, item)
                    line.store.inbox.mark_answered(item.id)
                    done += 1
    except ThreadBusy:
        pass
    except Exception as error:
        _log_failure("A farmer's messages must wait", error)
    return done


def _answer(runner: "Runner", line: Line, message: Incoming) -> None:
    answers, queued = short_id(message.id), line.queued()
    source = next((one.source for one in queued if one.answers == answers), None)
    source = source or _answered_turn(line, message, queued) or _take_up(runner, line, message, queued)
    if source is None:
        return
    if turn := next((one for one in _turns(line) if one.id == source), None):
        assert turn.reply
        text, language = turn.reply.answer, turn.reply.language
    else:
        language = _language(line, message)
        text = runner.services.catalogue.render(phrase(f"outreach.notice.{source}"), language)
    line.queue(answers, source, [Content(language=language, text=part) for part in split_text(text)])


def _take_up(runner: "Runner", line: Line, message: Incoming, queued: list[Queued]) -> str | None:
    """The id of the turn that answers it, or the name of a notice. None while the phone is over its limit."""
    now = line.store.database.clock()
    if message.kind == "stop" and not (queued and queued[-1].source == "stop"):
        return "stop"
    if is_muted(queued, now):
        return None
    if notice := limit_reached(queued, now):
        return notice
    if message.kind != "text":
        return message.kind
    if len(message.text) > LONGEST_MESSAGE:
        return "too_long"
    if not clean(message.text):
        return "unsupported"
    if now.timestamp() - message.sent_at_s > WINDOW_S:
        # Its "today" and "yesterday" would be misread.
        return "failed"
    try:
        brief(runner, line)
        runner.ask(line.thread_id, message.text, Context(user=line.user, role="farmer", sample_data=False))
    except ThreadBusy:
        raise
    except Exception as error:
        _log_failure("A farmer's message could not be answered", error)
        return _answered_turn(line, message, queued) or "failed"
    return _turns(line)[-1].id


def _answered_turn(line: Line, message: Incoming, queued: list[Queued]) -> str | None:
    """The last turn, if its process was killed after answering this message and before queueing the answer."""
    last = next(reversed(_turns(line)), None)
    is_unqueued = last and all(one.source != last.id for one in queued)
    return last.id if last and is_unqueued and message.kind == "text" and last.text == clean(message.text) else None


def _turns(line: Line) -> list[StoredTurn]:
    return [turn for turn in line.store.history.turns(line.thread_id) if turn.kind == "message" and turn.reply]


def _language(line: Line, message: Incoming) -> str:
    """A word like STOP tells little, so what is known of the farmer goes first."""
    contact = line.store.contacts.get(line.phone)
    known = (line.store.field_memory.get(line.user).language, contact.language if contact else "")
    return next((one for one in known if one in lexicons()), detect_language(message.text[:500], DEFAULT_LANGUAGE))


def _log_failure(what: str, error: Exception) -> None:
    """An error's own text can hold a phone number or the farmer's words."""
    _log.error("%s: %s. `headland trace` shows the conversation's steps.", what, type(error).__name__)
