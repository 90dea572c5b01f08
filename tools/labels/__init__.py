"""Pesticide labels, bans and seasonal caps: what advice must meet, whatever its source."""
