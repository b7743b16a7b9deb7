"""Ways to break many classes into questions with two answers.

A code has a row per question and a column per class: 1 for yes, 0 for no, and `LEFT_OUT`.
"""

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom

LEFT_OUT = -1
_TRIES = 101


def against_rest(classes: int) -> Array:
    return np.eye(classes, dtype=np.int8)


def pairs(present: Array) -> Array:
    """Each pair of classes of which one at least has instances."""
    first, second = np.triu_indices(len(present), 1)
    first, second = (each[present[first] | present[second]] for each in (first, second))
    code, questions = np.full((len(first), len(present)), LEFT_OUT, np.int8), np.arange(len(first))
    code[questions, first], code[questions, second] = 0, 1
    return code


def exhaustive(classes: int) -> Array:
    """Every way to part the classes in two (Dietterich and Bakiri, 1995)."""
    numbers = np.arange(2 ** (classes - 1), 2**classes - 1)
    return (numbers[:, None] >> np.arange(classes)[::-1] & 1).astype(np.int8)


def at_random(classes: int, questions: int, random: JavaRandom) -> Array:
    """Drawn again while a question or a class has only one answer."""
    for _ in range(_TRIES):
        code = (random.next_doubles(questions * classes) >= 0.5).reshape(questions, classes)
        if all((code.any(axis) & ~code.all(axis)).all() for axis in (0, 1)):
            break
    return code.astype(np.int8)
