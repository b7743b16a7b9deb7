"""What the pages of all results share, and the tab of an analysis that has none of its own."""
