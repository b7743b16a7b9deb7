"""The sparse rows of LIBSVM and SVMlight."""
