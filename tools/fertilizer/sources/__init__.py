"""Turns a user's files and stated facts into a farm. `reading` knows one file at a time; `merging` joins them."""
