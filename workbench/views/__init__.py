"""Every kind of view, as plain data. The window registers one widget for each kind."""
