"""Lessons on making attributes that a learner can use."""
