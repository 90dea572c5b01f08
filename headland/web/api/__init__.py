"""The JSON routes. Each module has a `router`, which the application finds and puts under /api/v1."""
