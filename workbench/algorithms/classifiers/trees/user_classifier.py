"""A tree that the user draws. Only its leaves are learned."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    Kind,
    Objection,
    Progress,
    Schema,
    Scheme,
    TableView,
    View,
    WorkbenchError,
    train,
)
from workbench.plugins.drawn_counts import NodeCounts
from workbench.plugins.drawn_tree import DrawnTree, DrawnTreeOption, Region
from workbench.plugins.explaining import shown_value
from workbench.plugins.words import join_words
from workbench.storage.soundness import require
from workbench.views.kinds import Cell

from .path import PATH_CAPTION, PATH_HEADERS, PATH_HINTS
from .tree import leaf_counts


class FittedDrawing(FittedClassifier, stored_as="UserClassifier"):
    """`counts` and `answers` are those of `NodeCounts`. `learners` has one for each node, or None."""

    drawing: str
    counts: Array
    answers: Array
    learners: tuple[FittedClassifier | None, ...]

    @cached_property
    def tree(self) -> DrawnTree:
        return DrawnTree.parse(self.drawing)

    @property
    def at_nodes(self) -> NodeCounts:
        return NodeCounts(self.tree, self.schema.class_attribute, self.counts, self.answers)

    def check(self) -> None:
        shape = (len(self.tree.nodes), len(self.schema.class_attribute.labels) or 1)
        require(self.counts.shape == self.answers.shape == shape, len(self.learners) == shape[0])

    def predict(self, data: Dataset) -> Array:
        leaves = self.tree.leaves_of(data)
        output = self.answers[leaves] if self.schema.class_attribute.is_nominal else self.answers[leaves, 0]
        for _, learner, rows in self._learners_with_rows(leaves):
            output[rows] = learner.predict(data.take(rows))
        return output

    def describe(self) -> str:
        """English on purpose, as all of the text report."""
        lines, found = ["Tree drawn by the user", ""], self.at_nodes
        for place, node in enumerate(self.tree.nodes):
            start = "|   " * (len(self.tree.path_to(place)) - 1)
            start += "" if not place else "inside: " if self.tree.is_inside(place) else "outside: "
            weight = self.counts[place].sum()
            if isinstance(node, Region):
                lines.append(start + join_words(node.words()))
            elif self.learners[place]:
                lines.append(f"{start}{node} at node {place} {leaf_counts(weight, 0)}")
            else:
                lines.append(
                    f"{start}{found.guess(place)} {leaf_counts(weight, weight - self.counts[place].max())}"
                )
        for place, learner in enumerate(self.learners):
            lines += ["", f"Learner at node {place}:", "", learner.describe()] if learner else []
        return "\n".join(lines)

    def views(self, data: Dataset) -> list[View]:
        leaves = self.tree.leaves_of(data)
        views: list[View] = [self.at_nodes.view(data.row_ids, leaves)]
        for number, (place, learner, rows) in enumerate(self._learners_with_rows(leaves), 1):
            for view in learner.views(data.take(rows))[:1]:
                title = tr("Learner {number}: {name}", number=number, name=self.at_nodes.text(place))
                views.append(replace(view, title=title))
        return views

    def explain(self, row: Dataset) -> list[View]:
        found, (leaf,) = self.at_nodes, self.tree.leaves_of(row)
        lines: list[list[Cell]] = []
        for node in self.tree.path_to(leaf):
            way, values = tr("(start)"), ""
            if node and isinstance(region := self.tree.nodes[self.tree.parents[node]], Region):
                way = f"{found.text(self.tree.parents[node])}: {found.branch(node)}"
                values = f"{shown_value(row, region.x)}; {shown_value(row, region.y)}"
            lines.append([way, values, round(float(self.counts[node].sum()), 2), found.guess(node)])
        if (learner := self.learners[leaf]) is None:
            return [TableView(tr("Path"), PATH_HEADERS, lines, PATH_HINTS, caption=PATH_CAPTION)]
        caption = tr("This instance ends in a leaf where {name} gives the answer.", name=found.text(leaf))
        return [
            TableView(tr("Regions"), PATH_HEADERS, lines, PATH_HINTS, caption=caption),
            *learner.explain(row),
        ]

    def _learners_with_rows(self, leaves: Array) -> Iterator[tuple[int, FittedClassifier, Array]]:
        for place, learner in enumerate(self.learners):
            if learner is not None and len(rows := np.flatnonzero(leaves == place)):
                yield place, learner, rows


class UserClassifier(Classifier):
    name = "weka.classifiers.trees.UserClassifier"
    group = "Trees"
    summary = tr(
        "You build the tree, by drawing regions on scatter plots. Only its leaves are learned, "
        "so test it on instances that you have not seen."
    )
    paper = "Ware, Frank, Holmes, Hall and Witten (2001). Interactive machine learning: letting users build classifiers."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC])

    tree = DrawnTreeOption(
        "-T",
        DrawnTree(),
        tr("Your tree"),
        tr(
            "Each region is followed by the branch inside it, and then by the one outside. Draw it in Classify."
        ),
    )

    def objection(self, schema: Schema) -> Objection | None:
        try:
            self.tree.check_against(schema)
        except WorkbenchError as refusal:
            return Objection(refusal.message, refusal.advice)
        at_leaves = (scheme.build().objection(schema) for scheme in self.tree.learners)
        return super().objection(schema) or next(filter(None, at_leaves), None)

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        nodes = (node.as_in_weka(schema) if isinstance(node, Scheme) else node for node in self.tree.nodes)
        return {"tree": DrawnTree(tuple(nodes))}

    def memory_needed(self, data: Dataset) -> float:
        at_leaves = (scheme.build().memory_needed(data) for scheme in self.tree.learners)
        return super().memory_needed(data) + max(at_leaves, default=0)

    def score_caution(self, has_test_set: bool) -> str:
        if self.tree == DrawnTree():
            return tr("No region is drawn yet, so this model only guesses. Press “Draw the tree…” first.")
        if has_test_set or not self.tree.regions:
            return ""
        return tr(
            "The regions were drawn while looking at these instances, and only the leaves are learned again, "
            "so this score is too hopeful. A supplied test set is the fair test."
        )

    def fit(self, data: Dataset, progress: Progress) -> FittedDrawing:
        leaves, nodes = self.tree.leaves_of(data), self.tree.nodes
        found = NodeCounts.of(self.tree, data, leaves)
        learners = (
            train(
                node,
                data.take(np.flatnonzero(leaves == n)),
                progress.between(n / len(nodes), (n + 1) / len(nodes)),
            )
            if isinstance(node, Scheme) and found.counts[n].sum() > 0
            else None
            for n, node in enumerate(nodes)
        )
        return FittedDrawing(data.schema, str(self.tree), found.counts, found.answers, tuple(learners))
