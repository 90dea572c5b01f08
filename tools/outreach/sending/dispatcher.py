"""Drains the backlog into the providers. One thread does all the store's work, and a few others only make requests."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice, takewhile

from sqlalchemy import Connection

from state.errors import DatabaseUnavailable
from state.outreach import Channel
from state.settings import Settings
from state.store import Store, traffic
from state.store.backlog import Backlog
from state.store.outbox import doubt_abandoned, still_ready
from tools.outreach.clients.carrier import Accepted, Answer, Carrier, Doubt, Parcel, Refusal
from tools.outreach.sending.claims import (
    PERSON_GAP_S,
    Claim,
    Closed,
    DayIsFull,
    NotYet,
    Passed,
    claim,
    daily_limit_reason,
)
from tools.outreach.sending.outcomes import Outcomes
from tools.outreach.sending.rules import WINDOW_S
from tools.outreach.sending.sweep import sweep

# A run waits this long for a message, and leaves what is due later to the next run.
LONGEST_WAIT_S = 30
# The channel's rests after each setback in a row. One more setback halts it.
_RESTS_S = {"reconnect": (0.5, 1, 2), "slow_down": (1, 2, 4, 8, 16)}
# So that an outage does not put a whole campaign in doubt.
MOST_MISHAPS_IN_A_ROW = 5
_LOOK_AHEAD = 16
_RENEW_S = traffic.LEASE_S / 4
# Listing costs time for each ready message, so a large backlog is listed less often and the whole stays linear.
_LIST_EVERY_S, _LIST_EVERY_S_PER_MESSAGE = 1, 1 / 2000


@dataclass
class _Line:
    """One channel in one run."""

    channel: Channel
    carrier: Carrier
    # Only a plan: each message is claimed when its turn comes.
    due: deque[str] = field(default_factory=deque)
    free_at_s: float = 0
    closed: Closed | None = None
    day_is_full: bool = False
    # One request at a time until the provider has accepted the latest.
    proven: bool = False
    setbacks: int = 0
    rests_until_s: float = 0
    mishaps: int = 0
    # Another sender works through the same plan.
    is_shared: bool = False


class Dispatcher:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        backlog: Backlog,
        carriers: Mapping[Channel, Carrier],
        tally: Callable[[Counter[str]], None],
    ) -> None:
        self._store, self._settings, self._backlog, self._tally = store, settings, backlog, tally
        self._lines = [_Line(channel, carrier) for channel, carrier in carriers.items()]
        self._flying: dict[Future[Answer], tuple[_Line, Claim]] = {}
        self._over_daily_limit: set[str] = set()
        self._listed_at_s = self._list_again_s = self._renew_at_s = 0.0

    def run(self, stop: threading.Event, sleep: Callable[[float], object]) -> str | None:
        """Returns why a channel had to be halted."""
        with ThreadPoolExecutor(self._settings.send_threads, "send") as pool:
            try:
                while not stop.is_set() and (wake_s := self._step(pool)) is not None:
                    if (wait_s := wake_s - self._now_s()) > 0 and self._flying:
                        wait(self._flying, min(wait_s, _RENEW_S), FIRST_COMPLETED)
                    elif wait_s > 0:
                        sleep(min(wait_s, _LIST_EVERY_S))
            finally:
                while self._flying:
                    wait(self._flying, _RENEW_S, FIRST_COMPLETED)
                    self._catch_up()
        self._expose_dead_senders(stop, sleep)
        self._explain_waiting()
        return " ".join(line.closed.reason for line in self._lines if line.closed and line.closed.halted) or None

    def _step(self, pool: ThreadPoolExecutor) -> float | None:
        """Starts at most one request. Returns when to look again, or None if the run is over."""
        lines = [line for line in self._lines if not line.closed]
        if lines and (self._is_idle() or self._now_s() >= self._list_again_s):
            self._list(lines)
        if self._is_idle():
            with self._store.database.reading() as connection:
                channels = [line.channel for line in lines if not line.closed]
                dues = [self._backlog.next_due_s(connection, channel, self._listed_at_s) for channel in channels]
            return min((due_s for due_s in dues if due_s and due_s <= self._now_s() + LONGEST_WAIT_S), default=None)
        # The answers so far share the claim's transaction, so a message costs one write to the disk.
        with self._recording_answers() as (connection, states):
            line = min(filter(self._may_start, lines), key=lambda line: line.free_at_s, default=None)
            claimed = line and self._claim_next(connection, line, states)
        if line and claimed:
            self._flying[pool.submit(_send, line.carrier, claimed.parcel)] = (line, claimed)
        self._tally(states)
        later_s = self._now_s() + _RENEW_S if self._flying else 0
        return min((line.free_at_s for line in lines if self._may_start(line)), default=later_s)

    def _is_idle(self) -> bool:
        return not self._flying and not any(line.due and not line.closed for line in self._lines)

    def _may_start(self, line: _Line) -> bool:
        probing = not line.proven and any(line is busy for busy, _ in self._flying.values())
        return bool(line.due) and not line.closed and not probing and len(self._flying) < self._settings.send_threads

    def _list(self, lines: list[_Line]) -> None:
        # First, or after a long stall the sweep would take this sender for dead.
        self._catch_up()
        self._tally(Counter(skipped=sweep(self._store, self._backlog)))
        with self._store.database.writing() as connection:
            now_s = self._listed_at_s = self._now_s()
            traffic.forget_requests(connection, now_s - self._memory_s())
            day_is_full = traffic.people_reached(connection, now_s) >= self._settings.whatsapp_per_day
        with self._store.database.reading() as connection:
            for line in lines:
                line.day_is_full = day_is_full and line.channel == "whatsapp"
                due = self._backlog.due(connection, now_s, line.channel, now_s - WINDOW_S if line.day_is_full else None)
                line.due = deque(message_id for message_id in due if message_id not in self._over_daily_limit)
            size = sum(self._backlog.sizes(connection).values())
        self._list_again_s = self._now_s() + _LIST_EVERY_S + size * _LIST_EVERY_S_PER_MESSAGE

    def _claim_next(self, connection: Connection, line: _Line, states: Counter[str]) -> Claim | None:
        if line.free_at_s > (now_s := self._now_s()):
            return None
        if line.is_shared:
            _drop_taken(connection, line.due)
        verdict = claim(connection, line.due[0], line.channel, self._settings, now_s)
        match verdict:
            case NotYet():
                line.free_at_s = verdict.until_s
                return None
            case Closed():
                line.closed = verdict
            case Passed(state=str(state)):
                states[state] += 1
            case Passed():
                line.is_shared = True
            case DayIsFull() if line.day_is_full:
                self._over_daily_limit.add(line.due[0])
            case DayIsFull():
                self._list_again_s = 0
        line.due.popleft()
        # The channel that has waited longer is next.
        line.free_at_s = now_s
        return verdict if isinstance(verdict, Claim) else None

    def _catch_up(self) -> None:
        with self._recording_answers() as (_, states):
            pass
        self._tally(states)

    @contextmanager
    def _recording_answers(self) -> Iterator[tuple[Connection, Counter[str]]]:
        """Answers whose transaction an outage cuts off are recorded again, so that they put no message in doubt."""
        flying = dict(self._flying)
        try:
            with self._store.database.writing() as connection:
                yield connection, self._record_answers(connection)
        except DatabaseUnavailable:
            self._flying = flying
            raise

    def _record_answers(self, connection: Connection) -> Counter[str]:
        states: Counter[str] = Counter()
        answered = [future for future in self._flying if future.done()]
        outcomes = Outcomes(connection, self._settings, self._store.database.clock())
        for future in answered:
            line, claimed = self._flying.pop(future)
            if state := outcomes.answered(claimed, future.result()):
                states[state] += 1
            if rest_s := self._learn(line, future.result()):
                traffic.write_pause(connection, line.channel, outcomes.now_s + rest_s)
        if self._flying and outcomes.now_s >= self._renew_at_s:
            self._renew_at_s = outcomes.now_s + _RENEW_S
            traffic.renew_requests(connection, [one.parcel.tracker for _, one in self._flying.values()], outcomes.now_s)
        return states

    def _learn(self, line: _Line, answer: Answer) -> float:
        """What an answer says of the channel as a whole. Returns how long it should rest."""
        line.proven = isinstance(answer, Accepted)
        match answer:
            case Accepted():
                line.setbacks = line.mishaps = 0
            case Refusal(remedy="halt"):
                line.closed = Closed(answer.reason, halted=True)
            case Doubt() | Refusal(remedy="fail_unexplained"):
                line.mishaps += 1
                if line.mishaps >= MOST_MISHAPS_IN_A_ROW:
                    reason = (
                        f"Sending stopped after {MOST_MISHAPS_IN_A_ROW} mishaps in a row. The last: {answer.reason}"
                    )
                    line.closed = Closed(reason, halted=True)
            # Requests that were under way together are one setback.
            case Refusal() if answer.remedy in _RESTS_S and self._now_s() >= line.rests_until_s:
                rests_s = _RESTS_S[answer.remedy]
                if line.setbacks >= len(rests_s):
                    line.closed = Closed(answer.reason, halted=True)
                    return 0
                rest_s = rests_s[line.setbacks]
                line.setbacks, line.rests_until_s = line.setbacks + 1, self._now_s() + rest_s
                self._list_again_s = min(self._list_again_s, line.rests_until_s)
                return rest_s
        return 0

    def _expose_dead_senders(self, stop: threading.Event, sleep: Callable[[float], object]) -> None:
        """Others' requests either end, are renewed or lapse within one lease."""
        watched: set[str] | None = None
        deadline_s = self._now_s() + traffic.LEASE_S
        while True:
            with self._store.database.writing() as connection:
                leased = doubt_abandoned(connection, now_s := self._now_s())
            watched = leased if watched is None else watched & leased
            if not watched or now_s > deadline_s or stop.is_set():
                return
            sleep(0.1)

    def _explain_waiting(self) -> None:
        with self._store.database.writing() as connection:
            for line in self._lines:
                if line.closed:
                    self._backlog.explain_channel(connection, line.channel, line.closed.reason)
                elif line.day_is_full:
                    reason = daily_limit_reason(self._settings)
                    self._backlog.explain_daily_limit(connection, self._now_s() - WINDOW_S, reason)

    def _memory_s(self) -> float:
        """How long an ended request can matter to a limit."""
        return max(*PERSON_GAP_S.values(), 1 / self._settings.whatsapp_per_second, 1 / self._settings.twilio_per_second)

    def _now_s(self) -> float:
        return self._store.database.clock().timestamp()


def _drop_taken(connection: Connection, due: deque[str]) -> None:
    """Finding out claim by claim would cost every sender a transaction for each message of the others."""
    ahead = list(islice(due, _LOOK_AHEAD))
    ready = still_ready(connection, ahead)
    for _ in takewhile(lambda message_id: message_id not in ready, ahead[:-1]):
        due.popleft()


def _send(carrier: Carrier, parcel: Parcel) -> Answer:
    try:
        return carrier.send(parcel)
    except Exception as error:
        # Most likely an answer that the client could not read. Only its kind is kept: its text may hold a number.
        return Doubt(f"The provider's answer could not be read ({type(error).__name__}), so it may have gone out.")
