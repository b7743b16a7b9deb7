"""A tree of ever narrower concepts, by category utility."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Clusterer,
    Dataset,
    FittedClusterer,
    Integer,
    Number,
    Progress,
    TreeView,
    View,
    WorkbenchError,
)
from workbench.wording import rounded

from .concepts import Concepts

MOST_INSTANCES = 25_000
_CELLS_AT_ONCE = 1_000_000


class ConceptTree(FittedClusterer, stored_as="Cobweb"):
    """Nodes in preorder. `homes` are those where training instances end, which are the clusters."""

    parents: Array
    concepts: Array
    homes: Array
    acuity: float
    merges: int
    splits: int

    def check(self) -> None:
        size = len(self.parents)
        if not (
            self.concepts.shape == (size, self._layout.width)
            and (self.parents < np.arange(size)).all()
            and ((self.homes >= 0) & (self.homes < size)).all()
        ):
            raise ValueError("the concepts do not form a tree")

    @cached_property
    def _layout(self) -> Concepts:
        return Concepts(label_counts(self.schema, self.schema.inputs), self.acuity)

    @cached_property
    def _children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.parents]
        for node, parent in enumerate(self.parents[1:].tolist(), 1):
            children[parent].append(node)
        return children

    @property
    def cluster_count(self) -> int:
        return len(self.homes)

    def keeps_rows(self) -> bool:
        """A leaf may be a single instance."""
        return True

    def nodes_of(self, data: Dataset) -> Array:
        """An instance goes down to its best child, and stops where it would do better in a new one."""
        from ._utility import best_children

        layout, values, nodes = self._layout, data.matrix(), np.zeros(len(data), np.int64)
        waiting = [(0, np.arange(len(data)))]
        while waiting:
            node, rows = waiting.pop()
            if not (len(rows) and (children := self._children[node])):
                continue
            concepts = for_kernel(self.concepts[children]), for_kernel(self.concepts[node])
            for block in np.array_split(rows, min(len(rows), 1 + len(rows) * layout.width // _CELLS_AT_ONCE)):
                instances = layout.of(values[block], np.ones(len(block)))
                best = best_children(*concepts, instances, layout.labels, float(layout.acuity))
                nodes[block] = np.array([*children, node])[best]
            waiting += [(child, rows[nodes[rows] == child]) for child in children]
        return nodes

    def predict(self, data: Dataset) -> Array:
        """A new instance that ends where none did in training joins the heaviest cluster nearby."""
        clusters = np.full(len(self.parents), -1)
        clusters[self.homes] = np.arange(len(self.homes))
        for node in reversed(range(len(clusters))):
            if clusters[node] < 0 and (below := [c for c in self._children[node] if clusters[c] >= 0]):
                clusters[node] = clusters[max(below, key=lambda child: self.concepts[child, 0])]
        for node in np.flatnonzero(clusters < 0):
            clusters[node] = clusters[self.parents[node]]
        return clusters[self.nodes_of(data)]

    def _lines(self) -> Iterator[str]:
        # English on purpose: the text report.
        depths, clusters = [0], {node: f"  = cluster {n}" for n, node in enumerate(self.homes.tolist())}
        for node, parent in enumerate(self.parents.tolist()):
            depths += [depths[parent] + 1] if node else []
            kind, weight = "node" if self._children[node] else "leaf", rounded(self.concepts[node, 0], 2)
            yield f"{'|   ' * depths[node]}{kind} {node} [{weight}]{clusters.get(node, '')}"

    def describe(self) -> str:
        return "\n".join([
            f"Number of merges: {self.merges}", f"Number of splits: {self.splits}",
            f"Number of nodes: {len(self.parents)}", f"Number of clusters: {self.cluster_count}", "",
            *self._lines(),
        ])  # fmt: skip

    def _trait(self, node: int) -> str:
        place, code, gap = self._layout.difference(self.concepts[node], self.concepts[self.parents[node]])
        attribute = self.schema[self.schema.inputs[place]]
        if not gap:
            return ""
        if code >= 0:
            return f"{attribute.name}: {attribute.labels[code]}"
        return tr("high {name}", name=attribute.name) if gap > 0 else tr("low {name}", name=attribute.name)

    def views(self, data: Dataset) -> list[View]:
        texts = [tr("Node {number}", number=node) for node in range(len(self.parents))]
        for number, node in enumerate(self.homes):
            texts[node] = tr("Cluster {number}", number=number)
        nodes = self.nodes_of(data)
        counts = np.bincount(nodes, data.weights, len(texts))
        for node in range(len(texts) - 1, 0, -1):
            counts[self.parents[node]] += counts[node]
        caption = tr(
            "A branch names what is most typical of a group, beside the one above. It is no rule. A box counts "
            "the instances that end in it or below. Raise the cutoff for a smaller tree."
        )
        parts = self.parents, texts, ["", *map(self._trait, range(1, len(texts)))], counts[:, None], ()
        return [TreeView(tr("Tree"), *parts, row_ids=data.row_ids, row_nodes=nodes, caption=caption)]


class Cobweb(Clusterer):
    name = "weka.clusterers.Cobweb"
    group = "Trees of clusters"
    summary = tr("Takes one instance at a time, and files it in a tree of groups within groups.")
    paper = "Fisher (1987). Knowledge acquisition via incremental conceptual clustering."
    compiled = True
    weka_ignored = {"-save-data": False}

    acuity = Number(
        "-A",
        1.0,
        tr("Acuity"),
        tr("Differences between numbers smaller than this do not count."),
        low=1e-100,
        weka="acuity",
    )
    cutoff = Number(
        "-C", 0.0028209479177387815, tr("Cutoff"),
        tr("What dividing a group must gain. Higher values give fewer clusters."), low=0, weka="cutoff",
    )  # fmt: skip
    seed = Integer(
        "-S",
        42,
        tr("Seed"),
        tr("Decides the order in which instances are taken. -1 keeps the file's."),
        weka="seed",
    )

    def memory_needed(self, data: Dataset) -> float:
        width = Concepts(label_counts(data.schema, data.schema.inputs), self.acuity).width
        return super().memory_needed(data) + 32.0 * min(len(data), MOST_INSTANCES) * width

    def fit(self, data: Dataset, progress: Progress) -> ConceptTree:
        from ._growing import Grower

        if len(data) > MOST_INSTANCES:
            raise WorkbenchError(
                tr(
                    "Cobweb takes at most {limit:,} instances, and the data has {count:,}.",
                    limit=MOST_INSTANCES,
                    count=len(data),
                ),
                tr("Draw a sample with the filter Resample, or use SimpleKMeans."),
            )
        data = data.without_weightless()
        data = data if self.seed < 0 else data.take(JavaRandom(self.seed).shuffled(np.arange(len(data))))
        layout = Concepts(label_counts(data.schema, data.schema.inputs), self.acuity)
        instances = layout.of(data.matrix(), data.weights)
        grower = Grower(layout, self.cutoff, instances[0])
        for done, instance in enumerate(instances[1:], 1):
            progress(done / len(instances))
            grower.add(instance)
        parents, concepts = map(np.array, zip(*grower.preorder(), strict=True))
        figures = self.acuity, grower.merges, grower.splits
        ends = ConceptTree(data.schema, parents, concepts, np.zeros(0, np.int64), *figures).nodes_of(data)
        return ConceptTree(data.schema, parents, concepts, np.unique(ends), *figures)
