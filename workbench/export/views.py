"""The tables and plots of each kind of result that are plain views."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from workbench.analyses.associate.result import Association
from workbench.analyses.associate.rule_table import RuleTable
from workbench.analyses.classify.answers import commonest_mistakes, mistakes_view
from workbench.analyses.classify.by_class import CLASS_FIGURES
from workbench.analyses.classify.curves import CURVE_KINDS, classes_with_curves, curve_of
from workbench.analyses.classify.result import Classification
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.cluster.tables import held_out_table
from workbench.analyses.cluster.traits import Profile
from workbench.analyses.select.reading import fold_bars, score_bars, selection_table
from workbench.analyses.select.result import Selection
from workbench.analyses.sequences import views as sequences
from workbench.analyses.sequences.classes import Classified
from workbench.analyses.sequences.decoding import Decoded
from workbench.evaluation.folds import PercentageSplit
from workbench.plugins import CurvesView, Series, TableView, View
from workbench.wording import grouped

from .bounding import MOST_ROWS

_MOST_CURVES, _MOST_MODELS, _MOST_MISTAKES = 10, 4, 10


def of_classification(result: Classification) -> Iterator[View]:
    if result.predictions.target.is_nominal:
        confusion = result.metrics.confusion
        if len(confusion) > _MOST_CURVES and (cells := commonest_mistakes(confusion, _MOST_MISTAKES)):
            yield mistakes_view(result, cells)
        yield _by_class(result)
        yield from _roc(result)
    yield from result.views


def of_clustering(result: Clustering) -> Iterator[View]:
    if (profile := Profile(result)).traits:
        yield replace(profile.table(), title="What sets each cluster apart")
        yield replace(profile.heat_map(), title="The clusters beside all the data")
    if result.held_out is not None:
        yield held_out_table(result.held_out, isinstance(result.test, PercentageSplit))
    yield from result.views


def of_association(result: Association) -> Iterator[View]:
    table = RuleTable(result.found.rules, result.found.metric)
    if table.rules:
        rows = [[table.cell(row, j) for j in range(len(table.headers))] for row in range(len(table.rules))]
        caption = " ".join(
            f"{name}: {table.hints[name]}" for name in table.headers[3:] if name in table.hints
        )
        yield TableView("Rules", table.headers, rows, caption=caption)


def of_selection(result: Selection) -> Iterator[View]:
    yield from (bars for bars in (score_bars(result), fold_bars(result)) if bars and bars.names)
    yield selection_table(result)


def of_sequences(result: Decoded | Classified) -> Iterator[View]:
    if isinstance(result, Decoded):
        yield from sequences.table_views(result.model.tables)
        if result.model.histories:
            yield sequences.learning_view(result.model)
        return
    yield from (sequences.confusion_view(result), sequences.predictions_view(result))
    more = f" Only the first {_MOST_MODELS} classes' models are given." * (len(result.models) > _MOST_MODELS)
    for code, model in [*result.models.items()][:_MOST_MODELS]:
        for view in sequences.table_views(model.tables):
            yield replace(
                view, title=f"{view.title} ({result.target.labels[code]})", caption=view.caption + more
            )


def _by_class(result: Classification) -> TableView:
    metrics, sizes = result.metrics, result.metrics.confusion.sum(axis=1)
    rows = [
        [name, float(sizes[code]), *(round(float(metrics.by_class[each][code]), 3) for each in CLASS_FIGURES)]
        for code, name in enumerate(result.predictions.target.labels)
    ]
    average = [
        "Weighted average",
        float(sizes.sum()),
        *(round(metrics.weighted(each), 3) for each in CLASS_FIGURES),
    ]
    # The last rows of a long table are left out.
    rows = [*rows, average] if len(rows) < MOST_ROWS else [average, *rows]
    headers = ["Class", "Size", *(title for title, _ in CLASS_FIGURES.values())]
    caption = f"Each class against all the others, over the {grouped(sizes.sum())} test instances."
    return TableView("By class", headers, rows, caption=caption)  # type: ignore[arg-type]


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
        more = f" Only the {_MOST_CURVES} largest of {len(codes):,} classes are drawn." * (largest != codes)
        series.append(Series(kind.reference, ends, ends, -1, True))
        yield CurvesView(
            f"{kind.title} curves", kind.x_label, kind.y_label, series, caption=kind.caption + more
        )
