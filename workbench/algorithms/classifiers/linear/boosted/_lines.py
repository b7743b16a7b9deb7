"""LogitBoost on lines of one attribute (Friedman, Hastie and Tibshirani, 2000).

`scores` has a row per instance and a column per class. `lines` has, for each round and class, the column,
the slope and the intercept. Of two classes only the first has lines, and the second gets their opposite.
"""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_LARGEST_RESPONSE = 3.0
_TIE = 1e-10


@kernel
def fill_chances(scores: Array, chances: Array) -> None:
    for row in range(len(scores)):
        top, total = scores[row, 0], 0.0
        for label in range(scores.shape[1]):
            top = max(top, scores[row, label])
        for label in range(scores.shape[1]):
            chances[row, label] = 1.0 if scores[row, label] == top else math.exp(scores[row, label] - top)
            total += chances[row, label]
        for label in range(scores.shape[1]):
            chances[row, label] /= total


@kernel
def add_round(inputs: Array, lines: Array, scores: Array) -> None:
    count = scores.shape[1]
    outputs, share = np.zeros(count), (count - 1) / count
    for row in range(len(inputs)):
        mean = 0.0
        for label in range(len(lines)):
            outputs[label] = lines[label, 2] + lines[label, 1] * inputs[row, int(lines[label, 0])]
            mean += outputs[label]
        if count == 2:
            outputs[1], mean = -outputs[0], 0.0
        mean /= count
        for label in range(count):
            scores[row, label] += (outputs[label] - mean) * share


@kernel
def best_line(inputs: Array, responses: Array, pulls: Array, sums: Array, line: Array) -> bool:
    """By weighted least squares. False where no column varies among the rows that pull."""
    heaviest, total, mean = 0, 0.0, 0.0
    for row in range(len(inputs)):
        total += pulls[row]
        mean += pulls[row] * responses[row]
        if pulls[row] > pulls[heaviest]:
            heaviest = row
    if not total > 0:
        return False
    mean /= total
    # Measured from the heaviest row, the sums keep their digits however uneven the weights are.
    origin, plain, squares, products = inputs[heaviest], sums[0], sums[1], sums[2]
    for column in range(len(origin)):
        plain[column] = squares[column] = products[column] = 0.0
    for row in range(len(inputs)):
        pull, response = pulls[row], responses[row] - mean
        if pull > 0:
            for column in range(len(origin)):
                value = inputs[row, column] - origin[column]
                plain[column] += pull * value
                squares[column] += pull * value * value
                products[column] += pull * value * response
    most_saved = -1.0
    for column in range(len(origin)):
        spread = squares[column] - plain[column] * plain[column] / total
        if spread > 0 and products[column] / spread * products[column] > most_saved * (1 + _TIE):
            slope = products[column] / spread
            most_saved = slope * products[column]
            line[0], line[1], line[2] = column, slope, mean - slope * (origin[column] + plain[column] / total)
    return most_saved >= 0


@kernel
def boost(inputs: Array, classes: Array, weights: Array, scores: Array, lines: Array, trim: float) -> int:
    """Fills `lines` and adds them to `scores`. Returns the rounds made, which are fewer if it got stuck."""
    chances, sums = np.empty(scores.shape), np.empty((3, inputs.shape[1]))
    responses, pulls = np.empty(len(inputs)), np.empty(len(inputs))
    for done in range(len(lines)):
        fill_chances(scores, chances)
        for label in range(lines.shape[1]):
            for row in range(len(inputs)):
                chance = chances[row, label]
                if classes[row] == label:
                    responses[row] = 1 / chance if chance * _LARGEST_RESPONSE > 1 else _LARGEST_RESPONSE
                    pulls[row] = weights[row] * (1 - chance) / responses[row]
                else:
                    rest = 1 - chance
                    responses[row] = -1 / rest if rest * _LARGEST_RESPONSE > 1 else -_LARGEST_RESPONSE
                    pulls[row] = weights[row] * -chance / responses[row]
            if trim > 0:
                drop_lightest(pulls, trim)
            if not best_line(inputs, responses, pulls, sums, lines[done, label]):
                return done
        add_round(inputs, lines[done], scores)
    return len(lines)


@kernel
def drop_lightest(pulls: Array, share: float) -> None:
    """The lightest rows, which hold up to this share of the weight, get none."""
    total = kept = 0.0
    for pull in pulls:
        total += pull
    for row in np.argsort(pulls, kind="mergesort")[::-1]:
        if kept >= (1 - share) * total:
            pulls[row] = 0.0
        kept += pulls[row]


@kernel
def trace(inputs: Array, classes: Array, weights: Array, scores: Array, lines: Array, losses: Array) -> None:
    """Adds `lines` to `scores`. A row of `losses` sums each kind of loss, before them and after each round.

    The kinds are wrong labels, the probabilities' absolute error, and minus the log-likelihood.
    """
    chances = np.empty(scores.shape)
    for done in range(len(lines) + 1):
        if done:
            add_round(inputs, lines[done - 1], scores)
        fill_chances(scores, chances)
        for row in range(len(inputs)):
            best, right = 0, chances[row, classes[row]]
            for label in range(scores.shape[1]):
                if chances[row, label] > chances[row, best] + _TIE:
                    best = label
            losses[done, 0] += weights[row] * (best != classes[row])
            losses[done, 1] += weights[row] * (1 - right) * 2 / scores.shape[1]
            losses[done, 2] -= weights[row] * math.log(max(right, 1e-300))
