"""Random cases from a network: forward sampling for data, and Gibbs sampling for answers."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Progress

from .elimination import Elimination, plan
from .network import BayesianNetwork, Evidence, cells_of, logarithm, strides_of

MAX_ROWS = 1_000_000
MAX_SAMPLED_CELLS = 100_000_000
CHAINS = 100
_CANDIDATES, _TRACE_POINTS, _LEAST_BURN_IN = 10_000, 200, 50


class Impossible(WorkbenchError):
    def __init__(
        self, message: str = tr("This evidence is impossible: the tables give it no chance at all.")
    ) -> None:
        super().__init__(message, tr("Take back one of the values."))


@dataclass(frozen=True, eq=False)
class Trace:
    """`estimates` has for each node a row of probabilities after each of `counts` samples."""

    counts: Array
    estimates: list[Array]


def sample(network: BayesianNetwork, rows: int, seed: int = 1, evidence: Evidence | None = None) -> Dataset:
    """Independent cases, with the last node as the class. Evidence is followed exactly."""
    if not network.nodes:
        raise WorkbenchError(tr("The network has no nodes."), tr("Add some first."))
    if not 1 <= rows <= (most := min(MAX_ROWS, MAX_SAMPLED_CELLS // len(network.nodes))):
        raise WorkbenchError(tr("The number of instances must be from 1 to {most:,}.", most=most))
    random, known = np.random.default_rng(seed), network.codes(evidence or {})
    codes = _given(network, known, rows, random) if evidence else _forward(network, known, rows, random)[0]
    columns = (
        Column(Attribute.nominal(node.name, node.values), codes[:, index].copy())
        for index, node in enumerate(network.nodes)
    )
    return Dataset.of(columns, network.name).with_class(-1)


def gibbs(network: BayesianNetwork, known: Array, samples: int, seed: int, progress: Progress) -> Trace:
    """Many chains side by side, each redrawing one node at a time given the rest (Geman and Geman, 1984)."""
    random = np.random.default_rng(seed)
    states = _starts(network, known, random)
    logs = [logarithm(node.table.ravel()) for node in network.nodes]
    strides = [network.strides(index) for index in range(len(logs))]
    sweeps = -(-samples // CHAINS)
    burn_in = max(_LEAST_BURN_IN, sweeps // 10)
    marks = np.unique(np.linspace(1, sweeps, _TRACE_POINTS).round().astype(int))
    starts = np.cumsum([0, *network.sizes])
    counts = np.zeros(starts[-1])
    history: list[Array] = []
    for sweep in range(1 - burn_in, sweeps + 1):
        for node in np.flatnonzero(known < 0).tolist():
            states[:, node], values = 0, np.arange(network.sizes[node])
            scores = np.zeros((CHAINS, len(values)))
            for each in (node, *network.children[node]):
                scores += logs[each][cells_of(strides[each], states)[:, None] + values * strides[each][node]]
            states[:, node] = _draw(np.exp(scores - scores.max(axis=1, keepdims=True)), random)
        if sweep > 0:
            counts += np.bincount((states + starts[:-1]).ravel(), minlength=len(counts))
        if sweep == marks[len(history)]:
            history.append(counts / (sweep * CHAINS))
        progress((sweep + burn_in) / (sweeps + burn_in), tr("Sampling"))
    return Trace(marks * CHAINS, np.split(np.array(history), starts[1:-1], axis=1))


def _draw(odds: Array, random: np.random.Generator) -> Array:
    """A column for each row, in proportion to its odds."""
    reached = odds.cumsum(axis=1)
    return (reached[:, :-1] <= random.random((len(odds), 1)) * reached[:, -1:]).sum(axis=1)


def _draw_from(table: Array, rows: Array, random: np.random.Generator) -> Array:
    parts = np.array_split(rows, 1 + len(rows) * table.shape[1] // 1_000_000)
    return np.concatenate([_draw(table[part], random) for part in parts])


def _forward(
    network: BayesianNetwork, known: Array, rows: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """Cases drawn from parents to children, and the logarithm of how well each fits what is known."""
    codes, fits = np.zeros((rows, len(known)), np.int32, order="F"), np.zeros(rows)
    for index in network.order():
        node = network.nodes[index]
        conditions = cells_of(strides_of(node.parents, network.sizes), codes)
        if known[index] < 0:
            codes[:, index] = _draw_from(node.table, conditions, random)
        else:
            codes[:, index] = known[index]
            fits += logarithm(node.table[conditions, known[index]])
    return codes, fits


def _given(network: BayesianNetwork, known: Array, rows: int, random: np.random.Generator) -> Array:
    solved = Elimination(network, known[None], plan(network, known[None]))
    if np.isinf(solved.log_likelihoods[0]):
        raise Impossible
    codes = np.tile(np.maximum(known, 0).astype(np.int32), (rows, 1))
    for node, scope in reversed(solved.scopes.items()):
        table = solved.bucket(node).reshape(network.sizes[node], -1).T
        codes[:, node] = _draw_from(table, cells_of(strides_of(scope[1:], network.sizes), codes), random)
    return codes


def _starts(network: BayesianNetwork, known: Array, random: np.random.Generator) -> Array:
    """A chain must start from a case that can happen, so starts are picked by likelihood weighting."""
    codes, fits = _forward(network, known, _CANDIDATES, random)
    if np.isinf(fits.max()):
        raise Impossible(
            tr(
                "This evidence is impossible, or too rare to sample: none of {candidates:,} random cases fits it.",
                candidates=_CANDIDATES,
            )
        )
    odds = np.exp(fits - fits.max())
    return codes[random.choice(len(codes), CHAINS, p=odds / odds.sum())]
