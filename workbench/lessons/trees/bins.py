"""Cutting a number into ranges, and how much gain comes from the cutting alone."""

from functools import cache

import numpy as np

from workbench.algorithms.numerics import entropy
from workbench.data import Array, Column, Dataset
from workbench.language import tr
from workbench.plugins import Scheme, apply_filter
from workbench.views.sketch import Boxes, Layer, Line, Points, Rule, SketchView

from ..lesson import Example, Scene
from .tables import class_counts, gains, sample

METHODS = {"width": tr("Equal width"), "frequency": tr("Equal frequency"), "entropy": tr("Entropy")}
COUNTS = range(1, 31)
_ATTRIBUTE, _SPAN, _SHUFFLES = "petallength", (0.8, 7.1), 5


def scene(method: str, count: int) -> Scene:
    data, scheme = _flowers(), _scheme(method, count)
    cuts = Scheme.parse(scheme, "filter").build().cuts(data, 0)
    real, chance = _gains(scheme)
    count = len(cuts) + 1 if method == "entropy" else count
    curves = np.array([_gains(_scheme("width" if method == "entropy" else method, each)) for each in COUNTS])
    most = float(entropy(class_counts(data)))
    layers: list[Layer] = [
        Rule(y=most, name=tr("all there is to gain"), colour="muted"),
        Line(COUNTS, curves[:, 0], name=tr("real species"), colour="accent"),
        Line(COUNTS, curves[:, 1], name=tr("shuffled species"), colour=4),
        Points(count, real, 15, colour="accent"),
        Points(count, chance, 15, colour=4),
    ]
    reading = tr("These bins gain {gain:.3f} of the {most:.3f} bits.", gain=real, most=most) + " "
    if method == "entropy":
        reading += tr(
            "With the species shuffled, this method gains {chance:.3f}, since it cuts only where a cut "
            "pays. The curves are for equal widths.",
            chance=chance,
        )
    else:
        reading += tr(
            "With the species shuffled, so that there is nothing to learn, they gain {chance:.3f}: that "
            "much is luck.",
            chance=chance,
        )
    return Scene(
        [
            _strips(data, cuts),
            SketchView(tr("Gain"), tr("bins"), tr("bits"), layers, (0, 31.5), (-0.08, 1.7)),
        ],
        reading,
        figures={
            tr("Bins"): str(len(cuts) + 1),
            tr("Gain"): tr("{bits:.3f} bits", bits=real),
            tr("Gain by luck"): tr("{bits:.3f} bits", bits=chance),
        },
        widths=(3, 2),
        example=Example("iris", steps=[scheme], tab="preprocess"),
        facts={"bins": len(cuts) + 1, "gain": real, "chance": chance},
    )


def _strips(data: Dataset, cuts: Array) -> SketchView:
    """A row of flowers for each species, with each bin tinted by its commonest."""
    values, codes, edges = data.numbers(0), data.class_values, np.r_[_SPAN[0], cuts, _SPAN[1]]
    places, heights = (
        np.searchsorted(cuts, values),
        codes + np.random.RandomState(1).uniform(-0.38, 0.38, len(data)),
    )
    layers: list[Layer] = [
        Boxes(
            edges[each],
            edges[each + 1],
            -0.5,
            2.5,
            colour=int(np.bincount(codes[places == each]).argmax()),
            opacity=0.16,
        )
        for each in np.unique(places)
    ]
    layers += [Rule(cut, dashed=False, colour="muted") for cut in cuts]
    layers += [
        Points(values[codes == code], heights[codes == code], 9, name=label, colour=code)
        for code, label in enumerate(data.schema.class_attribute.labels)
    ]
    return SketchView(tr("Irises, cut into bins"), tr("petal length (cm)"), "", layers, _SPAN, (-0.5, 2.5))


def _scheme(method: str, count: int) -> str:
    if method == "entropy":
        return "supervised.attribute.Discretize"
    return f"unsupervised.attribute.Discretize -B {count}" + " -F" * (method == "frequency")


def _flowers() -> Dataset:
    iris = sample("iris")
    return iris.select([iris.schema.index(_ATTRIBUTE), len(iris.schema) - 1])


@cache
def _gains(scheme: str) -> tuple[float, float]:
    """For the real species, and on average when they are shuffled."""
    data, random = _flowers(), np.random.RandomState(1)
    shuffled = [Column(data.schema[1], random.permutation(data.class_values)) for _ in range(_SHUFFLES)]
    tables = [data, *(data.select([0, column]).with_class(-1) for column in shuffled)]
    real, *lucky = (gains(apply_filter(scheme, table)[1])[_ATTRIBUTE] for table in tables)
    return real, float(np.mean(lucky))
