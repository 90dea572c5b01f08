"""Counts the messages lost, doubled and in doubt when a campaign meets kills, database crashes and failing providers.

It starts its own PostgreSQL, two workers, and stand-ins for WhatsApp and Twilio. No message leaves the machine.
"""

import os
import signal
import sys
import time
from contextlib import ExitStack

from evals.faults.trial import Outcome, Trial
from evals.loopback.diligent import diligent
from evals.loopback.postgres import NoPostgres, programs_folder
from evals.loopback.server import OFFLINE_ENVIRONMENT, LoopbackProvider
from evals.options import graph_options

_FARMERS_PER_ROUND = 20_000


def report(outcome: Outcome) -> str:
    faults = [f"| {name} | {planned} | {outcome.struck[name]} |" for name, planned in sorted(outcome.planned.items())]
    counts = [f"| {name.replace('_', ' ')} | {number:,} |" for name, number in outcome.count._asdict().items()]
    return "\n".join(
        [
            "| Fault | Planned | Struck work under way |\n|---|---|---|",
            *faults,
            "\n| Messages | |\n|---|---|",
            *counts,
            f"| refused for breaking a provider's rule | {outcome.refusals:,} |\n",
            ", ".join(f"{phase} took {seconds:,.0f} s" for phase, seconds in outcome.seconds.items()),
            "PASSED" if outcome.passed else "FAILED",
        ]
    )


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--farmers", type=int, default=120_000)
    parser.add_argument("--rounds", type=int, help=f"of every fault; by default one for {_FARMERS_PER_ROUND} farmers")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rounds = max(options.farmers // _FARMERS_PER_ROUND, 1) if options.rounds is None else options.rounds
    if rounds < 1 or options.farmers < 500 * rounds:
        parser.error("It takes a round or more, and 500 farmers a round for the faults to find work under way.")
    try:
        programs_folder()
    except NoPostgres as missing:
        raise SystemExit(f"{missing}.") from None
    kept = ("HEADLAND_MODEL_",)
    environment = {n: v for n, v in os.environ.items() if not n.startswith("HEADLAND_") or n.startswith(kept)}
    environment |= {"HEADLAND_MODEL": options.model, "HEADLAND_FALLBACK": "false"}

    def tell(line: str) -> None:
        print(time.strftime("%H:%M:%S"), line, file=sys.stderr, flush=True)

    # So that the server and the workers are stopped.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        if options.loopback:
            url = stack.enter_context(LoopbackProvider(diligent)).url
            environment |= OFFLINE_ENVIRONMENT | {"HEADLAND_MODEL_URL": url}
        outcome = Trial(options.farmers, rounds, options.seed, environment, tell).run()
    print(report(outcome))
    raise SystemExit(int(not outcome.passed))


if __name__ == "__main__":
    main()
