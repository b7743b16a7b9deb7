"""A classifier's result as tables and plots."""

from collections.abc import Iterator

import numpy as np

from workbench.language import tr
from workbench.plugins import CurvesView, Series, TableView, View
from workbench.views.kinds import MOST_PRINTED_ROWS
from workbench.wording import grouped

from .answers import commonest_mistakes, mistakes_view
from .by_class import CLASS_FIGURES
from .curves import CURVE_KINDS, classes_with_curves, curve_of
from .result import Classification

_MOST_CURVES, _MOST_MISTAKES = 10, 10


def pictures_of(result: Classification) -> Iterator[View]:
    if result.predictions.target.is_nominal:
        confusion = result.metrics.confusion
        if len(confusion) > _MOST_CURVES and (cells := commonest_mistakes(confusion, _MOST_MISTAKES)):
            yield mistakes_view(result, cells)
        yield _by_class(result)
        yield from _roc(result)
    yield from result.views


def _by_class(result: Classification) -> TableView:
    metrics, sizes = result.metrics, result.metrics.confusion.sum(axis=1)
    rows = [
        [name, float(sizes[code]), *(round(float(metrics.by_class[each][code]), 3) for each in CLASS_FIGURES)]
        for code, name in enumerate(result.predictions.target.labels)
    ]
    average = [
        tr("Weighted average"),
        float(sizes.sum()),
        *(round(metrics.weighted(each), 3) for each in CLASS_FIGURES),
    ]
    # The last rows of a long table are left out.
    rows = [*rows, average] if len(rows) < MOST_PRINTED_ROWS else [average, *rows]
    headers = [tr("Class"), tr("Size"), *(title for title, _ in CLASS_FIGURES.values())]
    caption = tr(
        "Each class against all the others, over the {sum} test instances.", sum=grouped(sizes.sum())
    )
    return TableView(tr("By class"), headers, rows, caption=caption)  # type: ignore[arg-type]


def _roc(result: Classification) -> Iterator[CurvesView]:
    predictions, kind = result.predictions, CURVE_KINDS["roc"]
    codes = classes_with_curves(predictions) if predictions.scored.any() else []
    sizes, labels = result.metrics.confusion.sum(axis=1), predictions.target.labels
    largest = sorted(sorted(codes, key=lambda code: -sizes[code])[:_MOST_CURVES])
    series = [
        Series(f"{labels[code]} ({curve.figure:.3f})", curve.x, curve.y, code)
        for code in largest
        if (curve := curve_of(predictions, "roc", code)) is not None
    ]
    if series:
        ends = np.array([0.0, 1.0])
        more = tr(
            "Only the {drawn} largest of {count:,} classes are drawn.", drawn=_MOST_CURVES, count=len(codes)
        )
        caption = kind.caption if largest == codes else f"{kind.caption} {more}"
        series.append(Series(kind.reference, ends, ends, -1, True))
        yield CurvesView(tr("ROC curves"), kind.x_label, kind.y_label, series, caption=caption)
