"""Reports, scripts and command lines, for any result."""
