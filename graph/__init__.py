"""The one graph: its wiring, its checkpoints, and running a turn."""
