"""The open document: its data, its recipe, its history, and the work that the window asks for."""
