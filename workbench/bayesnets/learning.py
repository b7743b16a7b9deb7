"""Tables from data: by counting, or by EM where values are missing (Lauritzen, 1995)."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

import numpy as np

from workbench.data import MISSING_LABEL, Array, Dataset, Note
from workbench.data.ranges import range_ends
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import Progress
from workbench.wording import listed, quoted

from .elimination import Elimination, batches
from .network import BayesianNetwork, cells_of, logarithm, normalised, strides_of

_SETTLED = 1e-6


def family_counts(family: Sequence[int], sizes: Sequence[int], codes: Array, weights: Array) -> Array:
    """The weight of complete rows in each cell of the last member's table."""
    cells = cells_of(strides_of(family, sizes), codes)
    return np.bincount(cells, weights, prod(sizes[m] for m in family)).reshape(-1, sizes[family[-1]])


def with_tables(network: BayesianNetwork, tables: Sequence[Array]) -> BayesianNetwork:
    nodes = (replace(node, table=normalised(t)) for node, t in zip(network.nodes, tables, strict=True))
    return replace(network, nodes=tuple(nodes))


def expectation_maximisation(
    network: BayesianNetwork,
    codes: Array,
    weights: Array,
    prior: float,
    rounds: int,
    seed: int,
    progress: Progress,
) -> tuple[BayesianNetwork, list[float]]:
    """Starts from the network's tables. Also gives the data's log-likelihood at the start of each round."""
    hidden, random = codes.max(axis=0) < 0, np.random.default_rng(seed)
    # No row may be impossible at the start, and a hidden node's values must differ to grow apart.
    tables = [node.table + 1e-3 for node in network.nodes]
    for index, table in enumerate(tables):
        if hidden[list(network.family(index))].any():
            table *= random.uniform(0.5, 1.5, table.shape)
    network = with_tables(network, tables)
    codes, groups = np.unique(codes[weights > 0], axis=0, return_inverse=True)
    weights = np.bincount(groups.ravel(), weights[weights > 0])
    parts, reached = batches(network, codes), -np.inf
    curve: list[float] = []
    for done in range(rounds):
        counts, likelihood = [np.full(table.shape, float(prior)) for table in tables], 0.0
        for rows, scopes in parts:
            solved = Elimination(network, codes[rows], scopes)
            likelihood += float(weights[rows] @ solved.log_likelihoods)
            for index, table in enumerate(counts):
                table += solved.expected_counts(index, weights[rows])
        curve.append(likelihood)
        # With counts added, it is the likelihood and the prior together that never fall.
        goal = likelihood + (prior and prior * sum(logarithm(node.table).sum() for node in network.nodes))
        network = with_tables(network, counts)
        if goal - reached <= _SETTLED * abs(goal):
            break
        reached = goal
        progress((done + 1) / rounds, tr("Learning the tables"))
    return network, curve


def learn_tables(network: BayesianNetwork, data: Dataset, progress: Progress) -> tuple[BayesianNetwork, Note]:
    """Nodes are matched to attributes by name, and values to labels. A node without an attribute is hidden."""
    hidden = [name for name in network.names if name not in data.schema]
    if len(hidden) == len(network.nodes) or not data.weights.sum() > 0:
        advice = tr("Name the nodes after attributes, such as {names}.", names=listed(data.schema.names, 3))
        raise WorkbenchError(tr("The open data has no values for any of these nodes."), advice)
    codes = np.full((len(data), len(network.nodes)), MISSING_LABEL, np.int32)
    for index, node in enumerate(network.nodes):
        if node.name in data.schema:
            codes[:, index] = _matched(data, node.name, node.values)
    learned, curve = expectation_maximisation(network, codes, data.weights, 0.5, 200, 1, progress)
    if (codes < 0).any():
        rounds = trn("{n} round", "{n} rounds", len(curve))
        text = trn(
            "The tables were learned from {n} instance, in {rounds} of EM.",
            "The tables were learned from {n} instances, in {rounds} of EM.",
            len(data),
            rounds=rounds,
        )
    else:
        text = trn(
            "The tables were learned from {n} instance.",
            "The tables were learned from {n} instances.",
            len(data),
        )
    if hidden:
        text += " " + tr("Hidden, since the data has no such attribute: {hidden}.", hidden=listed(hidden))
    return learned, Note(text)


def _in_ranges(name: str, numbers: Array, ranges: Sequence[tuple[float, float]]) -> Array:
    """A learned network has cut its numbers into ranges, and must go on taking the data that it came from."""
    codes = np.full(len(numbers), MISSING_LABEL)
    for code, (low, high) in enumerate(ranges):
        codes[(numbers > low) & (numbers <= high)] = code
    if ((codes == MISSING_LABEL) & ~np.isnan(numbers)).any():
        raise WorkbenchError(
            tr("In the data, {name} has numbers outside all of the node's ranges.", name=quoted(name)),
            tr("Give the node a range for them."),
        )
    return codes


def _matched(data: Dataset, name: str, values: Sequence[str]) -> Array:
    attribute, column = data.schema[name], data.column(name)
    ranges = [ends for value in values if (ends := range_ends(value))]
    if attribute.is_numeric and len(ranges) == len(values):
        return _in_ranges(name, column, ranges)
    if not attribute.is_nominal:
        advice = tr("Turn it into labels first, for instance with the filter Discretize.")
        raise WorkbenchError(tr("The attribute {name} is not nominal.", name=quoted(name)), advice)
    places = {value: code for code, value in enumerate(values)}
    used = (attribute.labels[code] for code in np.unique(column[column >= 0]))
    if strange := [label for label in used if label not in places]:
        raise WorkbenchError(
            tr(
                "In the data, {name} has {strange}, which the node lacks.",
                name=quoted(name),
                strange=listed(strange),
            ),
            tr("Give the node the same values as the attribute."),
        )
    return np.array([*(places.get(label, MISSING_LABEL) for label in attribute.labels), MISSING_LABEL])[
        column
    ]
