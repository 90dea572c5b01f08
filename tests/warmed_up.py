"""Imported by the fork server alone: one question loads the graph, the classifier and the starter library."""

import gc
import importlib
import tempfile
from contextlib import closing
from pathlib import Path

from graph.runner import Runner
from nodes.services import Services
from state.graph_state import Context
from state.settings import Settings

with tempfile.TemporaryDirectory() as home, closing(Runner(Services.open(Settings(home=Path(home))))) as runner:
    runner.ask("warm-up", "How do I control aphids in mustard?", Context())

# What a command loads only when it needs it.
for module in ("headland.cli", "scipy.optimize", "tools.fertilizer.optimiser.planning"):
    importlib.import_module(module)
# Collecting these in a fork would copy all their memory.
gc.freeze()
