"""Carrying an experiment out, on this machine's cores or on a cluster."""
