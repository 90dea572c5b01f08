"""Sends what is ready. Any number of processes may do so at once, and any of them may be killed."""

import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from state.settings import Settings
from state.statements import Record
from state.store import Store
from state.store.backlog import Backlog
from tools.outreach.sending.accounts import NO_ACCOUNT, channels_with_account, open_carrier
from tools.outreach.sending.dispatcher import Dispatcher
from tools.outreach.sending.local import catch_up, drain_locally
from tools.outreach.sending.rules import AWAITS_ADVICE
from tools.outreach.sending.sweep import sweep

NOT_TRIED = "Its turn has not come yet."


class SendReport(Record):
    # What this call did, by the state in which it left each message. What is still ready is under `waiting`.
    counts: dict[str, int]
    # How many are still ready, by reason.
    waiting: dict[str, int]
    # Why a channel had to be given up.
    stopped: str | None
    local: bool


def send_ready(
    store: Store,
    settings: Settings,
    *,
    campaign: str | None = None,
    thread_id: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    stop: threading.Event | None = None,
    sleep: Callable[[float], object] | None = None,
) -> SendReport:
    """Returns when nothing more can go now. `stop` and Ctrl-C first let the requests under way end."""
    stop = stop or threading.Event()
    # Ctrl-C lands in the calling thread, so it can never fall between a claim and its request.
    with ThreadPoolExecutor(1, "dispatch") as pool:
        try:
            backlog = Backlog(campaign, thread_id)
            return pool.submit(_drain, store, settings, backlog, progress, stop, sleep or stop.wait).result()
        except (KeyboardInterrupt, SystemExit):
            stop.set()
            raise


def _drain(
    store: Store,
    settings: Settings,
    backlog: Backlog,
    progress: Callable[[int, int], None] | None,
    stop: threading.Event,
    sleep: Callable[[float], object],
) -> SendReport:
    channels = channels_with_account(settings)
    catch_up(store)
    with store.database.reading() as connection:
        total = sum(backlog.sizes(connection).values())
    counts: Counter[str] = Counter()

    def tally(states: Counter[str]) -> None:
        if ended := {state: count for state, count in states.items() if count and state != "ready"}:
            counts.update(ended)
            if progress:
                progress(counts.total(), max(total, counts.total()))

    tally(Counter(skipped=sweep(store, backlog)))
    stopped = None
    if not channels:
        drain_locally(store, backlog, tally, stop)
    elif total:
        with ExitStack() as stack:
            carriers = {channel: stack.enter_context(closing(open_carrier(channel, settings))) for channel in channels}
            stopped = Dispatcher(store, settings, backlog, carriers, tally).run(stop, sleep)
    with store.database.writing() as connection:
        for channel in NO_ACCOUNT.keys() - channels if channels else ():
            backlog.explain_channel(connection, channel, NO_ACCOUNT[channel])
        backlog.explain_offers(connection, AWAITS_ADVICE)
        waiting = {reason or NOT_TRIED: count for reason, count in backlog.reasons(connection).items()}
    return SendReport(counts=counts, waiting=waiting, stopped=stopped, local=not channels)
