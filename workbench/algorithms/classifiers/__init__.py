"""Algorithms that predict a label or a number."""
