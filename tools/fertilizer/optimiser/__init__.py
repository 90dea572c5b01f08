"""Finds the plan: a small integer program for each field, tied together by prices on the farm's limits."""
