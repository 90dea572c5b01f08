"""Which product each dose in a text is of, and what it is per."""
