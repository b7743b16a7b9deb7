"""Many random trees, each grown from its own bootstrap sample."""

from dataclasses import replace

import numpy as np

from workbench.algorithms.weighted_draws import WeightedDraws
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.evaluation.row_seed import seeded_by_row
from workbench.language import tr, trc
from workbench.plugins import Dataset, Integer, Number, Progress
from workbench.threads import available_threads

from ..growing import MAX_BYTES, Grower
from ..random_tree import RandomQuestions, UnprunedTree
from .fitted import Forest
from .out_of_bag import OutOfBag

_TREES_PER_THREAD = 8


class RandomForest(RandomQuestions):
    name = "weka.classifiers.trees.RandomForest"
    summary = tr(
        "Lets many different trees vote. It is among the most accurate learners, and rarely needs tuning, "
        "but you cannot read it as you can one tree."
    )
    recommended = True
    memorises = True
    # The out-of-bag error, the importances and the members are always there to see.
    weka_ignored = dict.fromkeys(["-O", "-attribute-importance", "-print"], False)

    trees = Integer(
        "-I",
        100,
        trc("how many", "Trees"),
        tr("More trees are slower, and never much worse."),
        low=1,
        high=10_000,
        weka="numIterations",
    )
    bag_percent = Number(
        "-P", 100, tr("Sample size (%)"), tr("How many instances are drawn for each tree, with repeats."),
        above=0, high=100, weka="bagSizePercent",
    )  # fmt: skip

    def memory_needed(self, data: Dataset) -> float:
        # Noisy data gives about one node for every three rows drawn.
        nodes = len(data) * self.bag_percent / 300
        if 0 < self.max_depth < 30:
            widest = max(2, *(len(attribute.labels) for attribute in data.schema))
            nodes = min(nodes, 2.0 * widest**self.max_depth)
        node_bytes = 40 + 4 * (len(data.schema.class_attribute.labels) or 5)
        return super().memory_needed(data) + self.trees * nodes * node_bytes

    def fit(self, data: Dataset, progress: Progress) -> Forest:
        grower, out_of_bag = Grower.of(data, progress.between(0, 0.02)), OutOfBag(data)
        limits = replace(self.limits(data.schema), most_bytes=min(MAX_BYTES, 8 * MAX_BYTES // self.trees))
        draws, first = WeightedDraws.of(data.weights), JavaRandom(self.seed)
        seeds = [first.next_seed() for _ in range(self.trees)]

        def member(number: int, _: Progress) -> tuple[UnprunedTree, Array, Array]:
            size = max(1, int(len(data) * self.bag_percent / 100))
            bag = np.bincount(draws.rows(size, JavaRandom(self.seed + number)), minlength=len(data))
            seed = seeds[number]
            random = seeded_by_row(data, seed, np.flatnonzero(bag)) if self.weka_chance else JavaRandom(seed)
            tree = grower.grow(UnprunedTree, "RandomTree", bag, limits, random)
            left_out = np.flatnonzero(bag == 0)
            answers = tree.descend(data.take(left_out))[0]
            return replace(tree, counts=tree.counts.astype(np.float32)), left_out, answers

        members: list[UnprunedTree] = []
        # In batches, since each tree's answers wait until those before them have been counted.
        batch = _TREES_PER_THREAD * available_threads()
        for start in range(0, self.trees, batch):
            numbers = range(start, min(start + batch, self.trees))
            part = progress.between(0.02, 1).between(start / self.trees, numbers.stop / self.trees)
            for tree, left_out, answers in part.map(member, numbers):
                members.append(tree)
                out_of_bag.add(left_out, answers)
        return Forest(
            data.schema, tuple(members), limits.tries, np.array(out_of_bag.errors), out_of_bag.tested
        )
