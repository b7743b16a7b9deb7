"""Filters that put a network's hidden layer in place of the attributes."""
