"""Farmers' WhatsApp messages, each of which continues that farmer's conversation."""

from headland.replies.answering import answer_replies

__all__ = ["answer_replies"]
