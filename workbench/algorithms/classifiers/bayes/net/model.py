"""A learned network as a classifier."""

from collections.abc import Sequence

import numpy as np

from workbench.algorithms.discretization import bin_codes
from workbench.algorithms.numerics import softmax
from workbench.bayesnets.elimination import Elimination, batches
from workbench.bayesnets.network import MAX_NODES, BayesianNetwork, cells_of, logarithm, view_of
from workbench.data import MISSING_LABEL, Array
from workbench.language import tr
from workbench.plugins import CurvesView, Dataset, FittedClassifier, Series, TableView, View
from workbench.views.kinds import Cell


def coded(data: Dataset, cuts: Sequence[Array | None], nodes: int) -> Array:
    """A column of codes per node. Hidden nodes come after the attributes, and are all missing."""
    codes = np.full((len(data), nodes), MISSING_LABEL, np.int32, order="F")
    for index, own in enumerate(cuts):
        codes[:, index] = data.column(index) if own is None else bin_codes(data.column(index), own)
    return codes


class BayesNetModel(FittedClassifier, stored_as="BayesNet"):
    """`cuts` is None for a nominal attribute. `modes` stand in for missing values; without them those are
    summed out. `scores` rate the arrows, and `curve` is the log-likelihood by round of EM."""

    network: BayesianNetwork
    cuts: tuple[Array | None, ...]
    modes: Array | None
    scores: dict[str, float]
    curve: tuple[float, ...] = ()

    def predict(self, data: Dataset) -> Array:
        network, target = self.network, self.schema.index(self.schema.class_attribute.name)
        codes = coded(data, self.cuts, len(network.nodes))
        answers = np.zeros((len(data), network.sizes[target]))
        if self.modes is None:
            codes[:, target] = MISSING_LABEL
            for rows, scopes in batches(network, codes):
                solved = Elimination(network, codes[rows], scopes)
                answers[rows] = solved.posterior(target) * np.isfinite(solved.log_likelihoods)[:, None]
            return answers
        np.copyto(codes, self.modes, where=codes < 0)
        codes[:, target] = 0
        for index in (target, *network.children[target]):
            strides = network.strides(index)
            cells = cells_of(strides, codes)[:, None] + np.arange(answers.shape[1]) * strides[target]
            answers += logarithm(network.nodes[index].table).ravel()[cells]
        possible = np.isfinite(answers).any(axis=1, keepdims=True)
        return softmax(np.where(possible, answers, 0)) * possible

    def describe(self) -> str:
        names = self.network.names
        lines = ["Bayes Network Classifier", "Network structure (nodes followed by parents)"]
        lines += [
            " ".join([f"{node.name}({len(node.values)}):", *(names[parent] for parent in node.parents)])
            for node in self.network.nodes
        ]
        lines += [f"LogScore {name}: {score:.4f}" for name, score in self.scores.items()]
        if self.curve:
            lines.append(f"Log-likelihood in round {len(self.curve)} of EM: {self.curve[-1]:.4f}")
        return "\n".join(lines)

    def views(self, data: Dataset) -> list[View]:
        network = self.network
        if len(network.nodes) <= MAX_NODES:
            views: list[View] = [view_of(network, tr("Network"))]
        else:
            rows: list[list[Cell]] = [
                [node.name, len(node.values), ", ".join(network.names[p] for p in node.parents)]
                for node in network.nodes
            ]
            caption = tr(
                "What each node depends on. A network of over {limit:,} nodes is not drawn.", limit=MAX_NODES
            )
            views = [
                TableView(tr("Network"), [tr("Node"), tr("Values"), tr("Parents")], rows, caption=caption)
            ]
        if self.curve:
            line = Series(tr("Training data"), np.arange(1, len(self.curve) + 1), np.array(self.curve))
            caption = tr(
                "Each round guesses the unknown values and counts again. A level line means it has settled."
            )
            views.append(
                CurvesView(tr("EM rounds"), tr("Round"), tr("Log-likelihood"), [line], caption=caption)
            )
        return views

    def check(self) -> None:
        sizes = [
            len(a.labels) if c is None else len(c) + 1 for a, c in zip(self.schema, self.cuts, strict=True)
        ]
        if tuple(sizes) != self.network.sizes[: len(sizes)] and all(sizes):
            raise ValueError("The network does not fit the attributes")
