"""The open project: its file, what is unsaved in it, and its copy against a crash."""
