"""Finding groups without being told how many, or where to start."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from workbench.data import Dataset, Note
from workbench.data.sampling import sampled
from workbench.errors import WorkbenchError
from workbench.evaluation.distances import Distances, distance_encoder
from workbench.evaluation.honesty import with_usual_roles
from workbench.evaluation.test_options import TestOption, TrainingSet
from workbench.evaluation.testing import rows_to_cluster
from workbench.language import tr, translatable
from workbench.models.recipe import Prepared
from workbench.plugins import FittedClusterer, Scheme
from workbench.plugins.progress import SILENT, Progress

from .assessment import Assigned
from .ignoring import left_out_by
from .result import Clustering
from .runner import cluster

MOST_GROUPS, STARTS = 8, 10
_MOST_ROWS, _SMALLEST_SHARE = 3_000, 0.01


def find_groups(
    data: Dataset | Prepared,
    ignore: Iterable[str] = (),
    test: TestOption | None = None,
    progress: Progress = SILENT,
    as_weka: bool = False,
    include_class: bool = False,
) -> Clustering:
    """`cluster` by the k-means or mixture whose groups stand furthest apart, of several counts and starts.

    The result is an ordinary one, whose scheme has the count and the seed that won.
    """
    prepared, test = with_usual_roles(data, as_weka), test or TrainingSet()
    if test.draws_folds:
        raise WorkbenchError(
            tr("The search for groups looks at all instances, so none is left for a split."),
            tr("Judge it on the training instances, or on a test set."),
        )
    ignored = left_out_by(prepared, ignore, test, as_weka, include_class)
    chosen = prepared.data.with_class(None).without(map(prepared.data.schema.index, ignored))
    rows = rows_to_cluster(_k_means(2, 1).build(), chosen)
    rows = rows.without_weightless()
    counts = range(2, max(2, min(MOST_GROUPS, len(rows) // 3)) + 1)
    scheme = _clearest(sampled(rows, _MOST_ROWS), counts, progress.between(0, 0.5))
    if len(rows) > _MOST_ROWS and scheme.title == "SimpleKMeans":
        # A seed picks other starts among all rows than in the sample.
        scheme = _tightest(rows, scheme.value("clusters"), progress.between(0.5, 0.85))[0]
    result = cluster(data, scheme, ignored, test, progress.between(0.85, 1), as_weka, include_class)
    text = tr(
        "Up to {most} groups were tried, by two methods and from {starts} starts each. These stand furthest apart.",
        most=counts[-1],
        starts=STARTS,
    )
    return replace(result, notes=(*result.notes, Note(text)))


def _k_means(count: int, seed: int) -> Scheme:
    # English on purpose: a scheme.
    return Scheme.parse(f"SimpleKMeans -N {count} -init 1 -S {seed}")


def _tightest(rows: Dataset, count: int, progress: Progress) -> tuple[Scheme, FittedClusterer]:
    schemes = [_k_means(count, seed) for seed in range(1, STARTS + 1)]
    fits = progress.map(
        lambda scheme, part: scheme.build().fit(rows, part), schemes, translatable("{done} of {count} tried")
    )
    return min(zip(schemes, fits, strict=True), key=lambda pair: float(f"{pair[1].figures()['sse']:.9g}"))


def _clearest(rows: Dataset, counts: range, progress: Progress) -> Scheme:
    """By the silhouette. A few outliers stand far apart too, so whatever makes a group of them comes last.

    A centre has just one label of each attribute, so k-means misses groups that a mixture tells by their shares.
    """
    distances = Distances(rows, distance_encoder(rows))

    def merit(fitted: FittedClusterer) -> tuple[bool, float]:
        found = Assigned.of(fitted, rows, distances)
        is_sizable = found.sizes.min() >= max(2, _SMALLEST_SHARE * len(rows))
        return bool(is_sizable), round(float(np.nan_to_num(found.silhouette, nan=-1)), 9)

    def tried(count: int, part: Progress) -> list[tuple[Scheme, tuple[bool, float]]]:
        centres, fitted = _tightest(rows, count, SILENT)
        mixture = Scheme.of("EM", clusters=count, restarts=STARTS)
        return [(centres, merit(fitted)), (mixture, merit(mixture.build().fit(rows, part)))]

    pairs = progress.map(tried, counts, translatable("{done} of {count} tried"))
    return max((each for pair in pairs for each in pair), key=lambda each: each[1])[0]
