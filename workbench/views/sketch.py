"""Free drawings, as lessons use: marks of several kinds on one pair of axes, and rows of small images."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from numpy.typing import ArrayLike

from workbench.data import Array

from .kinds import SurfaceView, View

Colour = int | Literal["text", "muted", "accent"]
"""A class's code, which has a marker shape too, or one of the theme's colours."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Layer:
    """One with a `name` is in the legend. Later layers lie on top."""

    name: str = ""
    colour: Colour = "text"
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Points(Layer):
    """`size` is in pixels, for all or for each. `rings` are hollow, to mark other points."""

    x: ArrayLike
    y: ArrayLike
    size: ArrayLike = 10
    rings: bool = False


@dataclass(frozen=True, eq=False)
class Line(Layer):
    """NaN breaks it, so one layer can hold many strokes."""

    x: ArrayLike
    y: ArrayLike
    width: float = 2.5
    dashed: bool = False


@dataclass(frozen=True, eq=False)
class Rule(Layer):
    """A line right across the picture: upright at `x`, or level at `y`."""

    x: float | None = None
    y: float | None = None
    width: float = 1.5
    dashed: bool = True


@dataclass(frozen=True, eq=False)
class Band(Layer):
    """The area between two curves."""

    x: ArrayLike
    low: ArrayLike
    high: ArrayLike


@dataclass(frozen=True, eq=False)
class Boxes(Layer):
    """Rectangles by their edges, for bars of any kind. An edge may be one number for all."""

    left: ArrayLike
    right: ArrayLike
    bottom: ArrayLike
    top: ArrayLike


@dataclass(frozen=True, eq=False)
class Text(Layer):
    """`anchor` is the place in the text that lies at the point: (0, 0) is top left, (1, 1) bottom right."""

    x: float
    y: float
    text: str
    anchor: tuple[float, float] = (0.5, 0.5)


@dataclass(frozen=True, eq=False)
class Shade(Layer):
    """The colour as strong as `values`, from 0 to 1, with a row for each of the evenly spaced `y`."""

    x: Array
    y: Array
    values: Array


@dataclass(frozen=True, eq=False)
class Regions(Layer):
    """A model's answers, without the surface's points."""

    surface: SurfaceView


@dataclass(frozen=True, eq=False)
class SketchView(View):
    """Fixed ranges keep the axes still while a slider moves. An axis with no label and no ticks is hidden.

    With ticks, an axis counts those names from 0. `square` gives both axes one scale.
    """

    x_label: str
    y_label: str
    layers: Sequence[Layer]
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    _: KW_ONLY
    x_ticks: Sequence[str] = ()
    y_ticks: Sequence[str] = ()
    square: bool = False


@dataclass(frozen=True, eq=False)
class Strip:
    """A named row of images of one size. Ink runs from 0 to 1, or with `signed` from -1 to 1 in two colours.

    In `photos` it is light that runs from 0 to 1, and a last axis may hold red, green and blue.
    """

    name: str
    images: Array
    labels: Sequence[str] = ()
    signed: bool = False
    photos: bool = False


@dataclass(frozen=True, eq=False)
class ImagesView(View):
    strips: Sequence[Strip]
