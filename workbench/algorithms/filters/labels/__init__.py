"""Filters that merge and rename labels."""
