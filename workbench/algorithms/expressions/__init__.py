"""The small language of AddExpression and SubsetByExpression. Nothing in it reaches Python's `eval`."""

from .evaluation import evaluate
from .option import Formula, names_read
from .parser import parse
from .program import Expression
from .values import Type, Value

__all__ = ["Expression", "Formula", "Type", "Value", "evaluate", "names_read", "parse"]
