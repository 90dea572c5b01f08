"""Field memory: what a farmer has said of their farm, and the tools that add to it, show it and erase it."""
