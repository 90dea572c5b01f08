"""Drains the outbox: what may go, in which form, and what follows from each answer."""
