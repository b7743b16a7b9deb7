"""What an error costs. The numbers are those of Weka's -F flag."""

HINGE, LOG, SQUARED, EPSILON_INSENSITIVE, HUBER, PERCEPTRON = range(6)

# English on purpose: a Choice's values.
NAMES = {
    HINGE: "hinge (SVM)",
    LOG: "log (logistic)",
    SQUARED: "squared",
    EPSILON_INSENSITIVE: "epsilon-insensitive",
    HUBER: "Huber",
    PERCEPTRON: "perceptron",
}
FOR_NUMBERS = (SQUARED, EPSILON_INSENSITIVE, HUBER)
