"""The search for the nearest rows, for classifiers and filters alike."""
