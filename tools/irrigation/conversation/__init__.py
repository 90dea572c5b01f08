"""Irrigation advice for one farmer, in conversation."""
