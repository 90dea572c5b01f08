"""The job in conversation: its tools, and the farm and plan that they work on."""
