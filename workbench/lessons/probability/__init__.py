"""Lessons on reasoning with chances."""
