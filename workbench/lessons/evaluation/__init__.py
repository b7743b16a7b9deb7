"""Lessons on judging a model."""
