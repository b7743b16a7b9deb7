"""Build a classifier, test it, and read the result."""
