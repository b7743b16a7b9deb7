"""Learners that keep the training rows and compare new ones with them."""
