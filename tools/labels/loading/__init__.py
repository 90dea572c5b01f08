"""The operator's own tables: reading them, checking every row, and writing out what is in force."""
