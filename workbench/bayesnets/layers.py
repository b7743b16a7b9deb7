"""Where nodes go in a drawing that runs from causes on the left to effects on the right."""

from collections.abc import Sequence
from statistics import fmean

from .network import BayesianNetwork


def columns(network: BayesianNetwork, heights: Sequence[float], tallest: float) -> list[list[int]]:
    """A layer per depth, each node near its parents. A layer taller than `tallest` takes several columns."""
    depths: dict[int, int] = {}
    for index in network.order():
        depths[index] = 1 + max((depths[parent] for parent in network.nodes[index].parents), default=-1)
    layers: list[list[int]] = [[] for _ in range(1 + max(depths.values(), default=-1))]
    for index in sorted(depths):
        layers[depths[index]].append(index)
    places: dict[int, float] = {}
    made: list[list[int]] = []
    for layer in layers:
        layer.sort(
            key=lambda index: fmean([places[parent] for parent in network.nodes[index].parents] or [0])
        )
        used = float("inf")
        for rank, index in enumerate(layer):
            places[index] = rank - (len(layer) - 1) / 2
            if used + heights[index] > tallest:
                made.append([])
                used = 0
            made[-1].append(index)
            used += heights[index]
    return made
