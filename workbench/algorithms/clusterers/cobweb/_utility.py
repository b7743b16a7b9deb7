"""Category utility, on concepts laid out as in `Concepts`.

All sums run in the order of the attributes and the children, since the last digit settles ties as in Weka.
"""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_NORMAL = 1 / (2 * math.sqrt(math.pi))


@kernel(error_model="numpy")
def joined(first: Array, second: Array, labels: Array) -> Array:
    """Means and deviations are updated as in West (1979)."""
    both = np.empty(len(first))
    for at in range(len(both)):
        both[at] = first[at] + second[at]
    for known in range(1, 1 + len(labels)):
        mean = known + len(labels)
        step = second[known] * (second[mean] - first[mean])
        both[mean] = first[mean] + step / max(both[known], 1e-300)
        both[mean + len(labels)] += step * (second[mean] - both[mean])
    return both


@kernel(error_model="numpy")
def predictability(concept: Array, labels: Array, acuity: float) -> Array:
    """For each attribute, how well a member's value can be guessed."""
    scores, at = np.zeros(len(labels)), 1 + 3 * len(labels)
    for column in range(len(labels)):
        weight = concept[1 + column]
        if labels[column] > 0:
            for label in range(at, at + labels[column]):
                scores[column] += np.square(concept[label] / max(weight, 1e-300))
            at += labels[column]
        else:
            variance = concept[1 + 2 * len(labels) + column] / (weight - 1) if weight > 1 else 0.0
            scores[column] = _NORMAL / max(math.sqrt(abs(variance)), acuity)
    return scores


@kernel(error_model="numpy")
def gain(child: Array, weight: float, usual: Array, labels: Array, acuity: float) -> float:
    """What it adds to the utility, under a parent of this `weight` whose predictability is `usual`."""
    scores, better = predictability(child, labels, acuity), 0.0
    for column in range(len(labels)):
        better += scores[column] - usual[column]
    return child[0] / weight * better


@kernel
def utility(children: Array, parent: Array, labels: Array, acuity: float) -> float:
    usual, total = predictability(parent, labels, acuity), 0.0
    for child in range(len(children)):
        total += gain(children[child], parent[0], usual, labels, acuity)
    return total / len(children)


@kernel
def best_places(
    children: Array, parent: Array, instance: Array, labels: Array, acuity: float
) -> tuple[float, int, int, bool, float]:
    """The highest utility with the instance in a child or in a new one, the two best children, and whether a
    new one is as good. Last, the utility with it in those two merged."""
    count, usual = len(children), predictability(parent, labels, acuity)
    gains, apart = np.zeros(count), 0.0
    for child in range(count):
        gains[child] = gain(children[child], parent[0], usual, labels, acuity)
        apart += gains[child]
    apart = (apart + gain(instance, parent[0], usual, labels, acuity)) / (count + 1)
    first, second, best, next_best = 0, 0, -np.inf, -np.inf
    for child in range(count):
        with_it, total = (
            gain(joined(children[child], instance, labels), parent[0], usual, labels, acuity),
            0.0,
        )
        for other in range(count):
            total += with_it if other == child else gains[other]
        if total / count > best:
            first, second, best, next_best = child, first, total / count, best
        elif total / count > next_best:
            second, next_best = child, total / count
    together, merged = joined(joined(children[first], children[second], labels), instance, labels), 0.0
    for other in range(count):
        merged += 0.0 if other in (first, second) else gains[other]
    merged += gain(together, parent[0], usual, labels, acuity)
    return max(best, apart), first, second, apart >= best, merged / max(count - 1, 1)


@kernel
def best_children(children: Array, parent: Array, instances: Array, labels: Array, acuity: float) -> Array:
    """For each instance, with -1 where a new child is as good."""
    found = np.zeros(len(instances), np.int64)
    for row in range(len(instances)):
        _, first, _, is_new, _ = best_places(children, parent, instances[row], labels, acuity)
        found[row] = -1 if is_new else first
    return found
