"""The window. It shows and asks; state and decisions are in `workbench`."""
