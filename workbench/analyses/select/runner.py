"""Find the attributes that say most about the class."""

from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.data import Array, Dataset, Note, Schema
from workbench.errors import WorkbenchError
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import plan_test
from workbench.evaluation.memory import fits_at_once
from workbench.evaluation.test_options import TestOption
from workbench.language import tr, translatable
from workbench.models.cluster_columns import carrying, cluster_columns, left_out_notes
from workbench.models.recipe import Prepared
from workbench.plugins import Evaluator, Found, Scheme
from workbench.plugins.attribute_choice import choose_attributes, make_and_choose, usual_search
from workbench.plugins.evaluators import Transformer
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import training_notes

from .result import Selection, Tally


def select_attributes(
    data: Dataset | Prepared,
    evaluator: Scheme | str = "CfsSubsetEval",
    search: Scheme | str | None = None,
    test: TestOption | None = None,
    progress: Progress = SILENT,
    as_weka: bool = False,
) -> Selection:
    """Select by `evaluator` on all of `data`, and with `test` again on each fold's training rows.

    Without `search`, the evaluator gets the one that usually goes with it. Carried attributes and added
    clusters stay out, and the folds are as in `classify`, as is `as_weka`.

    >>> list(select_attributes(wb.open_sample("iris")).selected)
    ['petallength', 'petalwidth']
    """
    evaluator = Scheme.parse(evaluator, "evaluator")
    search = usual_search(evaluator) if search is None else Scheme.parse(search, "search")
    if test and test.test_set:
        raise WorkbenchError(tr("Selecting attributes has no use for a test set."))
    planned = plan_test(data, test, None if test and test.draws_folds else "none", as_weka)
    prepared, steps = planned.prepared, planned.steps
    clusters = [] if as_weka else cluster_columns(prepared)
    shown = carrying(planned.shown, clusters)
    evaluator = planned.suited(evaluator)
    plugin: Evaluator = evaluator.build()
    at_once, folds = fits_at_once(plugin, shown), planned.folds() if test else []
    first_share = 1 / (len(folds) + 1)
    if folds and isinstance(plugin, Transformer):
        raise WorkbenchError(
            tr(
                "{title} makes other attributes in each fold, so they cannot be compared.",
                title=evaluator.title,
            ),
            tr("Select on all the data."),
        )
    _, shown, found = make_and_choose(evaluator, search, shown, progress.between(0, first_share))
    remarks: set[Note] = set()

    def in_fold(fold: Fold, part: Progress) -> tuple[Array, Array, Array]:
        rows, _, notes = steps.fit(steps.base.take(fold.train()))
        remarks.update(notes)
        chosen = choose_attributes(evaluator, search, carrying(rows, clusters), part)
        return _arrays(chosen, steps.named_as_shown(rows).schema if steps.refits else None, shown.schema)

    with threadpool_limits(1):
        by_fold = progress.between(first_share, 1).map(
            in_fold, folds, translatable("{done} of {count} folds done"), at_once
        )
    notes = [Note(caution, warning=True)] if (caution := plugin.caution(shown.schema)) else []
    notes += [*prepared.sample_notes(), *training_notes(plugin, prepared.data), *left_out_notes(clusters)]
    notes += [*steps.notes(), *sorted(remarks, key=lambda note: note.text)] if folds else []
    tally = _tally(planned.test, by_fold, len(shown.schema)) if folds else None
    shown = replace(shown, ties=None)
    return Selection(
        shown, prepared.recipe, evaluator, search, found, tally, tuple(notes), as_weka, tuple(clusters)
    )


def _arrays(found: Found, own: Schema | None, shown: Schema) -> tuple[Array, Array, Array]:
    """By position in `shown`, without what only this fold has. Thousands of folds would be large as tuples."""
    selected, ranking = (np.array(each, dtype=np.int32) for each in (found.selected, found.ranking))
    if own is not None:
        places = np.array([shown.positions.get(name, -1) for name in own.names], dtype=np.int32)
        selected, ranking = places[selected], places[ranking]
    return (
        selected[selected >= 0],
        ranking[ranking >= 0],
        np.array(found.scores[: len(ranking)])[ranking >= 0],
    )


def _tally(test: TestOption, by_fold: list[tuple[Array, Array, Array]], size: int) -> Tally:
    chosen = np.zeros(size, dtype=np.int64)
    scores, ranks = np.full((2, len(by_fold), size), np.nan)
    for fold, (selected, ranking, values) in enumerate(by_fold):
        chosen[selected] += 1
        scores[fold, ranking], ranks[fold, ranking] = values, np.arange(1, len(ranking) + 1)
    return Tally(test, len(by_fold), chosen, *_spread(scores), *_spread(ranks))


def _spread(values: Array) -> tuple[Array, Array]:
    """Over the folds that have the attribute, since a refitted step may drop it in some."""
    known = np.ma.masked_invalid(values)
    return known.mean(0).filled(np.nan), known.std(0).filled(np.nan)
