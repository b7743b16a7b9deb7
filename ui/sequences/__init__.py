"""The Sequences tab: hidden Markov models."""
