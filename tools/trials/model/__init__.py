"""The statistics: response curves, their honest errors, and what follows from them. No words, no tables."""
