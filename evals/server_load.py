"""Many conversations at once against a real `headland serve`, and other requests' delay during a fertilizer solve.

The baselines are the same turns one after another, and the same requests to an idle server.
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, TypeVar

import httpx
import numpy as np

from evals.options import graph_options
from evals.serving import Server, served

MOST_DELAY_S = 1
_PROBE_EVERY_S = 0.05
T = TypeVar("T")


class Exchange(NamedTuple):
    text: str
    job: str
    # A value of this user's own that the answer must hold, so that another's answer cannot pass for it.
    own_value: float | None = None


def script(user: int) -> list[Exchange]:
    ph, acres = round(5 + user % 100 / 100, 2), user % 100 + 2
    return [
        Exchange(f"What happens to barley yield if soil pH goes from {ph} to 6.5?", "yield_what_if", ph),
        Exchange("and for potatoes?", "yield_what_if", ph),
        Exchange(
            f"I sowed {acres} acres of wheat on loam in Indore 40 days ago and watered it 20 days ago. "
            "Should I irrigate?",
            "irrigation",
            acres,
        ),
        Exchange("At which growth stages does wheat need irrigation?", "research"),
    ]


def converse(client: httpx.Client, exchanges: list[Exchange]) -> tuple[list[float], int]:
    """Each turn's seconds, and how many were lost: not answered as asked, or not stored once and in order."""
    path = f"/conversations/{client.post('/conversations').raise_for_status().json()['id']}"
    client.post(f"{path}/samples").raise_for_status()
    durations_s, given = [], []
    for exchange in exchanges:
        started_s = time.perf_counter()
        given.append(client.post(f"{path}/turns", json={"text": exchange.text}).json().get("reply"))
        durations_s.append(time.perf_counter() - started_s)
    stored = [(turn["text"], turn["reply"]) for turn in reversed(client.get(f"{path}/turns").json()["items"])]
    kept = sum(
        bool(reply)
        and (reply["status"], reply["job"]) == ("answered", asked.job)
        and asked.own_value in (None, *(fact["value"] for fact in reply["facts"]))
        and stored[index : index + 1] == [(asked.text, reply)]
        for index, (asked, reply) in enumerate(zip(exchanges, given, strict=True))
    )
    return durations_s, len(exchanges) - kept * (len(stored) == len(exchanges))


def solve(client: httpx.Client, farm: Path) -> None:
    path = f"/conversations/{client.post('/conversations').json()['id']}"
    client.post(f"{path}/files", files={"files": (farm.name, farm.read_bytes())}).raise_for_status()
    reply = client.post(f"{path}/turns", json={"text": "Make a fertilizer plan"}).raise_for_status().json()["reply"]
    if (reply["status"], reply["job"]) != ("answered", "fertilizer_plan"):
        raise SystemExit(f"No plan was made: {reply['answer']}")


def probed(name: str, probe: httpx.Client, work: Callable[[], T]) -> tuple[T, float]:
    """Prints how long another user waits for their conversations meanwhile. Returns the longest wait too."""
    delays_s: list[float] = []
    started_s = time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not (working.done() and delays_s):
            delays_s.append(probe.get("/conversations").raise_for_status().elapsed.total_seconds())
            time.sleep(_PROBE_EVERY_S)
    print(f"{name}: {time.perf_counter() - started_s:.1f} s. Another request takes {_spread(delays_s)}.")
    return working.result(), max(delays_s)


def conversations(server: Server, probe: httpx.Client, users: int, at_once: int) -> int:
    """Returns the turns that were lost."""
    with ExitStack() as stack, ThreadPoolExecutor(at_once) as pool:
        clients = [stack.enter_context(server.client(f"{users}-{at_once}-{user}")) for user in range(users)]
        name = f"{users} conversations, {at_once} at once"
        done, _ = probed(name, probe, lambda: list(pool.map(converse, clients, map(script, range(users)))))
    durations_s, lost = [one for durations, _ in done for one in durations], sum(lost for _, lost in done)
    print(f"  {len(durations_s)} turns, {lost} lost. A turn takes {_spread(durations_s)}.")
    return lost


def _spread(durations_s: list[float]) -> str:
    median_ms, most_ms, longest_ms = 1000 * np.percentile(durations_s, [50, 95, 100])
    return f"{median_ms:,.0f} ms (median), {most_ms:,.0f} (95%), {longest_ms:,.0f} (longest)"


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--conversations", type=int, default=50)
    parser.add_argument("--farm", type=Path, required=True, help="the farm file to solve")
    options = parser.parse_args()
    with served(options) as server, server.client("probe") as probe, server.client("planner") as planner:
        probe.get("/me")
        probed("Idle", probe, lambda: time.sleep(3))
        # The cold server gets the crowd, as after a restart.
        lost = sum(conversations(server, probe, options.conversations, n) for n in (options.conversations, 1))
        _, delay_s = probed(f"A plan for {options.farm.name}", probe, lambda: solve(planner, options.farm))
    raise SystemExit("Missed a target" if lost or delay_s > MOST_DELAY_S else 0)


if __name__ == "__main__":
    main()
