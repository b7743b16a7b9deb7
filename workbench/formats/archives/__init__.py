"""A zip file that holds a table."""
