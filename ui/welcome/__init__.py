"""The page that greets a user who has no data open."""
