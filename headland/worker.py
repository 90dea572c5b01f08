"""The work that nobody waits for: schedules, requested campaigns, farmers' replies, and the outbox."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from graph.runner import Runner
from headland.campaigns import prepare_campaign
from headland.replies import answer_replies
from headland.replies.sending import AnswerSender
from headland.schedules import request_if_due
from state.errors import DatabaseUnavailable, InputRefused, ThreadBusy
from state.secrets import describe_error
from tools.outreach.sending.sender import send_ready

_LOOK_EVERY_S = 0.5
_FINISH_WITHIN_S = 5
_RETRY_AFTER_S, _RETRY_AFTER_OUTAGE_S = 60.0, 1.0


@dataclass
class Worker:
    runner: Runner
    tell: Callable[[str], None]
    # If not, a campaign is sent only once somebody has asked for that.
    sends_unasked: bool = True
    stop: threading.Event = field(default_factory=threading.Event)
    failures: int = 0
    _retry_at_s: dict[str, float] = field(default_factory=dict)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Each duty has a thread, so that a large campaign holds up no farmer's answer."""
        threads = {
            name: threading.Thread(target=self._repeat, args=(name, duty), daemon=True)
            for name, duty in self._duties().items()
        }
        for thread in threads.values():
            thread.start()
        try:
            yield
        finally:
            self.stop.set()
            # A campaign or a turn goes on from its last step at the next start, but a message on its way must arrive.
            for name, thread in threads.items():
                thread.join(None if name in ("Answers", "Outbox") else _FINISH_WITHIN_S)

    def run_once(self) -> None:
        for name, duty in self._duties().items():
            self._attempt(name, duty)

    def _duties(self) -> dict[str, Callable[[], None]]:
        answers = AnswerSender(self.runner)
        return {"Campaigns": self._campaigns, "Replies": self._replies, "Answers": answers, "Outbox": self._outbox}

    def _campaigns(self) -> None:
        store = self.runner.services.store
        for schedule in store.schedules.all():
            due = partial(request_if_due, store, schedule, store.database.clock())
            self._attempt(f"Schedule {schedule.name}", due)
        for campaign in store.campaigns.all("requested", "enrolled"):
            if error := self._attempt(f"Campaign {campaign.name}", partial(self._prepare, campaign.name)):
                store.campaigns.note_error(campaign.name, error)

    def _replies(self) -> None:
        if answered := answer_replies(self.runner):
            self.tell(f"Replies answered: {answered}.")

    def _outbox(self) -> None:
        store = self.runner.services.store
        for campaign in [None] if self.sends_unasked else store.campaigns.being_sent():
            report = send_ready(store, self.runner.services.settings, campaign=campaign, stop=self.stop)
            if report.counts:
                counts = ", ".join(f"{number} {state}" for state, number in report.counts.items())
                self.tell(f"{'Local outbox' if report.local else 'Outbox'}: {counts}.")
            if report.stopped:
                raise InputRefused(report.stopped)

    def _prepare(self, name: str) -> None:
        # Another process has it, or had it until a moment ago.
        with suppress(ThreadBusy):
            campaign = prepare_campaign(self.runner, name, wait_s=0)
            self.tell(f"Campaign {name} is {campaign.stage.replace('_', ' ')} ({campaign.review_id}).")

    def _repeat(self, name: str, duty: Callable[[], None]) -> None:
        while not self.stop.is_set():
            self._attempt(name, duty)
            self.stop.wait(_LOOK_EVERY_S)

    def _attempt(self, what: str, work: Callable[[], object]) -> str | None:
        """What fails is told and left for a minute, and the rest goes on. Returns why, unless it was an outage."""
        if time.monotonic() < self._retry_at_s.get(what, 0):
            return None
        try:
            work()
        except DatabaseUnavailable as outage:
            self._leave(what, str(outage), _RETRY_AFTER_OUTAGE_S)
        except Exception as error:
            cause = str(error) if isinstance(error, InputRefused) else describe_error(error)
            self._leave(what, cause, _RETRY_AFTER_S)
            return cause
        return None

    def _leave(self, what: str, cause: str, for_s: float) -> None:
        self.failures, self._retry_at_s[what] = self.failures + 1, time.monotonic() + for_s
        self.tell(f"{what}: {cause}")
