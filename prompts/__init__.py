"""Everything worded in advance: role prompts, and message catalogues by language."""
