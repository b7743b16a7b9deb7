"""What an experiment shows: its reading in plain words, its tables and its text report."""
