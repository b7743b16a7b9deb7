"""To and from pandas. `Dataset` imports these modules when asked, since pandas is slow to import."""

REMARKS = "workbench"
"""The key in a frame's `attrs` for what its columns cannot say: the name, the class, weights and free text."""
