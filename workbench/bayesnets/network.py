"""A network's nodes, arrows and tables."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from math import prod

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.storage.stored import Stored
from workbench.views.bayes_net import BayesNetView
from workbench.wording import listed, quoted

MAX_NODES = 1_000
MAX_PARENTS = 20
MAX_TABLE_CELLS = 1_000_000

Evidence = Mapping[str, str]
"""The known value of some nodes, both by name."""


class Node(Stored, stored_as="BayesianNode"):
    """`table` has a column per value and a row per combination of the parents' values, the last parent's
    changing fastest. `properties` are a file's remarks, kept for the programs that wrote them."""

    name: str
    values: tuple[str, ...]
    parents: tuple[int, ...]
    table: Array
    properties: tuple[str, ...] = ()


class BayesianNetwork(Stored, stored_as="BayesianNetwork"):
    name: str = "network"
    nodes: tuple[Node, ...] = ()
    properties: tuple[str, ...] = ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(node.name for node in self.nodes)

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return tuple(len(node.values) for node in self.nodes)

    @cached_property
    def children(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.nodes]
        for index, node in enumerate(self.nodes):
            for parent in node.parents:
                found[parent].append(index)
        return found

    def family(self, index: int) -> tuple[int, ...]:
        return (*self.nodes[index].parents, index)

    def strides(self, index: int) -> dict[int, int]:
        return strides_of(self.family(index), self.sizes)

    def order(self) -> list[int]:
        """Parents before their children. A cycle is refused."""
        try:
            return list(TopologicalSorter({i: n.parents for i, n in enumerate(self.nodes)}).static_order())
        except CycleError as fault:
            circle = " → ".join(quoted(self.names[index], 30) for index in fault.args[1][:12])
            advice = tr("A node cannot depend on itself, so one of these arrows has to go.")
            raise WorkbenchError(
                tr("The arrows would form a cycle: {circle}.", circle=circle), advice
            ) from fault

    def index(self, name: str) -> int:
        if name not in self.names:
            advice = (
                tr("The network has {names}.", names=listed(self.names, 12))
                if self.names
                else tr("The network has none.")
            )
            raise WorkbenchError(tr("There is no node called {name}.", name=quoted(name)), advice)
        return self.names.index(name)

    def codes(self, evidence: Evidence) -> Array:
        """Each node's known value by position, or MISSING_LABEL."""
        codes = np.full(len(self.nodes), MISSING_LABEL)
        for name, value in evidence.items():
            values = self.nodes[index := self.index(name)].values
            if value not in values:
                advice = tr("It has {values}.", values=listed(values, 12))
                raise WorkbenchError(
                    tr("The node {name} has no value {value}.", name=quoted(name), value=quoted(value)),
                    advice,
                )
            codes[index] = values.index(value)
        return codes

    def conditions(self, index: int, row: int) -> list[str]:
        """The parents' values that a row of a node's table is for."""
        steps = strides_of(self.nodes[index].parents, self.sizes)
        return [self.nodes[p].values[row // step % self.sizes[p]] for p, step in steps.items()]

    def check(self) -> None:
        for node in self.nodes:
            if not all(0 <= parent < len(self.nodes) for parent in node.parents):
                raise ValueError("A parent is not among the nodes")
            if node.table.shape != (prod(self.sizes[p] for p in node.parents), len(node.values)):
                raise ValueError("A table does not fit its node")
        self.order()


def view_of(network: BayesianNetwork, title: str, caption: str = "") -> BayesNetView:
    nodes = network.nodes
    parts = [n.values for n in nodes], [n.parents for n in nodes], [n.table for n in nodes]
    return BayesNetView(title, network.name, network.names, *parts, caption=caption)


def network_in(view: BayesNetView) -> BayesianNetwork:
    nodes = map(Node, view.names, view.values, view.parents, view.tables)
    return BayesianNetwork(view.network_name, tuple(nodes))


def strides_of(family: Sequence[int], sizes: Sequence[int]) -> dict[int, int]:
    """How far one step in each member's value moves through the flattened table."""
    return {member: prod(sizes[m] for m in family[at + 1 :]) for at, member in enumerate(family)}


def cells_of(strides: Mapping[int, int], codes: Array) -> Array:
    """Where each row of `codes`, which has a column per node, lies in a flattened table."""
    cells = np.zeros(len(codes), np.intp)
    for member, step in strides.items():
        cells += codes[:, member].astype(np.intp) * step
    return cells


def logarithm(values: Array) -> Array:
    with np.errstate(divide="ignore"):
        return np.log(values)


def normalised(counts: Array) -> Array:
    """Rows that sum to 1. A row of zeros becomes even."""
    totals = counts.sum(axis=-1, keepdims=True)
    return np.divide(counts, totals, out=np.full(counts.shape, 1 / counts.shape[-1]), where=totals > 0)


def check_table_size(name: str, parent_sizes: Sequence[int], size: int) -> None:
    if len(parent_sizes) > MAX_PARENTS or prod(parent_sizes) * size > MAX_TABLE_CELLS:
        raise WorkbenchError(
            tr(
                "The table of {name} would pass the limit of {limit} parents or {cells:,} probabilities.",
                name=quoted(name),
                limit=MAX_PARENTS,
                cells=MAX_TABLE_CELLS,
            ),
            tr("Use fewer parents or fewer values."),
        )
