"""The views that suit any result: tables, trees, text and the usual plots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from workbench.data import Array, Dataset
from workbench.storage.stored import Stored

Cell = str | float | int | None
MOST_PRINTED_ROWS = 40
"""A report leaves out the later rows of a table."""


@dataclass(frozen=True, eq=False)
class View:
    """`title` names its tab, and `caption` tells a beginner how to read it.

    >>> iris = wb.open_sample("iris")
    >>> train("J48", iris).views(iris)[0].title
    'Tree'
    """

    title: str
    _: KW_ONLY
    caption: str = ""


@dataclass(frozen=True, eq=False)
class TableView(View):
    """`rows` under `headers`, which `hints` explain. `row_ids` gives each row's instance, where rows are instances.
    A report has the first `printed_rows`.

    >>> view = TableView("Means", ["Class", "Mean"], [["yes", 7.5], ["no", 3.0]], {"Mean": "Of the first input."})
    """

    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    hints: Mapping[str, str] = field(default_factory=dict)
    row_ids: Array | None = None
    printed_rows: int = MOST_PRINTED_ROWS


@dataclass(frozen=True, eq=False)
class TreeView(View):
    """Nodes in preorder, so that each subtree is a run of them. In `parents`, the root's is -1.

    Each node has one of `node_texts`, and one of `branch_texts` for the way to it. `counts` has a column
    for each of `class_labels`, or one column of weight where there are none. `facts` are further figures by
    node, NaN where one does not apply. Each training instance of `row_ids` ends in its node of `row_nodes`.
    `bits` is a sentence on its description length. It waits for a click, and so then do the `facts`.
    `with_models` are leaves where a model answers, so that their counts do not tell how many it gets wrong.

    >>> parents, counts = np.array([-1, 0, 0]), np.array([[9, 5], [3, 4], [6, 1]])
    >>> view = TreeView("Tree", parents, ["humidity", "no", "yes"], ["", "high", "normal"], counts, ["yes", "no"])
    """

    parents: Array
    node_texts: Sequence[str]
    branch_texts: Sequence[str]
    counts: Array
    class_labels: Sequence[str]
    facts: Mapping[str, Array] = field(default_factory=dict)
    row_ids: Array | None = None
    row_nodes: Array | None = None
    bits: str = field(default="", kw_only=True)
    with_models: Sequence[int] = field(default=(), kw_only=True)


@dataclass(frozen=True, eq=False)
class TextView(View):
    """A `text` that is shown in a fixed-width font.

    >>> view = TextView("Formula", "y = 2 x + 1")
    """

    text: str


class Series(Stored, stored_as="CurveSeries", typed=True):
    """One line called `name`, through `x` and `y`, and perhaps `dashed`. With `class_code` it has that class's colour.

    >>> chance = Series("Guessing", np.array([0, 1]), np.array([0, 1]), dashed=True)
    """

    name: str
    x: Array
    y: Array
    class_code: int | None = None
    dashed: bool = False


class CurvesView(View, Stored, stored_as="CurvesView", typed=True):
    """A line for each of `series`, on axes named `x_label` and `y_label`.

    `marks` are named upright lines at values of x. With `x_ticks`, x counts those names from 0.
    With `x_is_date`, x is milliseconds since 1970.

    >>> errors = Series("Training", np.array([1, 2, 3]), np.array([0.4, 0.2, 0.1]))
    >>> view = CurvesView("Learning", "Round", "Error", [errors], marks={"Stopped": 2})
    """

    x_label: str
    y_label: str
    series: Sequence[Series]
    marks: Mapping[str, float] = field(default_factory=dict)
    x_ticks: Sequence[str] = ()
    x_is_date: bool = False


class BarsView(View, Stored, stored_as="BarsView", typed=True):
    """A bar for each of `names`, from the top down. `values` may be negative, and `value_label` names their axis.

    >>> view = BarsView("Weights", "Weight", ["age", "height"], np.array([0.8, -0.1]))
    """

    value_label: str
    names: Sequence[str]
    values: Array


class SidedBarsView(BarsView, stored_as="SidedBarsView"):
    """Bars that speak for one of two labels. A result about the `other_label` shows the `other` side."""

    other_label: str
    other: BarsView


@dataclass(frozen=True, eq=False)
class HeatMapView(View):
    """`values` has a row for each of `row_names`, and a column for each of `column_names`.

    `row_label` and `column_label` name the axes.

    >>> view = HeatMapView("Moves", "From", "To", ["sun", "rain"], ["sun", "rain"], np.eye(2))
    """

    row_label: str
    column_label: str
    row_names: Sequence[str]
    column_names: Sequence[str]
    values: Array


@dataclass(frozen=True, eq=False)
class ScatterView(View):
    """The instances `row_ids` as points at `x` and `y`, on axes named `x_label` and `y_label`.

    `groups` are codes in `group_labels`. `marked` ones get a ring, which the legend calls `marked_label`.
    With `ideal_slope`, a line through the origin shows where exactly right answers would lie.
    `dates` says for each axis whether it has milliseconds since 1970.

    >>> iris = wb.open_sample("iris")
    >>> view = ScatterView("Petals", "Length", "Width", iris.column(2), iris.column(3), iris.row_ids)
    """

    x_label: str
    y_label: str
    x: Array
    y: Array
    row_ids: Array
    groups: Array | None = None
    group_labels: Sequence[str] = ()
    marked: Array | None = None
    marked_label: str = ""
    ideal_slope: float | None = None
    dates: tuple[bool, bool] = (False, False)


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
    """`layers` names each layer's units.

    Item i of `weights` has a row per unit of layer i, and of `biases` a value per unit of the next.

    >>> view = NetworkView("Network", [["x", "y"], ["class"]], [np.ones((2, 1))], [np.zeros(1)])
    """

    layers: Sequence[Sequence[str]]
    weights: Sequence[Array]
    biases: Sequence[Array]


@dataclass(frozen=True, eq=False)
class ChoiceView(View):
    """One of many views, made only when the user picks it, such as a forest's member.

    `prompt` labels the `choices`: names, or a count where they are just numbered. `make` takes the position
    from 0. It runs in a worker process, so it is a `functools.partial` of a function or method, not a lambda.

    >>> from functools import partial
    >>> def member(texts, position):
    ...     return TextView("Member", texts[position])
    >>> ChoiceView("Members", "Member", 2, partial(member, ["first", "second"])).make(1).text
    'second'
    """

    prompt: str
    choices: Sequence[str] | int
    make: Callable[[int], View]
