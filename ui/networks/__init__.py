"""Bayesian networks: the viewer that answers questions, and the editor."""
