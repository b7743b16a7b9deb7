"""Weka's Attribute-Relation File Format."""

from .reader import read_arff
from .writer import write_arff

__all__ = ["read_arff", "write_arff"]
