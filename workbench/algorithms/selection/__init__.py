"""Evaluators that judge attributes, and searches for the best of them."""
