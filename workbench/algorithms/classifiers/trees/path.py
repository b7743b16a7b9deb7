"""One instance's way through a tree."""

from typing import Protocol

import numpy as np

from workbench.data import Array, Schema
from workbench.language import tr
from workbench.plugins import Dataset, TableView
from workbench.plugins.explaining import shown_value
from workbench.views.kinds import Cell

PATH_HEADERS = (tr("Branch taken"), tr("Value"), tr("Instances"), tr("Best guess"))
PATH_HINTS = {
    tr("Value"): tr("What this instance has for the attribute that is asked about."),
    tr("Instances"): tr("How many training instances came this way."),
    tr("Best guess"): tr("What the tree would answer if it stopped here."),
}
PATH_CAPTION = tr(
    "The questions that the tree asks of this instance, from the top. The last line gives the answer."
)


class Tree(Protocol):
    """What is asked here of a `DecisionTree`."""

    @property
    def schema(self) -> Schema: ...
    @property
    def parents(self) -> Array: ...
    @property
    def attribute(self) -> Array: ...
    @property
    def weights(self) -> Array: ...
    def descend(self, data: Dataset) -> tuple[Array, Array]: ...
    def condition(self, node: int) -> str: ...
    def outcomes(self) -> list[str]: ...


def path_view(tree: Tree, row: Dataset) -> TableView:
    nodes = [int(tree.descend(row)[1][0])]
    while nodes[-1]:
        nodes.append(int(tree.parents[nodes[-1]]))
    outcomes, caption = tree.outcomes(), PATH_CAPTION
    rows: list[list[Cell]] = [[tr("(start)"), "", round(float(tree.weights[0]), 2), outcomes[0]]]
    for node in reversed(nodes[:-1]):
        index = int(tree.attribute[tree.parents[node]])
        test = f"{tree.schema.names[index]} {tree.condition(node)}"
        rows.append([test, shown_value(row, index), round(float(tree.weights[node]), 2), outcomes[node]])
        if np.isnan(row.numbers(index)[0]):
            caption = tr(
                "A missing value (?) goes down every branch, so the answer is a mix of several leaves. "
                "This is the way that counts most."
            )
    return TableView(tr("Path"), PATH_HEADERS, rows, PATH_HINTS, caption=caption)
