"""Lessons on decision trees, alone and in crowds."""
