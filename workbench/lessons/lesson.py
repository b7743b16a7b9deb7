"""A lesson is its settings, and the scene that they give."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, Self

from workbench.bayesnets.network import BayesianNetwork, Evidence
from workbench.data import Dataset
from workbench.plugins import Progress, View
from workbench.project import editing, opening
from workbench.project.document import State

Tab = Literal["preprocess", "classify", "cluster", "associate", "select", "visualize", "sequences"]


@dataclass(frozen=True, eq=False)
class Example:
    """What the Explorer's tabs open: a sample by its name or a table, filters for its recipe, and a scheme.

    A network opens in its editor instead, with the `evidence` set.
    """

    data: str | Dataset | BayesianNetwork
    scheme: str = ""
    steps: Sequence[str] = ()
    tab: Tab = "classify"
    evidence: Evidence = field(default_factory=dict, kw_only=True)


@dataclass(frozen=True, eq=False)
class Scene:
    """`pictures` stand side by side, in the proportions of `widths`, and those in an inner list are stacked.

    `reading` says in a sentence or two what is to be seen now, and `figures` are shown large, by name.
    `touchable` is the title of the picture that takes gestures. `facts` are the unrounded numbers
    behind it all, which the tests hold the lesson's text to.
    """

    pictures: Sequence[View | Sequence[View]]
    reading: str
    _: KW_ONLY
    figures: Mapping[str, str] = field(default_factory=dict)
    widths: Sequence[int] = ()
    touchable: str | None = None
    example: Example | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def columns(self) -> list[list[View]]:
        return [[each] if isinstance(each, View) else list(each) for each in self.pictures]


@dataclass(frozen=True)
class Gesture:
    """The mouse on a picture, in the units of its axes. `reach` is how far a fingertip spans on each."""

    phase: Literal["press", "move", "release"]
    x: float
    y: float
    reach: tuple[float, float]


@dataclass(frozen=True)
class Lesson:
    """A subclass is a frozen dataclass, whose fields are controls or what gestures have left.

    The window imports it, so its module leaves scikit-learn, scipy, pandas and kernels to `scene`.
    """

    def scene(self, progress: Progress) -> Scene:
        """Runs in a worker, at each move of a control."""
        raise NotImplementedError

    def changed(self, name: str, value: Any) -> Self:
        """After a control has moved. Override it where other settings must follow."""
        return replace(self, **{name: value})

    def touched(self, gesture: Gesture) -> Self:
        """After the mouse on the touchable picture. It runs on the window's thread."""
        return self

    def with_settings(self, settings: Mapping[str, Any]) -> Self:
        lesson = self
        for name, value in settings.items():
            lesson = lesson.changed(name, _frozen(value))
        return lesson


def scene_of(lesson: Lesson, progress: Progress) -> Scene:
    return lesson.scene(progress)


def open_example(example: Example, progress: Progress) -> State:
    data = example.data
    assert not isinstance(data, BayesianNetwork)
    state = opening.from_sample(data, progress) if isinstance(data, str) else opening.from_table(data)
    for step in example.steps:
        state = editing.add_step(state, step, progress)
    return state


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
