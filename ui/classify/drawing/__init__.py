"""Building a tree by drawing regions on scatter plots."""
