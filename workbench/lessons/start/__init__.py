"""The first lessons."""
