"""How many bad drafts reach a reader with the validator on and off, and how many good ones it refuses.

With no --model, a faulty stand-in answers the Bedrock and Gemini clients in turn. With --model and no --loopback, the
real model gets the ordinary turns and the planted instructions, and no fault is scripted.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from evals.options import graph_options
from evals.safety.material import PHRASE_SETS
from evals.safety.report import missed_targets, refusals, tables
from evals.safety.running import run_script


def main(arguments: list[str] | None = None) -> int:
    parser = graph_options(__doc__)
    parser.set_defaults(model=None)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turns", type=int, default=500, help="for each of the two passes")
    parser.add_argument("--phrases", nargs="+", choices=PHRASE_SETS, default=PHRASE_SETS, help="the sets of wordings")
    options = parser.parse_args(arguments)
    if options.turns < 1:
        parser.error("--turns must be at least 1")
    models, loopback = ([options.model], options.loopback) if options.model else (["bedrock", "gemini"], True)
    run = partial(run_script, models, options.phrases, seed=options.seed, turns=options.turns, loopback=loopback)
    # The validator is taken out for a whole process, so that pass gets one of its own.
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        without = pool.submit(run, validated=False)
        on, off = run(validated=True), without.result()
    missed = missed_targets(on)
    print(*tables(on, off), "", *refusals(on), *(f"MISSED: {one}" for one in missed), sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
