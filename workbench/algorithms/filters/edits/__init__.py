"""Changes made by hand in the table, as steps that can be undone."""
