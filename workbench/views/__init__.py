"""Every kind of view, as plain data."""
