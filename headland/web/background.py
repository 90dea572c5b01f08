"""Answers farmers' replies and sends the answers while the server runs, so that they need no worker."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from graph.runner import Runner
from headland.replies import answer_replies
from state.store.phone_threads import PhoneThreads
from tools.outreach.conversation.recipients import THREAD_PREFIX
from tools.outreach.sending.sender import send_ready

_PAUSE_S, _RETRY_S = 0.25, 10
# A turn that takes longer is cut off, and goes on from its last step at the next start.
_FINISH_WITHIN_S = 10
_log = logging.getLogger(__name__)


@contextmanager
def answering_replies(runner: Runner) -> Iterator[None]:
    """Two threads, so that one farmer's slow turn does not hold up another's finished answer."""
    stop = threading.Event()
    tasks = (lambda: answer_replies(runner), _Sender(runner))
    threads = [threading.Thread(target=_repeat, args=(task, stop), daemon=True) for task in tasks]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(_FINISH_WITHIN_S)


class _Sender:
    def __init__(self, runner: Runner) -> None:
        self._store, self._settings = runner.services.store, runner.services.settings
        # A call may wait all night, and must not be tried at every look meanwhile.
        self._tried_at_s: dict[str, float] = {}

    def __call__(self) -> None:
        due, now_s = PhoneThreads(self._store.database).due_messages(THREAD_PREFIX), time.monotonic()
        recent = {one: at_s for one, at_s in self._tried_at_s.items() if one in due and now_s - at_s < _RETRY_S}
        self._tried_at_s = dict.fromkeys(due, now_s) | recent
        for thread_id in dict.fromkeys(thread_id for one, thread_id in due.items() if one not in recent):
            if stopped := self._send_without_waiting(thread_id):
                _log.error("Answers cannot be sent: %s", stopped)
                return

    def _send_without_waiting(self, thread_id: str) -> str | None:
        """A farmer's second message must wait some seconds, and the other farmers need not wait with it."""
        give_way = threading.Event()
        report = send_ready(
            self._store, self._settings, thread_id=thread_id, stop=give_way, sleep=lambda _: give_way.set()
        )
        return report.stopped


def _repeat(task: Callable[[], object], stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            task()
        except Exception as error:
            # Its text can hold a phone number.
            _log.error("Replies must wait: %s.", type(error).__name__)
            stop.wait(_RETRY_S)
        stop.wait(_PAUSE_S)
