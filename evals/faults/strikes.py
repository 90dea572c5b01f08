"""Kills and crashes. Each returns whether it really cut into work; one that did not is tried again."""

import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import select, text

from evals.faults.fleet import Fleet
from evals.loopback.carriers import HANG_UP, Received, Reply
from evals.loopback.postgres import LoopbackPostgres
from evals.loopback.whatsapp import LoopbackWhatsApp
from state.store import Store
from state.store.schema.conversations import threads
from state.store.threads import LEASE_S

_CHUNKS_UNDER_WAY = text("SELECT executor_id FROM dbos.workflow_status WHERE status = 'PENDING'")
_NEXT_REQUEST_WITHIN_S, _NEXT_CHUNK_WITHIN_S = 5, 2


@dataclass
class Strikes:
    store: Store
    server: LoopbackPostgres
    fleet: Fleet
    whatsapp: LoopbackWhatsApp
    chance: random.Random
    # Whether the present phase has work left.
    is_unfinished: Callable[[], bool]

    def kill_leader(self) -> bool:
        return self._kill_one_of(self._leaders)

    def kill_helper(self) -> bool:
        """One that holds a chunk. A small chunk is over too soon to be met, unless it must wait for the lock."""

        def helpers() -> set[int]:
            return self._chunk_workers() - self._leaders()

        if not self._chunk_workers():
            return False
        if self._kill_one_of(helpers):
            return True
        with self.store.database.writing():
            deadline_s = time.monotonic() + _NEXT_CHUNK_WITHIN_S
            while not helpers() & set(self.fleet.pids) and time.monotonic() < deadline_s:
                time.sleep(0.05)
            return self._kill_one_of(helpers)

    def kill_sender(self) -> bool:
        """At whatever it is doing: its last request is under a second old."""
        last = self.whatsapp.requests[-1]
        if time.time() - last.at_s > 1 or not (pid := self.fleet.sender_of(last)):
            return False
        self.fleet.kill(pid)
        self.fleet.start_one()
        return self.is_unfinished()

    def kill_sender_before_answer(self) -> bool:
        """The worst moment: WhatsApp has taken the message, and its sender will never hear so."""
        usual, once, killed = self.whatsapp.after, threading.Lock(), threading.Event()

        def kill_first(request: Received) -> Reply | None:
            reply, pid = usual(request), self.fleet.sender_of(request)
            if not pid or not once.acquire(blocking=False):
                return reply
            self.fleet.kill(pid)
            killed.set()
            return HANG_UP

        self.whatsapp.after = kill_first
        killed.wait(_NEXT_REQUEST_WITHIN_S)
        self.whatsapp.after = usual
        if once.acquire(blocking=False):
            return False
        killed.wait()
        self.fleet.start_one()
        return True

    def restart_database(self, down_s: float = 0) -> bool:
        self.server.crash()
        time.sleep(down_s)
        self.server.start()
        return self.is_unfinished()

    def long_outage(self) -> bool:
        """Every lease runs out meanwhile, though its holder lives."""
        return self.restart_database(LEASE_S + self.chance.uniform(1, 5))

    def _kill_one_of(self, holders: Callable[[], set[int]]) -> bool:
        if not (living := holders() & set(self.fleet.pids)):
            return False
        self.fleet.kill(pid := min(living))
        left_work_behind = pid in holders()
        self.fleet.start_one()
        return left_work_behind

    def _leaders(self) -> set[int]:
        leading = select(threads.c.lease_holder).where(threads.c.id.startswith("campaign:"))
        with self.store.database.reading() as connection:
            return {_pid(holder) for holder in connection.scalars(leading) if holder}

    def _chunk_workers(self) -> set[int]:
        with self.store.database.reading() as connection:
            return set(map(_pid, connection.scalars(_CHUNKS_UNDER_WAY)))


def _pid(holder: str) -> int:
    return int(holder.split(":")[-2])
