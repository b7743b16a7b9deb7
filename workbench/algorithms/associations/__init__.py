"""Algorithms that find values which occur together."""
