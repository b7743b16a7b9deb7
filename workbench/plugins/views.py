"""What a result can show, as plain data. The window has one widget for each kind, for all algorithms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from workbench.data import Array

Cell = str | float | int | None


@dataclass(frozen=True, eq=False)
class View:
    """`title` names its tab, and `caption` tells a beginner how to read it."""

    title: str
    _: KW_ONLY
    caption: str = ""


@dataclass(frozen=True, eq=False)
class TableView(View):
    """`hints` explains columns by header. `row_ids` gives each row's instance, where rows are instances."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    hints: Mapping[str, str] = field(default_factory=dict)
    row_ids: Array | None = None


@dataclass(frozen=True, eq=False)
class TreeView(View):
    """Nodes in preorder, so that each subtree is a run of them. The root's parent is -1.

    `counts` has a column per class label, or one column of weight where there are no labels.
    `facts` are further figures by node, NaN where one does not apply. The training instance
    `row_ids[i]` ends in the node `row_nodes[i]`.
    """

    parents: Array
    node_texts: Sequence[str]
    branch_texts: Sequence[str]
    counts: Array
    class_labels: Sequence[str]
    facts: Mapping[str, Array] = field(default_factory=dict)
    row_ids: Array | None = None
    row_nodes: Array | None = None
