"""How long `headland campaign run` takes from a cold start, how much memory it needs, and how often it calls a model.

The baseline is a graph turn for each farmer, which is what a campaign would cost without chunks and segments.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from evals.loopback.diligent import diligent
from evals.loopback.server import OFFLINE_ENVIRONMENT, LoopbackProvider
from evals.options import graph_options, throwaway_runner
from state.graph_state import Context
from state.store import Store
from tools.campaign.sample import sample_roster
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather

_BASELINE_TURNS = 20
_QUESTION = "I sowed 2 acres of wheat on loam in Indore 40 days ago and watered it 20 days ago. Should I irrigate?"


class Measured(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mb: float
    messages: int
    segments: int
    model_calls: int


def measure(farmers: int, environment: dict[str, str]) -> Measured:
    day = datetime.now(UTC).date()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "roster.csv").write_bytes(sample_roster(day, farmers))
        (folder / "weather.csv").write_bytes(sample_weather(day, SAMPLE_DISTRICTS))
        command = [sys.executable, "-m", "headland", "campaign", "run", str(folder / "roster.csv"), "--name", "timed"]
        command += ["--weather", str(folder / "weather.csv"), "--date", str(day), "--json"]
        started_s = time.perf_counter()
        with subprocess.Popen(
            command,
            env=environment | {"HEADLAND_HOME": str(folder / "home")},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            assert process.stdout is not None
            summary = json.loads(process.stdout.read())
            _, _, usage = os.wait4(process.pid, 0)
        wall_s = time.perf_counter() - started_s
        if "counts" not in summary:
            raise SystemExit(summary["error"])
        store = Store(folder / "home")
        segments = {row.segment for row in store.campaign_rows.of_campaign("timed", "messaged")}
        calls = sum(one.calls for one in store.campaigns.wordings("timed").values())
        store.database.close()
    peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    messages = summary["counts"].get("awaiting_approval", 0)
    return Measured(wall_s, usage.ru_utime + usage.ru_stime, peak_mb, messages, len(segments), calls)


def turn_for_each(options: argparse.Namespace) -> tuple[float, float]:
    """Seconds and model calls for one farmer, in a warm process."""
    with throwaway_runner(options) as runner:
        runner.ask("warm-up", _QUESTION, Context(user="warm-up"))
        started_s = time.perf_counter()
        for farmer in map(str, range(_BASELINE_TURNS)):
            runner.ask(farmer, _QUESTION, Context(user=farmer))
        each_s, history = (time.perf_counter() - started_s) / _BASELINE_TURNS, runner.services.store.history
        events = [event for step in history.steps(history.turns("0")[0].id) for event in step.events]
    return each_s, sum(event["kind"] == "model_call" for event in events)


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--farmers", type=int, nargs="+", default=[1200, 12_000, 120_000])
    options = parser.parse_args()
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HEADLAND_")}
    environment |= {"HEADLAND_MODEL": options.model, "HEADLAND_FALLBACK": "false"}
    each_s, each_calls = turn_for_each(options)
    print("farmers  wall s  CPU s  peak MB  messages  segments  model calls | a turn for each: s, model calls")
    with ExitStack() as stack:
        if options.loopback:
            url = stack.enter_context(LoopbackProvider(diligent)).url
            environment |= OFFLINE_ENVIRONMENT | {"HEADLAND_MODEL_URL": url}
        for farmers in options.farmers:
            one = measure(farmers, environment)
            print(
                f"{farmers:7}  {one.wall_s:6.1f}  {one.cpu_s:5.1f}  {one.peak_mb:7.0f}  {one.messages:8}  "
                f"{one.segments:8}  {one.model_calls:11} | {each_s * farmers:.0f}, {each_calls * farmers:.0f}"
            )


if __name__ == "__main__":
    main()
