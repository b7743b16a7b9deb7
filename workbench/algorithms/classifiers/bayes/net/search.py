"""Searches for the arrows. Each changes `parents`, a list per node, in place."""

from graphlib import TopologicalSorter

import numpy as np

from workbench.data import Array
from workbench.plugins import Progress

from .scores import Scores

Parents = list[list[int]]


def k2(parents: Parents, scores: Scores, target: int, most: int, progress: Progress) -> None:
    """Each node takes the best of the nodes before it, the class first (Cooper and Herskovits, 1992)."""
    order = [target, *(node for node in range(len(parents)) if node != target)]
    for at, node in enumerate(order):
        own = parents[node]
        while len(own) < most:
            gains = {other: scores.gain(node, own, [*own, other]) for other in order[:at] if other not in own}
            if max(gains.values(), default=0) <= 0:
                break
            own.append(max(gains, key=gains.__getitem__))
        progress(at / len(order))


def tree_augmented(parents: Parents, scores: Scores, target: int, turned: bool, progress: Progress) -> None:
    """A tree over the attributes, grown from its best arrow (Friedman, Geiger and Goldszmidt, 1997).

    With `turned` it takes the best arrow into or out of the tree, and points it the other way where it can.
    """
    count = len(parents)
    inputs = [node for node in range(count) if node != target]
    gains = np.full((count, count), -np.inf)
    for node in inputs:
        for other in inputs:
            if other != node:
                gains[node, other] = scores.gain(node, [target], [target, other])
        progress(node / count)
    joined = np.arange(count) == gains.argmax() % count
    for _ in inputs[1:]:
        crossing = joined[:, None] != joined if turned else np.outer(~joined, joined)
        reachable = np.where(crossing, gains, -np.inf)
        node, parent = divmod(int(reachable.argmax()), count)
        if np.isinf(reachable[node, parent]):
            break
        if turned and parents[parent] == [target]:
            node, parent = parent, node
        parents[node].append(parent)
        joined[[node, parent]] = True


def hill_climb(parents: Parents, scores: Scores, most: int, reverse: bool, progress: Progress) -> None:
    """Adds, removes or reverses one arrow at a time, for as long as the score rises."""
    count = len(parents)

    def toggled(node: int, other: int) -> list[int]:
        own = parents[node]
        return [parent for parent in own if parent != other] if other in own else [*own, other]

    def gains_of(node: int) -> list[float]:
        options = (toggled(node, other) for other in range(count))
        return [
            -np.inf if node in after or len(after) > most else scores.gain(node, parents[node], after)
            for after in options
        ]

    gains, steps = np.array([gains_of(node) for node in range(count)]), 0
    while True:
        arrows, ancestors, distant = _ancestry(parents)
        moves = [np.where(arrows | ~ancestors.T, gains, -np.inf)]
        if reverse:
            moves.append(np.where(arrows & ~distant, gains + gains.T, -np.inf))
        is_reversal, node, other = map(int, np.unravel_index(np.argmax(moves), (len(moves), count, count)))
        if moves[is_reversal][node, other] <= 1e-6:
            return
        for child, parent in [(node, other), (other, node)][: 1 + is_reversal]:
            parents[child] = toggled(child, parent)
            gains[child] = gains_of(child)
        steps += 1
        progress(steps / (steps + count))


def _ancestry(parents: Parents) -> tuple[Array, Array, Array]:
    """With a row per node: its parents, its ancestors, and the ancestors of its parents."""
    arrows, ancestors, distant = np.zeros((3, len(parents), len(parents)), bool)
    for node in TopologicalSorter(dict(enumerate(parents))).static_order():
        arrows[node, parents[node]] = True
        distant[node] = ancestors[parents[node]].any(axis=0)
        ancestors[node] = arrows[node] | distant[node]
    return arrows, ancestors, distant
