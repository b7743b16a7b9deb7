"""The figures behind the Visualize tab's pictures."""
