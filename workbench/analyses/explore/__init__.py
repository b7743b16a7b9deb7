"""What the Visualize tab draws."""
