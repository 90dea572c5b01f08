"""Accuracy, safety and speed, each beside a baseline."""
