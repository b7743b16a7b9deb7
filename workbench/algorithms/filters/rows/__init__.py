"""Filters that choose, repeat or reweight instances."""
