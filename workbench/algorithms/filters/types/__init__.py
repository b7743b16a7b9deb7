"""Filters that change the type of attributes."""
