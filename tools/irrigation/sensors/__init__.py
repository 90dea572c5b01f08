"""Soil-moisture probes: their files, and whether a reading can be trusted."""
