"""The regression table of a linear or logistic model, as papers print it."""
