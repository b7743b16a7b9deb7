"""Filters that flag or remove values far from the rest."""
