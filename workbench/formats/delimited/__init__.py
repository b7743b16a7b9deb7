"""CSV, TSV and other tables of plain text."""
