"""A package per analysis, each with its runner, result, reading, text report and pictures."""
