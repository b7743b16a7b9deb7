"""Each instance as a curve: a nested series, or a run of numeric columns."""

import numpy as np

from workbench.analyses.explore.lines import Lines
from workbench.analyses.explore.plane import span_of
from workbench.analyses.explore.runs import MOST_STEPS, nested_series, plain_numbers, unnested
from workbench.errors import WorkbenchError
from workbench.language import tr, trc
from workbench.wording import shown_number

from ..plots.chart import padded
from ..plots.hover import cells_text
from ..plots.lines import LinesPlot, Sheaf
from ..widgets.text import shortened
from .run_choice import RunChoice
from .scene import Scene, named, on_change

_FEWEST_COLUMNS = 3


class SeriesPage(LinesPlot):
    first_step = 1

    def __init__(self, scene: Scene) -> None:
        schema = scene.data.schema
        sources: list[tuple[str, tuple[int, int] | None]] = [
            (shortened(f"{schema.names[outer]}: {inside.names[inner]}", 60), (outer, inner))
            for outer, inner in nested_series(schema)
            if (inside := schema[outer].inner) is not None
        ]
        has_nested, has_run = bool(sources), len(plain_numbers(schema)) >= _FEWEST_COLUMNS
        if not (has_nested or has_run):
            raise WorkbenchError(
                tr(
                    "Series need at least {fewest_columns} numeric attributes in a row, or a relational one.",
                    fewest_columns=_FEWEST_COLUMNS,
                ),
                tr("Open data with a column for each step, such as sales by month or readings by hour."),
            )
        self._sources = sources + ([(tr("A run of columns"), None)] if has_run else [])
        self._source = scene.option_box(
            "series source", tr("Series"), [(text, None) for text, _ in self._sources], of_data=dict(sources)
        )
        self._source.setMinimumContentsLength(8)
        self._colour = scene.usual_colour
        self._run = run = RunChoice(scene, "series")
        self._means = scene.switch(
            "series means", tr("Means"), tr("Add a strong line for each class's mean."), True
        )
        boxes = [
            *([self._source] if has_nested else []),
            *([run.first, run.last] if has_run else []),
            run.only,
        ]
        super().__init__(tr("Series"), scene.data, scene.link, *named(*boxes), self._means)
        on_change(self._redraw, *boxes, self._means)
        self._redraw()

    def _redraw(self) -> None:
        data, run, nested = self.data, self._run, self._sources[self._source.currentIndex()][1]
        indices, only, means = [] if nested else run.indices, run.only.currentData(), self._means.isChecked()
        for box in (run.first, run.last):
            box.setEnabled(not nested)

        def work() -> Sheaf:
            if not nested and len(indices) < 2:
                raise WorkbenchError(
                    tr("A series needs at least two steps."), tr("Choose From and To further apart.")
                )
            table, longest = (
                unnested(data, *nested) if nested else (data.select(indices[:MOST_STEPS]), len(indices))
            )
            return Sheaf.of(Lines(table, longest=longest), run.groups, only, means)

        self.work_out(work, len(indices) or MOST_STEPS)

    def draw(self) -> None:
        super().draw()
        chart, lines, heights = self.canvas, self.figures.lines, self.figures.heights
        text, nested = self._sources[self._source.currentIndex()]
        first, last = (shortened(lines.table.schema.names[end], 24) for end in (0, -1))
        chart.across.describe(
            trc("of a sequence", "Step")
            if nested
            else tr("Step, from {first} to {last}", first=first, last=last),
            is_whole=True,
        )
        chart.up.describe(text if nested else tr("Value"))
        chart.set_home(*padded(1, lines.steps, 0.01), *padded(*span_of(np.ravel(heights))))
        cut = " " + tr(
            "Only the first {steps:,} of {longest:,} steps are shown.",
            steps=lines.steps,
            longest=lines.longest,
        )
        self.set_caption(
            tr(
                "Each faint line is an instance, read from left to right. Look for the shape that each class has."
            )
            + (
                ""
                if nested
                else " " + tr("This makes sense where the columns are steps in one unit, such as months.")
            )
            + ("" if self.figures.means is None else " " + tr("The strong lines are the classes' means."))
            + self.sample_remark()
            + (cut if lines.steps < lines.longest else "")
        )

    def describe_step(self, row: int, step: int) -> str:
        table = self.figures.lines.table
        name = table.schema.names[step]
        title = name if name in self.data.schema else tr("Step {step:,}", step=step + 1)
        return f"{title}: {shown_number(table.cell(row, step))}\n{cells_text(self.data, row, [self._colour])}".strip()
