"""Bayesian networks: editing, inference, sampling, EM and XMLBIF."""
