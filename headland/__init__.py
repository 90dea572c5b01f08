"""Headland's front doors."""
