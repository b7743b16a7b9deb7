"""A table or a query of an SQLite database."""
