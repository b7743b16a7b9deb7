"""Kinds of file that are known by name, and do not open."""
