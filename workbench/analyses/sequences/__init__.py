"""Decode and classify sequences with hidden Markov models."""
