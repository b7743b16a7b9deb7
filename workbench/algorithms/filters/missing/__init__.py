"""Filters that fill in missing values."""
