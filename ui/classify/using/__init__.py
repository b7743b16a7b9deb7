"""Putting a model to work: new rows, what if, and saving."""
