"""Filters that change which attributes there are."""
