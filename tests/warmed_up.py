"""Imported by the fork server alone: one question loads the graph, the classifier and the starter library."""

import tempfile
from contextlib import closing
from pathlib import Path

from graph.runner import Runner
from nodes.services import Services
from state.graph_state import Context
from state.settings import Settings

with tempfile.TemporaryDirectory() as home, closing(Runner(Services.open(Settings(home=Path(home))))) as runner:
    runner.ask("warm-up", "How do I control aphids in mustard?", Context())
