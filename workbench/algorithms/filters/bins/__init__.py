"""Filters that turn numbers into ranges."""
