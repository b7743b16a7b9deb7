"""A classifier's result as tables and plots."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from workbench.analyses.originals import original_views, used_texts
from workbench.data import Dataset
from workbench.data.pixels import pixels_of
from workbench.language import grouped, localised, tr, trc, trn
from workbench.plugins import CurvesView, Series, TableView, View
from workbench.views.kinds import MOST_PRINTED_ROWS, SidedBarsView
from workbench.views.nested import LazyView, ViewGroup, one_tab
from workbench.views.thumbnails import thumbnails_of
from workbench.views.time_steps import TimeStepsView

from .answers import commonest_mistakes, mistakes_view
from .by_class import CLASS_FIGURES
from .curves import CURVE_KINDS, classes_with_curves, curve_of
from .examples import worst_answers
from .mistakes import against_actual, confusion_view, errors_view, residuals
from .over_time import forecast_views
from .regression.table import TITLE, has_regression_table, regression_view
from .result import Classification

_MOST_CURVES, _MOST_MISTAKES, _MOST_PRINTED_CLASSES = 10, 10, 32


def pictures_of(result: Classification, opened: Dataset | None = None) -> Iterator[View]:
    """`opened` has the test rows before any step."""
    yield from _scores(result, opened)
    yield from original_views(used_texts(result.texts, result.data.schema), partial(worst_answers, result))


def _scores(result: Classification, opened: Dataset | None) -> Iterator[View]:
    views = [_about(view, result.outcome) for view in result.views]
    if has_regression_table(result):
        views.append(LazyView(TITLE, "regression table", partial(regression_view, result)))
    yield from one_tab(tr("Model") if result.leaderboard is None else tr("Models"), "model", views)
    if result.over_time is not None or result.forecast is not None:
        yield LazyView(tr("Forecast"), "forecast", partial(forecast_views, result), leads=True)
    yield from _of_answers(result, opened)
    if result.time is not None and result.time_spans is not None:
        caption = tr("Each step trains a new model on the past, and tests it on the period that follows.")
        view = TimeStepsView(tr("Steps in time"), result.time, result.time_spans, caption=caption)
        yield LazyView(tr("Time"), "time", lambda: view)


def _about(view: View, outcome: str | None) -> View:
    """A learner is not told which label matters."""
    if isinstance(view, SidedBarsView) and view.other_label == outcome:
        return replace(view.other, title=view.title)
    return view


def _of_answers(result: Classification, opened: Dataset | None) -> Iterator[View]:
    errors, cells = (
        partial(errors_view, result),
        len(result.predictions.actual) * len(result.test_data.schema),
    )
    if result.predictions.target.is_nominal:
        yield LazyView(tr("By class"), "by class", partial(_by_class, result))
        yield LazyView(tr("Confusion matrix"), "confusion matrix", partial(_confusion, result), leads=True)
        yield LazyView(tr("Curves"), "curves", lambda: ViewGroup(tr("Curves"), [*_roc(result)]))
        if opened is None or not (result.metrics.incorrect and pixels_of(opened.schema)):
            yield LazyView(trc("wrong answers", "Errors"), "errors", errors, cells)
            return
        both = [
            LazyView(tr("Pictures"), "pictures", partial(_mistaken_pictures, result, opened)),
            LazyView(tr("On two attributes"), "on two attributes", errors, cells),
        ]
        yield LazyView(
            trc("wrong answers", "Errors"), "errors", partial(ViewGroup, trc("wrong answers", "Errors"), both)
        )
        return
    views = [
        LazyView(tr("Predicted against actual"), "predicted against actual", partial(against_actual, result)),
        LazyView(tr("Residuals"), "residuals", partial(residuals, result)),
        LazyView(tr("On two attributes"), "on two attributes", errors, cells),
    ]
    yield LazyView(tr("Errors"), "errors", partial(ViewGroup, tr("Errors"), views), leads=True)


def _mistaken_pictures(result: Classification, opened: Dataset) -> View:
    predictions, labels = result.predictions, result.predictions.target.labels
    wrong = predictions.scored & (predictions.actual != predictions.predicted)
    pairs = np.column_stack([predictions.actual[wrong], predictions.predicted[wrong]]).astype(int)
    kinds, codes, counts = np.unique(pairs, axis=0, return_inverse=True, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    names = [f"{labels[actual]} → {labels[answer]}" for actual, answer in kinds[order]]
    caption = tr("Pictures that were got wrong, as real class → answer. The commonest mistakes come first.")
    ranks = np.argsort(order)[codes.ravel()]
    return thumbnails_of(tr("Pictures"), opened, predictions.row_ids[wrong], ranks, names, caption)


def _confusion(result: Classification) -> ViewGroup:
    matrix = confusion_view(result)
    if (count := len(matrix.labels)) > _MOST_PRINTED_CLASSES:
        remark = trn(
            "With {n} class the counts are too small to print.",
            "With {n} classes the counts are too small to print.",
            count,
        )
        matrix = replace(matrix, caption=f"{matrix.caption} {remark}")
    cells = commonest_mistakes(matrix.counts, _MOST_MISTAKES) if count > _MOST_CURVES else []
    return ViewGroup(matrix.title, [matrix, mistakes_view(result, cells)] if cells else [matrix])


def _by_class(result: Classification) -> TableView:
    metrics, sizes = result.shown_metrics, result.metrics.confusion.sum(axis=1)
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
    headers = [tr("Class"), trc("of a class", "Size"), *(title for title, _ in CLASS_FIGURES.values())]
    caption = tr(
        "Each class against all the others, over the {count} test instances.", count=grouped(sizes.sum())
    )
    return TableView(tr("By class"), headers, rows, caption=caption)  # type: ignore[arg-type]


def _roc(result: Classification) -> Iterator[CurvesView]:
    predictions, kind = result.predictions, CURVE_KINDS["roc"]
    codes = classes_with_curves(predictions) if predictions.scored.any() else []
    codes = [code for code in codes if code == result.outcome_code] or codes
    sizes, labels = result.metrics.confusion.sum(axis=1), predictions.target.labels
    largest = sorted(sorted(codes, key=lambda code: -sizes[code])[:_MOST_CURVES])
    series = [
        Series(f"{labels[code]} ({localised(curve.figure, '.3f')})", curve.x, curve.y, code)
        for code in largest
        if (curve := curve_of(predictions, "roc", code)) is not None
    ]
    if series:
        ends = np.array([0.0, 1.0])
        caption = kind.caption
        if largest != codes:
            caption += " " + tr(
                "Only the {most} largest of {count:,} classes are drawn.", most=_MOST_CURVES, count=len(codes)
            )
        series.append(Series(kind.reference, ends, ends, -1, True))
        yield CurvesView(tr("ROC curves"), kind.x_label, kind.y_label, series, caption=caption)
