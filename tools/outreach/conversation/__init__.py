"""The tools with which a conversation reaches a phone or a field officer."""
