"""PCA: turn an axis by hand, and then see what the widest axes of digits look like."""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from workbench.data import Array, Dataset
from workbench.formats.samples import open_sample
from workbench.language import tr
from workbench.plugins import Progress, apply_filter
from workbench.views.sketch import Line, Points, Rule, SketchView

from ..controls import choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..plane import class_points, plane_table
from . import eigen_images
from .digits import DIGIT_CHOICES, EVERY_DIGIT
from .eigen_images import ALL_COMPONENTS, components_of

_SHOWS = {
    "axis": tr("Turn the axis"),
    "images": tr("Eigen-images"),
    "rebuild": tr("Rebuild digits"),
    "faces": tr("Eigenfaces"),
}
_CLOUDS = {"iris": tr("Iris flowers"), "stripes": tr("Two stripes"), "round": tr("Round cloud")}
_CLOUD, _REACH = tr("Drag to turn the axis"), 2.9


@dataclass(frozen=True)
class Pca(Lesson):
    show: str = choice(tr("Show"), "axis", _SHOWS, tr("Which experiment."))
    cloud: str = choice(tr("Points"), "iris", _CLOUDS, tr("The data."), when=lambda it: it.show == "axis")
    angle: int = slider(
        tr("Angle"),
        60,
        range(180),
        tr("The direction of the one axis that is kept."),
        "{}°".format,
        when=lambda it: it.show == "axis",
    )
    digit: int = choice(
        tr("Learn from"),
        EVERY_DIGIT,
        DIGIT_CHOICES,
        tr("The pictures whose components are found."),
        when=lambda it: it.show == "images",
    )
    component: int = slider(
        tr("Component"), 1, range(1, 10), tr("The one to walk along."), when=lambda it: it.show == "images"
    )
    kept: int = slider(
        tr("Components"),
        10,
        (*range(1, 11), 12, 15, 20, 25, 30, 40, 50, 61),
        tr("How many numbers are kept for each picture."),
        play=True,
        when=lambda it: it.show == "rebuild",
    )
    sample: int = slider(
        tr("Sample"),
        1,
        range(1, 21),
        tr("Other pictures of the ten digits."),
        when=lambda it: it.show == "rebuild",
    )
    face_numbers: int = slider(
        tr("Components"),
        16,
        (1, 2, 4, 8, 16, 32, 64, 99),
        tr("How many numbers are kept for each face."),
        play=True,
        when=lambda it: it.show == "faces",
    )

    def touched(self, gesture: Gesture) -> Self:
        return replace(self, angle=round(math.degrees(math.atan2(gesture.y, gesture.x))) % 180)

    def scene(self, progress: Progress) -> Scene:
        if self.show == "images":
            return eigen_images.walk(self.digit, self.component)
        if self.show == "rebuild":
            return eigen_images.rebuild(self.kept, self.sample)
        if self.show == "faces":
            return eigen_images.faces(self.face_numbers)
        data, best, most = _cloud(self.cloud)
        points, angles = data.matrix(), np.arange(181)
        shares = 100 * (points @ _direction(angles)).var(axis=0) / points.var(axis=0).sum()
        share = shares[self.angle]
        curve = [
            Rule(best, name=tr("PCA's axis"), colour="muted"),
            Line(angles, shares, colour="accent"),
            Points(self.angle, share, 15, name=tr("your axis")),
        ]
        verdict = (
            tr("That is PCA's axis: no direction keeps more.")
            if self.angle == round(best) % 180
            else tr("PCA's axis, at {best:.0f}°, keeps {most:.1f}%.", best=best, most=most)
        )
        return Scene(
            [
                self._plane(data, best),
                SketchView(
                    tr("Spread that is kept"),
                    tr("angle (°)"),
                    tr("variance kept (%)"),
                    curve,
                    (-8, 188),
                    (-3, 105),
                ),
            ],
            tr(
                "Each point is replaced by its shadow on your axis, which keeps {share:.1f}% of the "
                "variance. The thin lines are what is lost.",
                share=share,
            )
            + " "
            + verdict,
            figures={tr("Your axis keeps"): f"{share:.1f}%", tr("PCA's axis keeps"): f"{most:.1f}%"},
            widths=(5, 3),
            touchable=_CLOUD,
            example=Example(data, steps=[ALL_COMPONENTS], tab="preprocess"),
            facts={"share": share, "shares": shares, "best": best, "most": most, "data": data},
        )

    def _plane(self, data: Dataset, best: float) -> SketchView:
        points, axis = data.matrix(), _direction(self.angle)
        shadows = np.outer(points @ axis, axis)
        lost = np.stack([points, shadows, np.full_like(points, np.nan)], axis=1).reshape(-1, 2)
        cast = plane_table(
            shadows[:, 0], shadows[:, 1], data.class_values, data.schema.class_attribute.labels
        )
        ends, tip = np.array([-20, 20]), 0.9 * _REACH * axis
        widest = np.outer(_direction(best), ends)
        layers = [
            Line(lost[:, 0], lost[:, 1], width=1, colour="muted", opacity=0.4),
            Line(widest[0], widest[1], width=1.5, dashed=True, colour="muted"),
            Line(*np.outer(axis, ends)),
            *class_points(data, 9, 0.5),
            # In several lots, so that no class's shadows hide all of another's.
            *(layer for lot in range(5) for layer in class_points(cast.take(slice(lot, None, 5)), 9)),
            Points(tip[0], tip[1], 18, rings=True),
        ]
        side = (-_REACH, _REACH)
        across, up = (
            (tr("petal length − mean"), tr("sepal length − mean")) if self.cloud == "iris" else ("x", "y")
        )
        return SketchView(_CLOUD, across, up, layers, side, side, square=True)


def _direction(degrees: Array | float) -> Array:
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


@cache
def _cloud(name: str) -> tuple[Dataset, float, float]:
    """Centred points, with the angle of their first component and its share of the variance."""
    if name == "iris":
        table = open_sample("iris").select([2, 0, 4]).take(slice(None, None, 2))
    else:
        codes, noise = np.arange(120) % 2, np.random.RandomState(4).normal(size=(120, 2))
        if name == "stripes":
            noise = noise * (1.6, 0.13) + np.outer(codes - 0.5, (0, 1.2))
        x, y = (noise @ _direction(np.array([30, 120])).T).T
        table = plane_table(x, y, codes, "AB", _CLOUDS[name].lower())
    _, data = apply_filter("Center", table)
    fitted = components_of(data)
    x, y = fitted.loadings[:, 0]
    return data, math.degrees(math.atan2(y, x)) % 180, 100 * fitted.variances[0] / fitted.variances.sum()
