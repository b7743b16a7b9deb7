"""Changes by hand. Each gives a new network whose tables still sum to 1, or refuses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import quoted

from .network import MAX_NODES, BayesianNetwork, Node, check_table_size, normalised


def add_node(network: BayesianNetwork) -> BayesianNetwork:
    if len(network.nodes) >= MAX_NODES:
        raise WorkbenchError(tr("A network can have at most {limit:,} nodes.", limit=MAX_NODES))
    # English on purpose: it is saved, and may name an attribute.
    name = next(name for number in count(1) if (name := f"Node {number}") not in network.names)
    return replace(network, nodes=(*network.nodes, Node(name, ("true", "false"), (), np.full((1, 2), 0.5))))


def remove_node(network: BayesianNetwork, index: int) -> BayesianNetwork:
    for child in network.children[index]:
        network = remove_arrow(network, index, child)
    kept = (node for at, node in enumerate(network.nodes) if at != index)
    nodes = (replace(node, parents=tuple(p - (p > index) for p in node.parents)) for node in kept)
    return replace(network, nodes=tuple(nodes))


def rename(network: BayesianNetwork, index: int, name: str) -> BayesianNetwork:
    if not (name := name.strip()):
        raise WorkbenchError(tr("A node needs a name."))
    if name in network.names and network.index(name) != index:
        raise WorkbenchError(
            tr("There is already a node called {name}.", name=quoted(name)), tr("Choose another name.")
        )
    return _with(network, index, replace(network.nodes[index], name=name))


def check_values(name: str, values: Sequence[str]) -> None:
    if not values or not all(values):
        raise WorkbenchError(
            tr("The node {name} needs at least one value, and each needs a name.", name=quoted(name))
        )
    value, times = Counter(values).most_common(1)[0]
    if times > 1:
        raise WorkbenchError(
            tr("The node {name} has the value {value} twice.", name=quoted(name), value=quoted(value))
        )


def set_values(network: BayesianNetwork, index: int, values: Sequence[str]) -> BayesianNetwork:
    """A value keeps its probabilities if it keeps its name, or takes the place of one that goes."""
    node = network.nodes[index]
    check_values(node.name, values)
    places = {value: code for code, value in enumerate(node.values)}
    gone = set(range(len(places))) - {places.get(value) for value in values}
    sources = [places.get(value, code if code in gone else len(places)) for code, value in enumerate(values)]
    changed = network
    for each in (index, *network.children[index]):
        sizes = [len(values) if m == index else network.sizes[m] for m in network.family(each)]
        check_table_size(network.names[each], sizes[:-1], sizes[-1])
        table, axis = _unfolded(network, each), network.family(each).index(index)
        table = np.concatenate([table, table.mean(axis, keepdims=True)], axis).take(sources, axis)
        changed = _with(
            changed, each, replace(network.nodes[each], table=normalised(table.reshape(-1, sizes[-1])))
        )
    return _with(changed, index, replace(changed.nodes[index], values=tuple(values)))


def add_arrow(network: BayesianNetwork, parent: int, child: int) -> BayesianNetwork:
    """The child's rows are repeated for each of the new parent's values."""
    node = network.nodes[child]
    if parent in node.parents:
        raise WorkbenchError(
            tr(
                "There is already an arrow from {name} to {node}.",
                name=quoted(network.names[parent]),
                node=quoted(node.name),
            )
        )
    parents = (*node.parents, parent)
    check_table_size(node.name, [network.sizes[p] for p in parents], len(node.values))
    table = np.repeat(node.table, network.sizes[parent], axis=0)
    changed = _with(network, child, replace(node, parents=parents, table=table))
    changed.order()
    return changed


def remove_arrow(network: BayesianNetwork, parent: int, child: int) -> BayesianNetwork:
    """The child's rows are averaged over the parent's values."""
    node = network.nodes[child]
    table = _unfolded(network, child).mean(axis=node.parents.index(parent)).reshape(-1, len(node.values))
    return _with(
        network, child, replace(node, parents=tuple(p for p in node.parents if p != parent), table=table)
    )


def set_probability(
    network: BayesianNetwork, index: int, row: int, column: int, chance: float
) -> BayesianNetwork:
    """Cells to the right make up the difference where they can, so a row can be typed from left to right."""
    table = network.nodes[index].table.copy()
    cells = table[row]
    if len(cells) == 1:
        raise WorkbenchError(tr("A node's only value is certain."), tr("Give it another value first."))
    left = 1 - chance - cells[:column].sum()
    if column < len(cells) - 1 and left >= 0:
        cells[column + 1 :] = normalised(cells[column + 1 :]) * left
    else:
        cells[column:] = 0
        cells[:column] = normalised(cells[:column]) * (1 - chance)
    cells[column] = chance
    table[row] = cells.round(15)
    return _with(network, index, replace(network.nodes[index], table=table))


def read_probability(text: str) -> float:
    """0.25, 0,25, 25% or 1/4."""
    top, slash, bottom = text.replace(",", ".").replace("%", "/100").partition("/")
    try:
        chance = float(top) / (float(bottom) if slash else 1)
    except (ValueError, ZeroDivisionError):
        chance = np.nan
    if not 0 <= chance <= 1:
        raise WorkbenchError(
            tr("{text} is not a probability.", text=quoted(text)),
            tr("Type a number from 0 to 1, or one like 25% or 1/4."),
        )
    return chance


def _unfolded(network: BayesianNetwork, index: int) -> Array:
    return network.nodes[index].table.reshape([network.sizes[member] for member in network.family(index)])


def _with(network: BayesianNetwork, index: int, node: Node) -> BayesianNetwork:
    return replace(network, nodes=(*network.nodes[:index], node, *network.nodes[index + 1 :]))
