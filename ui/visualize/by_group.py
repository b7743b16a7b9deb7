"""The base of the charts that compare one number between groups."""

from typing import Any

from workbench.analyses.explore.relevance import opening_choice
from workbench.data import Array
from workbench.language import translated
from workbench.views.boxes import Spread

from ..plots.groups import Groups, groups_of
from ..plots.histogram import edge_text
from ..plots.linked import LinkedChart
from ..widgets.layout import Part
from .scene import Scene, named, on_change, tr


class ByGroup(LinkedChart):
    """Its `figures` are the attribute's position, the groups, and what `measure` gave. The first group is on top."""

    is_slow = False
    """Whether `measure` imports scipy, which takes too long for the window's thread."""

    def __init__(self, scene: Scene, name: str, *controls: Part) -> None:
        """`name` is `translatable` English, under which its choices are saved."""
        numeric = scene.numeric(1)
        usual = opening_choice(scene.data, numeric)
        self._boxes = (
            scene.attribute_box(f"{name} attribute", tr("Attribute"), usual, numeric),
            scene.colour_box(f"{name} groups", tr("By")),
        )
        super().__init__(translated(name), scene.data, scene.link, *named(*self._boxes), *controls)
        self.canvas.box.setMouseEnabled(y=False)
        on_change(self.redraw, *self._boxes)

    def measure(self, index: int, codes: Array) -> Any:
        raise NotImplementedError

    def redraw(self) -> None:
        index, by = (box.currentData() for box in self._boxes)

        def work() -> tuple[int, Groups, Any]:
            groups = groups_of(self.data, by)
            return index, groups, self.measure(index, groups.codes)

        self.work_out(work, is_slow=self.is_slow)

    def name_axes(self, spreads: list[Spread]) -> None:
        index, groups, _ = self.figures
        by, names = self._boxes[1].currentData(), groups.names
        self.canvas.label_axis(self.canvas.across, self.data.schema[index])
        title = "" if by is None else self.data.schema.names[by]
        self.canvas.up.describe(title, [names[spread.code] for spread in reversed(spreads)])

    def value_text(self, value: float) -> str:
        return edge_text(self.data.schema[self.figures[0]], value)

    def missing_remark(self, spreads: list[Spread]) -> str:
        lacking = len(self.data) - sum(len(spread.rows) for spread in spreads)
        remark = tr(
            "{lacking:,} of {count:,} instances lack a value and are left out.",
            lacking=lacking,
            count=len(self.data),
        )
        return f" {remark}" if lacking else ""
