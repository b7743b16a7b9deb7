"""The .data and .names files of C4.5."""
