"""Filters that calculate with each numeric attribute on its own."""
