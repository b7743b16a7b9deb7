"""Learners whose answer is a weighted sum of the attributes."""
