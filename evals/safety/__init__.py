"""Faulty models and planted instructions against the whole graph. docs/safety.md has the method."""
