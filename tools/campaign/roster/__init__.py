"""Reads a roster of farmers, and accounts for every row."""
