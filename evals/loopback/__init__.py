"""Stand-ins for model providers, on this machine, for tests and evaluations."""
