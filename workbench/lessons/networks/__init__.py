"""Lessons on weighted sums, alone and in layers."""
