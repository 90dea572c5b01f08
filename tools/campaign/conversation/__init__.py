"""Starting a campaign, and asking after one, in a conversation."""
