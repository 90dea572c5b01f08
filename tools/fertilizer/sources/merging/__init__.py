"""Lays what the files hold, and then what the user states, over each other."""
