"""Preparing a campaign: enrol the roster, assess each plot, word the segments, fill in the messages, and review."""
