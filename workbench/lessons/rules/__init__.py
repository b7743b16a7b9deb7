"""Lessons on if-then rules, for a class and for baskets."""
