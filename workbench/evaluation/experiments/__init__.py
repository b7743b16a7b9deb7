"""Schemes against each other on several data sets, by repeated tests on the same folds."""
