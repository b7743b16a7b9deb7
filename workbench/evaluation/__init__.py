"""Recipes, models, and honest measures of how good they are."""
