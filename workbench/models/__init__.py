"""Recipes, fitted models, and fitting them again."""
