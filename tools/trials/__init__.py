"""Yield what-ifs from field trials."""
