"""What hidden Markov models found, in words, tables and pictures."""
