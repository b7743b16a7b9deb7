"""The Diagnose sub-tab of a classifier's result."""
