"""The parts of a neural network, for classifiers and filters alike."""
