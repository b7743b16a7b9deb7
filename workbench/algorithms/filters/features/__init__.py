"""Filters that calculate new attributes from the ones that are there."""
