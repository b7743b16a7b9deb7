"""A Bayesian network over the class and the attributes, with numbers cut into ranges."""

from dataclasses import replace

import numpy as np

from workbench.algorithms.filters.bins.supervised import SupervisedDiscretize
from workbench.bayesnets.learning import expectation_maximisation, family_counts
from workbench.bayesnets.network import (
    MAX_NODES,
    MAX_PARENTS,
    BayesianNetwork,
    Node,
    check_table_size,
    normalised,
)
from workbench.data import Array
from workbench.language import tr, trc
from workbench.plugins import (
    Choice,
    Classifier,
    Dataset,
    Integer,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
)

from .model import BayesNetModel, coded
from .scores import AIC, BAYES, BDEU, BIC, ENTROPY, Scores
from .search import Parents, hill_climb, k2, tree_augmented

K2, TAN, CLIMBING = "K2", "TAN", "hill climbing"
COUNTS, EM = "counting", "EM"


class _WekaChoice(Choice):
    """Also takes a choice by its Java class, as Weka prints it."""

    def parse(self, text: str) -> str:
        package, _, name = text.rpartition(".")
        return super().parse(name if package.endswith(("local", "estimate")) else text)


class BayesNet(Classifier):
    name = "weka.classifiers.bayes.BayesNet"
    group = "Bayes"
    summary = tr(
        "Learns which attributes depend on which, as a graph of probabilities that you can question."
    )
    paper = "Friedman, Geiger and Goldszmidt (1997). Bayesian network classifiers."
    compiled = True
    weka_ignored = {"-D": False, "--": False}

    search = _WekaChoice(
        "-Q", K2, trc("a method", "Search"),
        tr("How arrows are found. K2 goes through the attributes in order, TAN joins them in a tree, "
        "and hill climbing changes one arrow at a time."),
        {K2: "K2", TAN: "TAN", CLIMBING: "HillClimber"}, weka="searchAlgorithm",
    )  # fmt: skip
    max_parents = Integer(
        "-P", 1, tr("Most parents"),
        tr("The most arrows into a node. The class counts as one, so 1 gives naive Bayes: try 2 or 3."),
        low=1, only_if=lambda net: net.search != TAN, weka="maxNrOfParents",
    )  # fmt: skip
    score = Choice(
        "-S", BAYES, tr("Score"),
        tr("What makes an arrow worth having. BIC, which Weka calls MDL, keeps few, and entropy keeps all it can."),
        {BAYES: "BAYES", BDEU: "BDeu", BIC: "MDL", AIC: "AIC", ENTROPY: "ENTROPY"}, weka="scoreType",
    )  # fmt: skip
    estimator = _WekaChoice(
        "-E", COUNTS, tr("Tables by"),
        tr("Counting takes a missing value to be the commonest one. EM works out what it is likely to be."),
        {COUNTS: "SimpleEstimator", EM: "EM"}, weka="estimator",
    )  # fmt: skip
    prior = Number(
        "-A",
        0.5,
        tr("Added count"),
        tr("Added to every count, so that nothing is impossible."),
        low=0,
        high=1e9,
        weka="alpha",
    )
    hidden_values = Integer(
        "-hidden", 0, tr("Hidden node's values"),
        tr("Adds a node that is never seen, for kinds of instance within each class. Its tables are "
           "learned by EM."),
        low=0, high=50, low_means=tr("no hidden node"), advanced=True,
    )  # fmt: skip
    start_empty = Switch(
        "-N", False, tr("Start with no arrows"), tr("Otherwise the class starts with an arrow to every attribute."),
        advanced=True, only_if=lambda net: net.search != TAN, weka="!initAsNaiveBayes",
    )  # fmt: skip
    reverse = Switch(
        "-R", False, tr("Reverse arrows"), tr("Hill climbing may also turn an arrow round."),
        advanced=True, only_if=lambda net: net.search == CLIMBING, weka="useArcReversal",
    )  # fmt: skip
    rounds = Integer(
        "-rounds", 50, tr("Most rounds of EM"), tr("EM stops here if it has not settled before."),
        low=1, advanced=True, only_if=lambda net: net.uses_em,
    )  # fmt: skip
    seed = Integer(
        "-seed", 1, tr("Seed"), tr("Picks the random tables that a hidden node starts from."),
        low=0, advanced=True, only_if=lambda net: net.hidden_values > 0,
    )  # fmt: skip

    turned = Switch(
        "-turned", False, tr("Turn TAN's arrows"), tr("As Weka does. The network then fits a little less well."),
        advanced=True, only_if=lambda net: net.search == TAN,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> dict[str, bool]:
        return {"turned": self.search == TAN}

    @property
    def uses_em(self) -> bool:
        return self.estimator == EM or self.hidden_values > 0

    def objection(self, schema: Schema) -> Objection | None:
        if self.reverse and self.search == K2:
            return Objection(
                tr("BayesNet cannot honour the flag -R with K2."), tr("It is for hill climbing only.")
            )
        if len(schema) > MAX_NODES and (self.search != K2 or self.max_parents > 1 or self.start_empty):
            reason = tr("BayesNet searches for arrows among at most {limit:,} attributes.", limit=MAX_NODES)
            return Objection(reason, tr("Select attributes first, or use K2 with one parent."))
        return super().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> BayesNetModel:
        values, cuts = zip(*(_values_and_cuts(data, index) for index in range(len(data.schema))), strict=True)
        sizes, weights = [len(own) for own in values], data.weights
        codes = coded(data, cuts, len(sizes))
        modes = np.array([np.bincount(c[c >= 0], weights[c >= 0], 1).argmax() for c in codes.T], np.int32)
        filled = np.asfortranarray(np.where(codes < 0, modes, codes))
        parents = self._arrows(
            data.schema, Scores(self.score, filled, sizes, weights), progress.between(0, 0.5)
        )
        nodes = []
        for index, (name, own) in enumerate(zip(data.schema.names, parents, strict=True)):
            counts = family_counts((*own, index), sizes, filled, weights)
            nodes.append(Node(name, values[index], tuple(own), normalised(counts + self.prior)))
        network = BayesianNetwork(data.name, tuple(nodes))
        if self.hidden_values:
            network = _with_hidden(network, data.schema, self.hidden_values)
        scores = {}
        if not self.hidden_values:
            rating = Scores(self.score, filled, sizes, weights)
            scores[self.score] = sum(rating.of(index, own) for index, own in enumerate(parents))
        if not self.uses_em:
            return BayesNetModel(data.schema, network, cuts, modes, scores)
        codes = coded(data, cuts, len(network.nodes))
        network, curve = expectation_maximisation(
            network, codes, weights, self.prior, self.rounds, self.seed, progress.between(0.5, 1)
        )
        return BayesNetModel(data.schema, network, cuts, None, scores, tuple(curve))

    def _arrows(self, schema: Schema, scores: Scores, progress: Progress) -> Parents:
        target, most = schema.index(schema.class_attribute.name), min(self.max_parents, MAX_PARENTS)
        is_empty = self.start_empty and self.search != TAN
        parents = [[] if is_empty or index == target else [target] for index in range(len(schema))]
        if self.search == K2:
            k2(parents, scores, target, most, progress)
        elif self.search == TAN:
            tree_augmented(parents, scores, target, self.turned, progress)
        else:
            hill_climb(parents, scores, most, self.reverse, progress)
        return parents


def _values_and_cuts(data: Dataset, index: int) -> tuple[tuple[str, ...], Array | None]:
    if data.schema[index].is_nominal:
        # English on purpose: the network's values are saved.
        return data.schema[index].labels or ("All",), None
    bins = SupervisedDiscretize().rule(data, index)
    return bins.attributes[0].labels, np.array(bins.cuts, float)


def _with_hidden(network: BayesianNetwork, schema: Schema, size: int) -> BayesianNetwork:
    """One more node, a child of the class and a parent of each attribute that is not the class's ancestor."""
    target, nodes = schema.index(schema.class_attribute.name), list(network.nodes)
    above = {target}
    for index in reversed(network.order()):
        if index in above:
            above.update(nodes[index].parents)
    for index, node in enumerate(network.nodes):
        if index not in above:
            check_table_size(node.name, [len(node.table), size], len(node.values))
            table = np.repeat(node.table, size, axis=0)
            nodes[index] = replace(node, parents=(*node.parents, len(nodes)), table=table)
    # English on purpose: the network's values are saved.
    values = tuple(f"kind {number + 1}" for number in range(size))
    even = np.full((network.sizes[target], size), 1 / size)
    return replace(network, nodes=(*nodes, Node(schema.unused_name("hidden"), values, (target,), even)))
