"""Probabilities from the outputs of machines that each tell two classes apart."""

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins.progress import SILENT

from ..linear.logistic.likelihood import Likelihood
from .solver import Machine, Problem

_CELLS_AT_ONCE = 500_000


def sigmoid_of(problem: Problem, machine: Machine, folds: int, seed: int) -> Array:
    """The slope and intercept that turn an output into the log odds of the second class (Platt, 1999)."""
    second = problem.targets > 0
    folds = min(folds, int(second.sum()), int((~second).sum()))
    rows = np.arange(len(second))
    outputs = problem.outputs(machine, rows) if folds < 2 else _held_out_outputs(problem, folds, seed)
    mean, spread = outputs.mean(), outputs.std() or 1.0
    weights = problem.costs / problem.costs.mean()
    likelihood = Likelihood((outputs[:, None] - mean) / spread, (~second).astype(np.intp), 2, weights, 1e-8)
    slope, intercept = likelihood.best(0.0, -1, SILENT)[0]
    return np.array([slope / spread, intercept - slope * mean / spread])


def _held_out_outputs(problem: Problem, folds: int, seed: int) -> Array:
    order = JavaRandom(seed).shuffled(np.arange(len(problem.targets)))
    order = order[np.argsort(problem.targets[order], kind="stable")]
    outputs = np.empty(len(order))
    for fold in range(folds):
        test, rest = order[fold::folds], np.delete(order, slice(fold, None, folds))
        machine = problem.take(rest).solve()
        outputs[test] = problem.outputs(machine._replace(support=rest[machine.support]), test)
    return outputs


def coupled(chances: Array, sizes: Array) -> Array:
    """Class probabilities that agree best with each pair's chance of its second class.

    Pairs are in the order of `np.triu_indices`, and count by their classes' `sizes`
    (Hastie and Tibshirani, 1998).
    """
    if len(sizes) == 2:
        return np.hstack([1 - chances, chances])
    step = max(1, _CELLS_AT_ONCE // len(sizes) ** 2)
    return np.vstack([_couple(chances[at : at + step], sizes) for at in range(0, max(1, len(chances)), step)])


def _couple(chances: Array, sizes: Array) -> Array:
    """By Newman's (2023) iteration, which needs far fewer rounds than theirs for the same answer."""
    count = len(sizes)
    first, second = np.triu_indices(count, 1)
    games, chances = sizes[first, None] + sizes[second, None], np.clip(chances.T, 1e-9, 1 - 1e-9)
    wins = np.zeros((count, count, chances.shape[1]))
    wins[first, second], wins[second, first] = games * (1 - chances), games * chances
    probabilities, moving = np.full(wins.shape[1:], 1 / count), np.arange(wins.shape[2])
    for _ in range(100):
        strengths = probabilities[:, moving]
        for own in range(count):
            closeness = 1 / (strengths + strengths[own])
            strengths[own] = (wins[own] * strengths * closeness).sum(0) / (wins[:, own] * closeness).sum(0)
        strengths /= strengths.sum(axis=0)
        moved = np.abs(strengths - probabilities[:, moving]).max(axis=0) > 1e-4
        probabilities[:, moving] = strengths
        if not moved.any():
            break
        moving, wins = moving[moved], wins[:, :, moved]
    return probabilities.T
