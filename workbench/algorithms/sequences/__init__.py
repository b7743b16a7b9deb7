"""Hidden Markov models, on the kernels of hmmlearn."""
