"""Which widget shows each kind of view, wherever it appears."""
