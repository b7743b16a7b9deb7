"""Choosing an algorithm and setting its options, generated from its declaration."""
