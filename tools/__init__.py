"""The typed tool registry, and a folder for each subject."""
