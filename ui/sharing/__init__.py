"""Reports and scripts: their dialogs, and the pictures and pages that only Qt can draw."""
