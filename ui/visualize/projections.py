"""All attributes in one flat picture, by PCA or by t-SNE."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.analyses.explore.projections import Projection, principal_components, projectable, tsne
from workbench.wording import listed

from ..plots.groups import Groups, groups_of
from ..plots.hover import cells_text
from ..plots.large_scatter import LargeScatter
from .job_page import JobPage
from .scene import Scene, named, on_change, tr


class ComponentsPage(JobPage):
    def __init__(self, scene: Scene) -> None:
        projectable(scene.data)
        self._standardise = _standardise_switch(scene)
        invitation = tr("PCA finds the directions in which the instances differ most.")
        super().__init__(scene, tr("Start"), invitation, self._standardise)
        on_change(self.start, self._standardise)
        self.start()

    def job(self) -> tuple[Callable[..., Any], *tuple[Any, ...]]:
        return principal_components, self.scene.data, self._standardise.isChecked()

    def page_for(self, outcome: Projection) -> QWidget:
        return ProjectionPlot(self.scene, tr("PCA"), outcome)


class TsnePage(JobPage):
    def __init__(self, scene: Scene) -> None:
        projectable(scene.data)
        self._standardise = _standardise_switch(scene)
        neighbours = tr("About how many neighbours each instance tries to keep close.")
        self._perplexity = scene.number("perplexity", tr("Perplexity"), neighbours, 30, 2, 100)
        self._seed = scene.number("seed", tr("Seed"), tr("Another seed gives another map."), 1, 0, 9_999)
        invitation = tr(
            "t-SNE lays the instances out so that similar ones lie close together. "
            "It takes from a few seconds to a minute."
        )
        controls = (self._standardise, *named(self._perplexity, self._seed))
        super().__init__(scene, tr("Start"), invitation, *controls)

    def job(self) -> tuple[Callable[..., Any], *tuple[Any, ...]]:
        settings = self._standardise.isChecked(), self._perplexity.value(), self._seed.value()
        return tsne, self.scene.data, *settings

    def page_for(self, outcome: Projection) -> QWidget:
        return ProjectionPlot(self.scene, tr("t-SNE"), outcome)


class ProjectionPlot(LargeScatter):
    def __init__(self, scene: Scene, name: str, projection: Projection) -> None:
        self._data, self._projection = scene.data, projection
        # The keys are saved, so they are English on purpose.
        sides = {"PCA X": tr("X"), "PCA Y": tr("Y")}
        self._axes = [
            scene.option_box(key, side, [(axis, None) for axis in projection.names], usual)
            for usual, (key, side) in enumerate(sides.items() if projection.shares else ())
        ]
        self._colour = scene.colour_box("projection colour")
        super().__init__(name, scene.link, *named(*self._axes, stretch=0), *named(self._colour), None)
        self.describe_row = lambda row: cells_text(
            scene.data, projection.rows[row], [self._colour.currentData()]
        )
        on_change(self._redraw, *self._axes, self._colour)
        self._redraw()

    def _redraw(self) -> None:
        found = self._projection
        x, y = [box.currentIndex() for box in self._axes] or (0, 1)
        for axis, number in ((self.canvas.across, x), (self.canvas.up, y)):
            name = found.names[number]
            axis.describe(
                tr("{name} ({share:.1f}% of the variance)", name=name, share=found.shares[number])
                if found.shares
                else name
            )
        self._caption = " ".join([self._reading(x, y), *found.notes])
        groups = groups_of(self._data, self._colour.currentData())
        shown = Groups(groups.codes[found.rows], groups.entries)
        self.show_points(found.scores[x], found.scores[y], shown, self._data.row_ids[found.rows])

    def _reading(self, x: int, y: int) -> str:
        found = self._projection
        if not found.shares:
            return tr(
                "Points that lie together are similar over all attributes; the class took no part. The axes, "
                "the sizes of islands and the gaps between them mean little. Trust what another seed shows too."
            )
        axes = dict.fromkeys((x, y))
        kept = round(sum(found.shares[axis] for axis in axes), 1)
        text = (
            tr(
                "Each axis is a mixture of the attributes, found without the class. This picture keeps "
                "{kept:.1f}% of the variance, so points that overlap here may differ in the rest.",
                kept=kept,
            )
            if kept < 100
            else tr(
                "Each axis is a mixture of the attributes, found without the class. This picture keeps "
                "{kept:.1f}% of the variance.",
                kept=kept,
            )
        )
        leaders = (
            tr("{name} leans most on {leader}.", name=found.names[n], leader=listed(found.leaders[n]))
            for n in axes
        )
        return " ".join([text, *leaders])


def _standardise_switch(scene: Scene) -> QCheckBox:
    hint = tr(
        "Give each attribute the same spread first, so that big numbers do not count for more. "
        "Untick it where all are in one unit, as pixels are."
    )
    return scene.switch("standardise", tr("Standardise"), hint, True)
