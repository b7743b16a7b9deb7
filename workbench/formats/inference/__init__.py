"""From rows of raw cells to typed columns, alike for text tables and spreadsheets."""
