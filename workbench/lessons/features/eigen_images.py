"""The principal components of digits and faces, as pictures and as a short code."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.analyses.explore.eigen_images import EigenImages
from workbench.data import Dataset
from workbench.evaluation.test_options import CrossValidation
from workbench.formats.samples import open_sample
from workbench.language import tr, trn
from workbench.plugins import apply_filter
from workbench.views.sketch import ImagesView, Strip

from ..lesson import Example, Scene
from .digits import DARKEST, EVERY_DIGIT, digits, images, one_of_each

ALL_COMPONENTS = "PrincipalComponents -C -R 1"
_SHOWN = 9


def components_of(data: Dataset) -> Any:
    return apply_filter(ALL_COMPONENTS, data)[0]


@lru_cache(maxsize=11)
def _analysed(digit: int) -> tuple[Any, Dataset]:
    return apply_filter(ALL_COMPONENTS, digits(digit))


def walk(digit: int, component: int) -> Scene:
    (fitted, coded), data = _analysed(digit), digits(digit)
    shares, axes = 100 * fitted.variances / fitted.variances.sum(), fitted.loadings.T[:_SHOWN]
    scores = coded.numbers(f"PC{component}")
    amounts = np.linspace(scores.min(), scores.max(), _SHOWN)
    rows = np.abs(scores - amounts[:, None]).argmin(axis=1)
    along = fitted.encoder.offsets + np.outer(amounts, axes[component - 1])
    names = [f"{'▲ ' * (n + 1 == component)}{n + 1}: {share:.0f}%" for n, share in enumerate(shares[:_SHOWN])]
    strips = [
        Strip(
            tr(
                "The first components, with their share of the variance. Red adds ink, and blue takes it away."
            ),
            images(axes / np.abs(axes).max(axis=1, keepdims=True)),
            names,
            signed=True,
        ),
        Strip(
            tr(
                "The average picture, with less (left) or more (right) of component {component}",
                component=component,
            ),
            images(along) / DARKEST,
        ),
        Strip(tr("Real digits that have those amounts of it"), images(data.matrix()[rows]) / DARKEST),
    ]
    return Scene(
        [ImagesView(tr("Eigen-images"), strips)],
        tr(
            "Each of the {count:,} pictures is a point with 64 attributes, so each axis is a picture too. "
            "Component {component} is a way in which they differ, and holds {share:.0f}% of the variance.",
            count=len(data),
            component=component,
            share=shares[component - 1],
        ),
        figures={
            tr("Component {component} keeps", component=component): f"{shares[component - 1]:.1f}%",
            tr("All {shown} keep", shown=_SHOWN): f"{shares[:_SHOWN].sum():.1f}%",
        },
        example=Example(data, steps=[ALL_COMPONENTS], tab="preprocess"),
        facts={"shares": shares, "scores": scores, "classes": data.class_values, "axes": fitted.loadings},
    )


def rebuild(kept: int, sample: int) -> Scene:
    (fitted, coded), data = _analysed(EVERY_DIGIT), digits(EVERY_DIGIT)
    rows, totals = one_of_each(data, sample - 1), 100 * fitted.variances.cumsum() / fitted.variances.sum()
    originals, share = data.take(rows).matrix(), totals[kept - 1]
    rebuilt = fitted.encoder.offsets + coded.take(rows).matrix(range(kept)) @ fitted.loadings.T[:kept]
    read, by_pixels = _read_rightly(kept), _read_rightly(None)
    strips = [
        Strip(tr("Originals: 64 numbers each"), images(originals) / DARKEST),
        Strip(
            trn("Rebuilt from {n} number each", "Rebuilt from {n} numbers each", kept),
            images(rebuilt) / DARKEST,
        ),
        Strip(
            tr("What is lost: red is missing ink, and blue is too much"),
            images(originals - rebuilt) / DARKEST,
            signed=True,
        ),
    ]
    return Scene(
        [ImagesView(tr("Digits from their components"), strips)],
        trn(
            "Each rebuilt digit is the average picture plus a mix of {n} eigen-image. From those numbers, "
            "nearest neighbours reads {read:.0f}% of unseen digits rightly, and from all pixels "
            "{by_pixels:.0f}%.",
            "Each rebuilt digit is the average picture plus a mix of {n} eigen-images. From those numbers, "
            "nearest neighbours reads {read:.0f}% of unseen digits rightly, and from all pixels "
            "{by_pixels:.0f}%.",
            kept,
            read=read,
            by_pixels=by_pixels,
        ),
        figures={
            tr("Numbers per digit"): tr("{kept} of 64", kept=kept),
            tr("Variance kept"): f"{share:.0f}%",
            tr("Read rightly"): f"{read:.0f}%",
        },
        example=Example("digits", "IBk", [f"{ALL_COMPONENTS} -M {kept}"]),
        facts={
            "share": share,
            "read": read,
            "by pixels": by_pixels,
            "lost": np.abs(originals - rebuilt).max(),
        },
    )


def faces(kept: int) -> Scene:
    data, found = _faces()
    share = found.shares[:kept].sum()
    return Scene(
        [replace(found.view(kept), title=tr("Eigenfaces"))],
        found.reading(kept),
        figures={
            tr("Numbers per face"): tr("{kept} of 625", kept=kept),
            tr("Variance kept"): f"{share:.0f}%",
        },
        example=Example(data, steps=[f"{ALL_COMPONENTS} -M {kept}"], tab="preprocess"),
        facts={"share": share, "data": data},
    )


@cache
def _faces() -> tuple[Dataset, EigenImages]:
    every = open_sample("faces")
    data = every.take(every.class_values == 0)
    return data, EigenImages(data, len(data))


@lru_cache(maxsize=32)
def _read_rightly(kept: int | None) -> float:
    """In percent, by cross-validation. With None, by the pixels."""
    _, coded = _analysed(EVERY_DIGIT)
    data = digits(EVERY_DIGIT) if kept is None else coded.select([*range(kept), len(coded.schema) - 1])
    return classify(data, "IBk", CrossValidation(10)).metrics.accuracy
