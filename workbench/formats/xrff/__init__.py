"""XRFF, which is ARFF written as XML."""
