"""Find the attributes that say most about the class."""

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.data import Array, Dataset, Note
from workbench.errors import WorkbenchError
from workbench.evaluation.memory import fits_at_once
from workbench.evaluation.test_options import TestOption
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Evaluator, Found, Scheme
from workbench.plugins.attribute_choice import choose_attributes, usual_search
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import training_notes
from workbench.wording import listed

from .result import Selection, Tally


def select_attributes(
    data: Dataset | Prepared,
    evaluator: Scheme | str = "CfsSubsetEval",
    search: Scheme | str | None = None,
    test: TestOption | None = None,
    progress: Progress = SILENT,
) -> Selection:
    """Select by `evaluator` on all of `data`, and with `test` again on each fold's training rows.

    Without `search`, the evaluator gets the one that usually goes with it.

    >>> list(select_attributes(wb.open_sample("iris")).selected)
    ['petallength', 'petalwidth']
    """
    prepared, evaluator = Prepared.of(data), Scheme.parse(evaluator, "evaluator")
    search = usual_search(evaluator) if search is None else Scheme.parse(search, "search")
    if test and test.test_set:
        raise WorkbenchError(tr("Selecting attributes has no use for a test set."))
    shown = prepared.data
    plugin: Evaluator = evaluator.build()
    at_once, folds = fits_at_once(plugin, shown), test.folds_for(shown) if test else []
    first_share = 1 / (len(folds) + 1)
    found = choose_attributes(evaluator, search, shown, progress.between(0, first_share))
    with threadpool_limits(1):
        by_fold = progress.between(first_share, 1).map(
            lambda fold, part: _arrays(choose_attributes(evaluator, search, shown.take(fold.train()), part)),
            folds,
            "folds",
            at_once,
        )
    notes = [Note(caution, warning=True)] if (caution := plugin.caution(shown.schema)) else []
    notes += training_notes(plugin, shown)
    if folds and (seen := [s.scheme.title for s in prepared.stages if s.plugin.uses_class(s.before.schema)]):
        text = tr(
            "{seen} saw the class of all instances, so the folds agree more than new data would.",
            seen=listed(seen),
        )
        notes.append(Note(text, warning=True))
    tally = _tally(test, by_fold, len(shown.schema)) if test and folds else None
    return Selection(shown, prepared.recipe, evaluator, search, found, tally, tuple(notes))


def _arrays(found: Found) -> tuple[Array, Array, Array]:
    """Far smaller than tuples, which counts where there are thousands of folds."""
    ranking = np.array(found.ranking, dtype=np.int32)
    return np.array(found.selected, dtype=np.int32), ranking, np.array(found.scores[: len(ranking)])


def _tally(test: TestOption, by_fold: list[tuple[Array, Array, Array]], size: int) -> Tally:
    chosen = np.zeros(size, dtype=np.int64)
    scores, ranks = np.full((2, len(by_fold), size), np.nan)
    for fold, (selected, ranking, values) in enumerate(by_fold):
        chosen[selected] += 1
        scores[fold, ranking], ranks[fold, ranking] = values, np.arange(1, len(ranking) + 1)
    return Tally(test, len(by_fold), chosen, scores.mean(0), scores.std(0), ranks.mean(0), ranks.std(0))
