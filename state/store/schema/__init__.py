"""The store's tables as they are now. Every change needs a migration."""

from state.store.schema import accounts, campaigns, conversations, library, outreach
from state.store.schema.metadata import metadata

__all__ = ["VERSION", "accounts", "campaigns", "conversations", "library", "metadata", "outreach"]

VERSION = "0007"
