"""Requests that Headland recognises in order to decline them."""
