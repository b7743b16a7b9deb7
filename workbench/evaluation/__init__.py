"""Test options, folds, metrics, curves, diagnostics and the health check."""
