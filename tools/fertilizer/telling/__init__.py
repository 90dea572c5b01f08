"""Farms and plans as statements, for the conversation and the command line alike."""
