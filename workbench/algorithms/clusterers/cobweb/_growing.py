"""Grows the tree of concepts, one instance at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from workbench.data import Array

from ._utility import best_places, joined, utility
from .concepts import Concepts


@dataclass(eq=False)
class Node:
    concept: Array
    children: list[Node] = field(default_factory=list)


class _Choice(NamedTuple):
    """The `utility` of putting an instance in the `best` child, or without one in a new child.

    `pair` are the two best children, where they are worth trying as one.
    """

    utility: float
    best: Node
    is_new: bool
    pair: list[Node]
    merges: bool


def _stacked(nodes: list[Node]) -> Array:
    return np.array([node.concept for node in nodes])


class Grower:
    def __init__(self, concepts: Concepts, cutoff: float, first: Array) -> None:
        self._labels, self._acuity = concepts.labels, float(concepts.acuity)
        self._cutoff, self._root = cutoff, Node(first)
        self.merges = self.splits = 0

    def add(self, instance: Array) -> None:
        node: Node | None = self._root
        while node and node.children:
            node = self._step(node, instance)
        if node:
            node.children = [Node(node.concept), Node(instance)]
            node.concept = joined(node.concept, instance, self._labels)
            if utility(_stacked(node.children), node.concept, self._labels, self._acuity) < self._cutoff:
                node.children = []

    def preorder(self) -> Iterator[tuple[int, Array]]:
        """Each node's parent and concept."""
        waiting, number = [(-1, self._root)], 0
        while waiting:
            parent, node = waiting.pop()
            yield parent, node.concept
            waiting += [(number, child) for child in reversed(node.children)]
            number += 1

    def _step(self, node: Node, instance: Array) -> Node | None:
        """Where the instance goes next, if it has not come to rest."""
        grown = joined(node.concept, instance, self._labels)
        choice = self._choose(node.children, grown, instance)
        others = [child for child in node.children if child not in choice.pair]
        node.children = others + choice.pair
        if choice.best.children:
            opened = [child for child in node.children if child is not choice.best] + choice.best.children
            if self._choose(opened, grown, instance).utility > choice.utility:
                node.children, self.splits = opened, self.splits + 1
                return node
        node.concept = grown
        if choice.utility < self._cutoff:
            node.children = []
            return None
        if choice.merges:
            merged = Node(joined(*_stacked(choice.pair), self._labels), choice.pair)
            node.children, self.merges = [*others, merged], self.merges + 1
            return merged
        if choice.is_new:
            node.children.append(Node(instance))
            return None
        return choice.best

    def _choose(self, children: list[Node], parent: Array, instance: Array) -> _Choice:
        plain, first, second, is_new, merged = best_places(
            _stacked(children), parent, instance, self._labels, self._acuity
        )
        # Weka's trees show that it tries no merge where the first child is the best.
        pair = [children[first], children[second]] if first else []
        merges = bool(pair) and len(children) > 2 and merged > plain
        return _Choice(merged if merges else plain, children[first], is_new, pair, merges)
