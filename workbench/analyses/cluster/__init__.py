"""Find groups of similar instances, and judge them."""
