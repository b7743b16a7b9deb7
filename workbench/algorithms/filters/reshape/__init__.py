"""Steps that make one table of another, or of two."""
