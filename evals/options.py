"""What every evaluation of the graph shares: `--model`, and a graph in a throwaway home."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from evals.loopback.diligent import diligent
from evals.loopback.server import OFFLINE_ENVIRONMENT, LoopbackProvider
from graph.runner import Runner
from nodes.services import Services
from state.settings import BUILTIN, ROLES, Settings


def graph_options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--model", default=BUILTIN, help="as HEADLAND_MODEL; a provider is really called, and billed")
    parser.add_argument("--loopback", action="store_true", help="answer that provider's calls with a local stand-in")
    return parser


@contextmanager
def throwaway_runner(options: argparse.Namespace) -> Iterator[Runner]:
    """The fallback is off, so that a figure belongs to the model that it names."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chosen: dict[str, Any] = {f"{role}_model": None for role in ROLES}
        if options.loopback:
            os.environ.update(OFFLINE_ENVIRONMENT)
            chosen["model_url"] = stack.enter_context(LoopbackProvider(diligent)).url
        settings = Settings(home=home, database_url=None, model=options.model, fallback=False, **chosen)
        yield stack.enter_context(closing(Runner(Services.open(settings))))
