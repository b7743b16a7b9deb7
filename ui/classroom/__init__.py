"""Write an assignment, do it, and mark a class."""
