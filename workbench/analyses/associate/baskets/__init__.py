"""Shopping baskets, in whichever layout a file has them."""
