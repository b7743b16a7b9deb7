"""Linear learners that correct their weights after each instance."""
