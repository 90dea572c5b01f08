"""Turns as the API runs and shows them."""

from headland.web.turns.shown import Turn
from headland.web.turns.streaming import streamed_turn

__all__ = ["Turn", "streamed_turn"]
