"""Turns one farmer's advice into messages, and checks them."""
