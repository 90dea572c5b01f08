"""The validator's code checks."""
