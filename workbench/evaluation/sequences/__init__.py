"""Sequences out of tables and text, and what hidden Markov models make of them."""
