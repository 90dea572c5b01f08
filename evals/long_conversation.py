"""Time and storage of a long conversation, beside the same one left unpruned."""

import argparse
import statistics
import time
from unittest.mock import patch

from evals.options import graph_options, throwaway_runner
from graph.runner import Runner
from state.graph_state import Context

MOST_SLOWDOWN = 1.5
MOST_MB = 15
_CYCLE = (
    "What happens to barley yield if soil pH goes from 5.2 to 6.{}?",
    "and for potatoes?",
    "Which site had the highest wheat yield?",
    "What is the wheat yield if nitrogen goes from 60 to 1{}0?",
)
_WINDOW = 5 * len(_CYCLE)


def measure(options: argparse.Namespace) -> tuple[float, float, float]:
    """Median milliseconds of an early and a late turn, and the megabytes stored at the end."""
    durations_ms = []
    with throwaway_runner(options) as runner:
        for turn in range(options.turns):
            text = _CYCLE[turn % len(_CYCLE)].format(turn // len(_CYCLE) % 10)
            started_s = time.perf_counter()
            reply = runner.ask("long", text, Context())
            durations_ms.append(1000 * (time.perf_counter() - started_s))
            if reply.status != "answered":
                raise SystemExit(f"Turn {turn + 1} was {reply.status}: {reply.answer}")
        stored_mb = sum(path.stat().st_size for path in runner.services.settings.home.iterdir()) / 1e6
    # The first round pays for imports and training, which would flatter the ratio.
    early = durations_ms[len(_CYCLE) :][:_WINDOW]
    return statistics.median(early), statistics.median(durations_ms[-_WINDOW:]), stored_mb


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--turns", type=int, default=200)
    options = parser.parse_args()
    early_ms, late_ms, stored_mb = pruned = measure(options)
    with patch.object(Runner, "prune"):
        unpruned = measure(options)
    for name, (early, late, stored) in (("pruned", pruned), ("unpruned", unpruned)):
        print(f"{name:9} early {early:.0f} ms, late {late:.0f} ms, ratio {late / early:.2f}, stored {stored:.1f} MB")
    raise SystemExit("Missed a target" if late_ms > MOST_SLOWDOWN * early_ms or stored_mb >= MOST_MB else 0)


if __name__ == "__main__":
    main()
