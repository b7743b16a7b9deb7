"""Find groups of similar instances."""

import time
from collections.abc import Iterable, Iterator

from workbench.data import Dataset, Note
from workbench.data.arrays import is_missing
from workbench.errors import WorkbenchError
from workbench.evaluation.distances import Distances, distance_encoder
from workbench.evaluation.health.columns import identifiers
from workbench.evaluation.health.profile import profiles
from workbench.evaluation.test_options import TestOption, TrainingSet
from workbench.evaluation.testing import rows_to_cluster
from workbench.language import tr
from workbench.models.model import Model
from workbench.models.recipe import Prepared
from workbench.plugins import Clusterer, Scheme
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import training_notes
from workbench.wording import listed, quoted

from .assessment import Assigned, ClassMatch, HeldOut
from .result import Clustering


def cluster(
    data: Dataset | Prepared,
    scheme: Scheme | str,
    ignore: Iterable[str] = (),
    test: TestOption | None = None,
    progress: Progress = SILENT,
) -> Clustering:
    """Cluster `data` by `scheme`, on all attributes but those in `ignore`. As in Weka, that includes the class.

    The model is fitted on all the data, and judged by `test` (default: on that same data).

    >>> cluster(wb.open_sample("iris"), "SimpleKMeans -N 3", ignore=["class"]).sizes.tolist()
    [61, 50, 39]
    """
    prepared, scheme, test = Prepared.of(data), Scheme.parse(scheme, "clusterer"), test or TrainingSet()
    if not test.judges_clusters:
        raise WorkbenchError(
            tr("Clusters cannot be judged by {test}.", test=test.description()),
            tr("Use a split or a test set."),
        )
    shown = prepared.data
    target = test.compared_with(shown)
    ignored = tuple(dict.fromkeys([*ignore, *([target.name] if target else [])]))
    plugin: Clusterer = scheme.build()
    chosen = shown.with_class(None).without(map(shown.schema.index, ignored))
    rows = rows_to_cluster(plugin, chosen)
    notes = [*training_notes(plugin, chosen), *_warnings(prepared, rows, test)]
    folds = test.folds_for(rows)
    start = time.perf_counter()
    fitted = plugin.fit(rows, progress.between(0, 0.5 if folds else 0.9))
    seconds = time.perf_counter() - start
    model, held_out = Model.of(prepared, scheme, fitted), None
    if folds:
        train = rows_to_cluster(plugin, rows.take(folds[0].train()))
        held_out = HeldOut.of(plugin.fit(train, progress.between(0.5, 0.9)), train, rows.take(folds[0].test))
    elif test.test_set:
        alignment = model.align(test.test_set.data)
        notes += alignment.notes
        held_out = HeldOut.of(fitted, rows, alignment.data)
    progress(0.9, tr("Measuring"))
    assigned = Assigned.of(fitted, rows, Distances(rows, distance_encoder(rows)))
    match = ClassMatch.of(target, shown.column(target.name), assigned) if target else None
    views = tuple(fitted.views(rows))
    return Clustering(
        shown,
        prepared.recipe,
        model,
        tuple(notes),
        seconds,
        ignored,
        test,
        assigned,
        held_out,
        match,
        views=views,
    )


def _warnings(prepared: Prepared, rows: Dataset, test: TestOption) -> Iterator[Note]:
    if (name := prepared.data.schema.class_name) is not None and name in rows.schema:
        text = tr(
            "The class {name} took part, so the clusters may just repeat it. Ignore it for a fair picture.",
            name=quoted(name),
        )
        yield Note(text, warning=True)
    for finding in identifiers(rows, profiles(rows)):
        yield Note(
            tr(
                "A name or a row number says nothing about how alike instances are, and {attributes} took "
                "part. Ignore such attributes for a fair picture.",
                attributes=listed(finding.attributes, 2),
            ),
            warning=True,
        )
    nominal = [attribute for attribute in rows.schema if attribute.is_nominal]
    if names := [a.name for a in nominal if len(a.labels) == 1 and is_missing(rows.column(a.name)).any()]:
        yield Note(
            tr(
                "In {names} there is one label or a gap. Most clusterers fill the gaps with that label, "
                "and then see no difference. If a gap means “no”, fill it in with "
                "ReplaceMissingWithUserConstant.",
                names=listed(names, 2),
            ),
            warning=True,
        )
    is_compared = test.compared_with(prepared.data) is not None
    if is_compared:
        steps = [s.scheme.title for s in prepared.stages if s.plugin.uses_class(s.before.schema)]
        fault = tr("{steps} looked at the class, so the match with it may be too good.", steps=listed(steps))
    else:
        steps = [s.scheme.title for s in prepared.stages if s.plugin.invents_rows(s.before.schema)]
        fault = tr(
            "{steps} copied or made up instances before the split, so the test instances are not truly new.",
            steps=listed(steps),
        )
    if steps and (is_compared or test.draws_folds):
        yield Note(fault, warning=True)
