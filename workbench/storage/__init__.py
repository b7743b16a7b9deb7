"""What a saved file can hold, and its container."""
