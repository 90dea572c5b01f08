"""Judges a plan against the law. It knows nothing of the optimiser, and computes everything afresh."""
