"""A clustering in words and pictures."""
