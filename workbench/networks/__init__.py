"""Bayesian networks over nominal variables: editing, inference, sampling, learning tables, and XMLBIF."""
