"""Fertilizer plans for Dutch farms: a solver plans, and a separate verifier judges."""
