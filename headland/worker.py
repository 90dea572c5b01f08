"""The work that nobody waits for: schedules, requested campaigns, farmers' replies, and the outbox."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from tools.outreach.sending.sender import send_ready

from graph.runner import Runner
from headland.campaigns import prepare_campaign
from headland.replies import answer_replies
from headland.schedules import request_if_due
from state.errors import InputRefused, ThreadBusy
from state.secrets import describe_error

_LOOK_EVERY_S = 1.0
_RETRY_AFTER_S = 60.0


@dataclass
class Worker:
    runner: Runner
    tell: Callable[[str], None]
    stop: threading.Event = field(default_factory=threading.Event)
    failures: int = 0
    _retry_at_s: dict[str, float] = field(default_factory=dict)

    def run(self) -> None:
        """Each duty has a thread, so that a large campaign holds up no farmer's answer."""
        threads = [threading.Thread(target=self._repeat, args=(duty,), daemon=True) for duty in self._duties]
        for thread in threads:
            thread.start()
        self.stop.wait()
        # A campaign may be cut off anywhere, but a message on its way must not be.
        for thread in threads[1:]:
            thread.join()

    def run_once(self) -> None:
        for duty in self._duties:
            self._attempt(duty.__name__, duty)

    @property
    def _duties(self) -> list[Callable[[], None]]:
        return [self.campaigns, self.replies, self.outbox]

    def campaigns(self) -> None:
        store = self.runner.services.store
        for schedule in store.schedules.all():
            due = partial(request_if_due, store, schedule, store.database.clock())
            self._attempt(f"Schedule {schedule.name}", due)
        for campaign in store.campaigns.all("requested", "enrolled"):
            if error := self._attempt(f"Campaign {campaign.name}", partial(self._prepare, campaign.name)):
                store.campaigns.note_error(campaign.name, error)

    def replies(self) -> None:
        if answered := answer_replies(self.runner):
            self.tell(f"Replies answered: {answered}.")

    def outbox(self) -> None:
        report = send_ready(self.runner.services.store, self.runner.services.settings, stop=self.stop)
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

    def _repeat(self, duty: Callable[[], None]) -> None:
        while not self.stop.is_set():
            self._attempt(duty.__name__, duty)
            self.stop.wait(_LOOK_EVERY_S)

    def _attempt(self, what: str, work: Callable[[], object]) -> str | None:
        """What fails is told and left for a minute, and the rest goes on."""
        if time.monotonic() < self._retry_at_s.get(what, 0):
            return None
        try:
            work()
        except Exception as error:
            cause = str(error) if isinstance(error, InputRefused) else describe_error(error)
            self.failures, self._retry_at_s[what] = self.failures + 1, time.monotonic() + _RETRY_AFTER_S
            self.tell(f"{what[0].upper()}{what[1:]}: {cause}")
            return cause
        return None
