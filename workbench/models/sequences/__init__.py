"""Tables as sequences, and the models fitted to them."""
