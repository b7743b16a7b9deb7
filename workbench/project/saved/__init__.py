"""Projects in files. docs/saved-files.md describes the format."""
