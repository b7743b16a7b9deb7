"""The dialogs that bring data in, for any tab."""
