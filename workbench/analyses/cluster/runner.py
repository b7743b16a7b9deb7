"""Find groups of similar instances."""

import time
from collections.abc import Iterable, Iterator

from workbench.analyses.originals import texts_of, used_texts
from workbench.data import Column, Dataset, Note
from workbench.data.arrays import is_missing
from workbench.errors import WorkbenchError
from workbench.evaluation.distances import Distances, distance_encoder
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import plan_test
from workbench.evaluation.test_options import TestOption, TrainingSet
from workbench.evaluation.testing import rows_to_cluster
from workbench.language import tr
from workbench.models.cluster_columns import cluster_columns, left_out_notes
from workbench.models.model import Model
from workbench.models.outcome import outcome_of
from workbench.models.recipe import Prepared
from workbench.models.refitting import FoldData, Refitting
from workbench.plugins import Clusterer, Scheme
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import training_notes
from workbench.wording import listed, quoted

from .assessment import Assigned, ClassMatch, HeldOut
from .ignoring import left_out_by
from .result import Clustering


def cluster(
    data: Dataset | Prepared,
    scheme: Scheme | str,
    ignore: Iterable[str] = (),
    test: TestOption | None = None,
    progress: Progress = SILENT,
    as_weka: bool = False,
    include_class: bool = False,
) -> Clustering:
    """Cluster `data` by `scheme`, on the inputs but those in `ignore` and added clusters.

    The class stays out unless `include_class`, or it is a number that is the class only for coming last.
    With `as_weka`, all that is not in `ignore` takes part, and a split is a plain shuffle.
    The model is fitted on all the data, and judged by `test` (default: on that same data).

    >>> cluster(wb.open_sample("iris"), "SimpleKMeans -N 3").sizes.tolist()
    [61, 50, 39]
    """
    scheme, test = Scheme.parse(scheme, "clusterer"), test or TrainingSet()
    if not test.judges_clusters:
        raise WorkbenchError(
            tr("Clusters cannot be judged by {test}.", test=test.description()),
            tr("Use a split or a test set."),
        )
    data = Prepared.of(data)
    planned = plan_test(data, test, None if test.draws_folds else "none", as_weka)
    prepared, test, shown = planned.prepared, planned.test, planned.prepared.data
    target = test.compared_with(shown)
    ignored = left_out_by(prepared, ignore, test, as_weka, include_class)
    scheme = planned.suited(scheme)
    plugin: Clusterer = scheme.build()
    chosen = planned.shown.with_class(None).without(map(shown.schema.index, ignored))
    rows = rows_to_cluster(plugin, chosen)
    notes = [*prepared.sample_notes(), *training_notes(plugin, chosen), *_warnings(data, rows, test)]
    notes += [] if as_weka else left_out_notes(cluster_columns(prepared))
    folds = planned.folds()
    start = time.perf_counter()
    fitted = plugin.fit(rows, progress.between(0, 0.5 if folds else 0.9))
    seconds = time.perf_counter() - start
    model, held_out = Model.of(prepared, scheme, fitted), None
    if folds:
        split = _split(planned.steps, folds[0], ignored)
        train = rows_to_cluster(plugin, split.train)
        tested = split.test.select(map(split.test.schema.index, train.schema.names))
        held_out = HeldOut.of(plugin.fit(train, progress.between(0.5, 0.9)), train, tested)
        notes += [*planned.steps.notes(), *split.notes]
    elif test.test_set:
        alignment = model.align(test.test_set.data)
        notes += alignment.notes
        held_out = HeldOut.of(fitted, rows, alignment.data)
    progress(0.9, tr("Measuring"))
    measured = fitted.as_measured(rows)
    assigned = Assigned.of(fitted, rows, Distances(measured, distance_encoder(measured)))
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
        as_weka,
        views=views,
        outcome=outcome_of(prepared),
        texts=used_texts(texts_of(shown.row_ids, prepared.tables[::-1]), shown.schema),
    )


def _split(steps: Refitting, fold: Fold, ignored: tuple[str, ...]) -> FoldData:
    """Without a class. Its column may take part, so the test rows get their values of it back."""
    testing = steps.base.take(fold.test)
    split = steps.fold(steps.base.take(fold.train()), testing)
    train, test = split.train.with_class(None), split.test
    if (index := test.schema.class_index) is not None:
        test = test.replacing({index: [Column(test.schema[index], testing.class_values)]})
    names = steps.named_as_shown(train).schema.names
    train = train.without(j for j, name in enumerate(names) if name in ignored)
    return FoldData(train, test.with_class(None), split.notes)


def _warnings(prepared: Prepared, rows: Dataset, test: TestOption) -> Iterator[Note]:
    if (
        (name := prepared.data.schema.class_name) is not None
        and name in rows.schema
        and rows.schema[name].is_nominal
    ):
        text = tr(
            "The class {name} took part, so the clusters may just repeat it. Ignore it for a fair picture.",
            name=quoted(name),
        )
        yield Note(text, warning=True)
    schema = prepared.data.schema
    if carried := [schema.names[j] for j in schema.carried if schema.names[j] in rows.schema]:
        yield Note(
            tr(
                "A name or a row number says nothing about how alike instances are, and {attributes} took "
                "part. Ignore such attributes for a fair picture.",
                attributes=listed(carried, 2),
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
    steps = [s.scheme.title for s in prepared.stages if s.plugin.uses_class(s.before.schema)]
    if steps and test.compared_with(prepared.data) is not None:
        text = tr("{steps} looked at the class, so the match with it may be too good.", steps=listed(steps))
        yield Note(text, warning=True)
