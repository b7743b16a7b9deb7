"""The operators and functions of expressions, as operations on whole columns."""

from collections.abc import Callable

import numpy as np

from workbench.data import Array

_OF_ONE_NUMBER: dict[str, Callable[..., Array]] = {
    "abs": np.abs,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "ln": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "cbrt": np.cbrt,
    "log1p": np.log1p,
    "expm1": np.expm1,
    "floor": np.floor,
    "ceil": np.ceil,
    "rint": np.rint,
    "round": lambda x: np.trunc(x + np.copysign(0.5, x)),
    "sign": np.sign,
}
_OF_TWO_NUMBERS: dict[str, Callable[..., Array]] = {
    "pow": np.power,
    "mod": np.mod,
    "min": np.minimum,
    "max": np.maximum,
    "atan2": np.arctan2,
}

ARITHMETIC: dict[tuple[str, int], Callable[..., Array]] = {
    ("+", 1): np.positive,
    ("-", 1): np.negative,
    ("+", 2): np.add,
    ("-", 2): np.subtract,
    ("*", 2): np.multiply,
    ("/", 2): np.divide,
    ("^", 2): np.power,
    **{(name, 1): function for name, function in _OF_ONE_NUMBER.items()},
    **{(name, 2): function for name, function in _OF_TWO_NUMBERS.items()},
}
"""By the word and how many numbers it takes."""

COMPARISONS: dict[str, Callable[..., Array]] = {
    "=": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}

FUNCTIONS = {word: count for word, count in ARITHMETIC if word.isalnum()}
"""How many values each takes."""
FUNCTIONS |= {"ifelse": 3, "ismissing": 1, "contains": 2}
