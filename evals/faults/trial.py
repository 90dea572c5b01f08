"""One campaign from its request to its last message, with the faults on a seeded schedule."""

import random
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from sqlalchemy import func, select

from evals.faults.count import Count, count
from evals.faults.fleet import HEADLAND, Fleet
from evals.faults.mishaps import Mishaps
from evals.faults.strikes import Strikes
from evals.loopback.postgres import LoopbackPostgres
from evals.loopback.twilio import LoopbackTwilio
from evals.loopback.whatsapp import LoopbackWhatsApp
from graph.runner import Runner
from headland.campaigns import prepare_campaign, request_campaign
from nodes.services import Services
from state.outreach import INDIA
from state.settings import Settings
from state.store import Store
from state.store.schema.campaigns import campaign_rows
from state.store.schema.outreach import outbox
from tools.campaign.sample import sample_roster
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather
from tools.registry import installed

NAME = "faults"
Strike = Callable[[Strikes], bool]
WHILE_PREPARING: tuple[Strike, ...] = (
    Strikes.kill_leader,
    Strikes.kill_helper,
    Strikes.restart_database,
    Strikes.long_outage,
)
WHILE_SENDING: tuple[Strike, ...] = (
    Strikes.kill_sender,
    Strikes.kill_sender_before_answer,
    Strikes.restart_database,
    Strikes.long_outage,
)
_WORKERS, _CHUNKS, _MOST_PER_SECOND = 2, 60, 1000
# The last fault is due here, which leaves room to try one again.
_LAST_STRIKE_AT = 0.7
_STUCK_AFTER_S = 600
_STEPS_DONE = {"pending": 1, "assessed": 2}


@dataclass
class Outcome:
    count: Count
    # By name.
    planned: Counter[str]
    struck: Counter[str]
    # Requests that broke one of the stand-ins' own rules, such as a rate limit.
    refusals: int
    seconds: dict[str, float]

    @property
    def passed(self) -> bool:
        return self.count.is_clean and self.struck == self.planned and not self.refusals


@dataclass
class Trial:
    farmers: int
    rounds: int
    seed: int
    # The workers', without any database or account.
    environment: Mapping[str, str]
    tell: Callable[[str], None]
    while_preparing: Sequence[Strike] = WHILE_PREPARING
    while_sending: Sequence[Strike] = WHILE_SENDING
    _planned: Counter[str] = field(default_factory=Counter)
    _struck: Counter[str] = field(default_factory=Counter)
    _seconds: dict[str, float] = field(default_factory=dict)

    def run(self) -> Outcome:
        day = datetime.now(INDIA).date()
        files = ("roster.csv", sample_roster(day, self.farmers)), ("weather.csv", sample_weather(day, SAMPLE_DISTRICTS))

        def request(store: Store) -> None:
            request_campaign(store, NAME, "local", day, *files, None)

        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            due = _due_without_faults(folder / "calm", request)
            self.tell(f"{len(due):,} messages are due.")
            server = LoopbackPostgres(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            stack.callback(server.crash)
            server.create(fsync=True)
            url = server.create_database("headland")
            # A small campaign must last some seconds, for the faults to meet it.
            per_second = min(self.farmers // 8, _MOST_PER_SECOND)
            whatsapp = stack.enter_context(LoopbackWhatsApp(per_second, per_day=self.farmers))
            twilio = stack.enter_context(LoopbackTwilio(per_second))
            by_channel = Counter(due.values())
            mishaps = {
                "WhatsApp": Mishaps(whatsapp, (130429, 131000), by_channel["whatsapp"], self.rounds, self.seed),
                "Twilio": Mishaps(twilio, (20429, 20503), by_channel["voice"], self.rounds, self.seed),
            }
            environment = {**self.environment, **whatsapp.environment(), **twilio.environment()} | {
                "HEADLAND_DATABASE_URL": url,
                "HEADLAND_HOME": str(folder / "officer"),
                "HEADLAND_CALLING_HOURS": "00:00-24:00",
                "HEADLAND_CAMPAIGN_CHUNK_ROWS": str(max(self.farmers // _CHUNKS, 1)),
            }
            fleet = stack.enter_context(closing(Fleet(folder, environment)))
            for _ in range(_WORKERS):
                fleet.start_one()
            store = Store(folder / "observer", database_url=url)
            stack.callback(store.database.close)
            request(store)

            def strikes(is_unfinished: Callable[[], bool]) -> Strikes:
                return Strikes(store, server, fleet, whatsapp, random.Random(self.seed), is_unfinished)

            def share_sent() -> float:
                return (len(whatsapp.accepted) + len(twilio.accepted)) / len(due)

            preparing = strikes(lambda: not store.campaigns.get(NAME).is_prepared)
            self._phase("preparing", self.while_preparing, preparing, lambda: _share_prepared(store, self.farmers))
            approve = ["approvals", "approve", str(store.campaigns.get(NAME).review_id), "--as", "officer"]
            subprocess.run([*HEADLAND, *approve], env=environment, check=True, stdout=subprocess.DEVNULL)
            self._phase("sending", self.while_sending, strikes(lambda: _has_unsent(store)), share_sent)
            fleet.close()

            for provider, one in mishaps.items():
                self._planned.update({f"{provider}: {name}": times for name, times in one.planned.items()})
                self._struck.update({f"{provider}: {name}": times for name, times in one.struck.items()})
            counted = count(due, [*whatsapp.accepted, *twilio.accepted], store)
            refusals = len(whatsapp.refusals) + len(twilio.refusals)
        return Outcome(counted, self._planned, self._struck, refusals, self._seconds)

    def _phase(self, phase: str, kinds: Sequence[Strike], strikes: Strikes, share_done: Callable[[], float]) -> None:
        """A fault is due at a share of the work, and strikes only just after that share has been seen to grow."""
        left = [kind for _ in range(self.rounds) for kind in strikes.chance.sample(kinds, len(kinds))]
        marks = [_LAST_STRIKE_AT * (place + strikes.chance.random()) / len(left) for place in range(len(left))]
        names = {kind: f"{phase}: {kind.__name__.replace('_', ' ')}" for kind in kinds}
        self._planned.update(names[kind] for kind in left)
        done, started_s = share_done(), time.monotonic()
        grown_at_s = started_s
        while strikes.is_unfinished():
            strikes.fleet.require_alive()
            # Looking costs the database time for each row.
            time.sleep(0.05 + self.farmers / 200_000)
            before, done = done, share_done()
            if done > before:
                grown_at_s = time.monotonic()
                # One that cannot strike yet, as no chunk is out, does not hold up those behind it.
                due = [kind for kind, mark in zip(left, marks, strict=True) if mark <= done]
                if kind := next((one for one in due if one(strikes)), None):
                    self.tell(f"{names[kind]}, at {done:.0%}.")
                    self._struck[names[kind]] += 1
                    del marks[left.index(kind)], left[left.index(kind)]
                    done = share_done()
            elif time.monotonic() - grown_at_s > _STUCK_AFTER_S:
                raise SystemExit(f"Stuck while {phase}, at {done:.0%}:\n{strikes.fleet.last_words()}")
        self._seconds[phase] = time.monotonic() - started_s


def _due_without_faults(home: Path, request: Callable[[Store], None]) -> dict[str, str]:
    """Each phone's channel, from the same campaign in one undisturbed process on SQLite. No model has a say in it."""
    defaults = Settings.model_construct(home=home, campaign_review="never")
    with closing(Runner(Services.open(defaults, installed("campaign")))) as runner:
        request(runner.services.store)
        prepare_campaign(runner, NAME, wait_s=0)
        return {message.phone: message.channel for message in runner.services.store.outbox.all("ready")}


def _share_prepared(store: Store, farmers: int) -> float:
    """A row is enrolled, assessed and filled in."""
    query = select(campaign_rows.c.outcome, func.count()).group_by(campaign_rows.c.outcome)
    with store.database.reading() as connection:
        steps: int = sum(_STEPS_DONE.get(outcome, 3) * rows for outcome, rows in connection.execute(query))
    return steps / (3 * farmers)


def _has_unsent(store: Store) -> bool:
    unsent = select(outbox.c.id).where(outbox.c.state.in_(("ready", "sending"))).limit(1)
    with store.database.reading() as connection:
        return connection.scalar(unsent) is not None
