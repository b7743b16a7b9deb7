"""Pictures. Each draws a kind of view and knows no algorithm."""
