"""What the providers tell us, as plain functions for any web framework."""
