"""Experiments: several algorithms on several data sets, and whether they really differ."""
