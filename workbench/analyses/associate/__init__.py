"""Find values that occur together."""
