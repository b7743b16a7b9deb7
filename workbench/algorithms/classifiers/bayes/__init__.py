"""Learners built on Bayes' rule."""
