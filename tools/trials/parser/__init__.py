"""How the built-in roles read a question about a trial: mentions, then amounts, then the question they add up to."""
