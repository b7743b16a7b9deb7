"""What a result can show, as plain data. The window has one widget for each kind, for all algorithms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from workbench.data import Array, Dataset
from workbench.storage.stored import Stored

Cell = str | float | int | None
MOST_PRINTED_ROWS = 40
"""A report leaves out the later rows of a table."""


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


@dataclass(frozen=True, eq=False)
class TextView(View):
    """Shown in a fixed-width font."""

    text: str


class Series(Stored, stored_as="CurveSeries", typed=True):
    """One line. With `class_code` it takes that class's colour."""

    name: str
    x: Array
    y: Array
    class_code: int | None = None
    dashed: bool = False


class CurvesView(View, Stored, stored_as="CurvesView", typed=True):
    """`marks` are named upright lines at values of x. With `x_ticks`, x counts those names from 0."""

    x_label: str
    y_label: str
    series: Sequence[Series]
    marks: Mapping[str, float] = field(default_factory=dict)
    x_ticks: Sequence[str] = ()


class BarsView(View, Stored, stored_as="BarsView", typed=True):
    """A bar per name, from the top down in this order. Values may be negative."""

    value_label: str
    names: Sequence[str]
    values: Array


@dataclass(frozen=True, eq=False)
class HeatMapView(View):
    """`values` has a row per row name and a column per column name."""

    row_label: str
    column_label: str
    row_names: Sequence[str]
    column_names: Sequence[str]
    values: Array


@dataclass(frozen=True, eq=False)
class ScatterView(View):
    """Instances as points. `groups` are codes in `group_labels`, and `marked` ones get a ring."""

    x_label: str
    y_label: str
    x: Array
    y: Array
    row_ids: Array
    groups: Array | None = None
    group_labels: Sequence[str] = ()
    marked: Array | None = None
    marked_label: str = ""


class SurfaceView(View, Stored, stored_as="SurfaceView", typed=True):
    """A model's answers on a grid, under `points`, whose three attributes are x, y and the class.

    `x` and `y` are the evenly spaced centres of the cells. `answers` has a row for each y, of labels'
    codes or numbers, with NaN for no answer. `sureness` is the probability of each label answered.
    """

    points: Dataset
    x: Array
    y: Array
    answers: Array
    sureness: Array | None = None


@dataclass(frozen=True, eq=False)
class NetworkView(View):
    """`layers` names each layer's units. `weights[i]` has a row per unit of layer i, and `biases[i]`
    a value per unit of the next."""

    layers: Sequence[Sequence[str]]
    weights: Sequence[Array]
    biases: Sequence[Array]


@dataclass(frozen=True, eq=False)
class ChoiceView(View):
    """One of many views, made only when the user picks it, such as a forest's member.

    `choices` are names, or a count where they are just numbered. `make` takes the position from 0.
    It runs in a worker process, so it is a `functools.partial` of a function or method, not a lambda.
    """

    prompt: str
    choices: Sequence[str] | int
    make: Callable[[int], View]
