"""The built-in researcher: it splits a question by its grammar, and quotes what the search matched best."""
