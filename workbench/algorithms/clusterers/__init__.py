"""Algorithms that find groups."""
