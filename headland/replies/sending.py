"""Sends what conversations have queued, apart from any campaign that is being sent."""

import threading
import time

from graph.runner import Runner
from state.errors import InputRefused
from state.store.phone_threads import PhoneThreads
from tools.outreach.sending.sender import send_ready

_RETRY_S = 10


class AnswerSender:
    def __init__(self, runner: Runner) -> None:
        self._store, self._settings = runner.services.store, runner.services.settings
        # A call may wait all night, and must not be tried at every look meanwhile.
        self._tried_at_s: dict[str, float] = {}

    def __call__(self) -> None:
        due, now_s = PhoneThreads(self._store.database).due_messages(), time.monotonic()
        recent = {one: at_s for one, at_s in self._tried_at_s.items() if one in due and now_s - at_s < _RETRY_S}
        self._tried_at_s = dict.fromkeys(due, now_s) | recent
        for thread_id in dict.fromkeys(thread_id for one, thread_id in due.items() if one not in recent):
            if stopped := self._send_without_waiting(thread_id):
                raise InputRefused(stopped)

    def _send_without_waiting(self, thread_id: str) -> str | None:
        """A farmer's second message must wait some seconds, and the other farmers need not wait with it."""
        give_way = threading.Event()
        report = send_ready(
            self._store, self._settings, thread_id=thread_id, stop=give_way, sleep=lambda _: give_way.set()
        )
        return report.stopped
