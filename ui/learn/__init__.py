"""The introductory course as live experiments."""
