"""Daily weather for a place, from a file or a service."""
