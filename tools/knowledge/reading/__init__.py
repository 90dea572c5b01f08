"""Reads a document into sections. `reader.read_document` is the way in."""
