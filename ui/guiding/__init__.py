"""What works the window for the user: the guided walk, and the lessons' examples."""
