"""Several results in one table, with a warning where their figures cannot be compared."""

import math
import zlib
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from workbench.analyses.reading import marked_as_weka
from workbench.data import Array
from workbench.evaluation.intervals import score_interval
from workbench.language import tr, translatable, translated
from workbench.plugins import TableView
from workbench.views.kinds import Cell

from .key_figures import training_score
from .reading import interval_text
from .result import Classification

# Columns are known by their English headers, which are translated last.
_HINTS = {
    translatable("Accuracy %"): tr("The share of test instances that got the right class."),
    translatable("Mean abs. error"): tr("How far a prediction is from the truth, on average."),
    translatable("95% interval"): tr(
        "How far chance could move this one score. Where two overlap much, the gap may be luck."
    ),
    translatable("On training"): tr(
        "The same score on a sample of the instances that the model learned from."
    ),
    translatable("Guessing"): tr("The same score for always guessing the commonest class, or the mean."),
    translatable("Kappa"): tr("Accuracy with lucky guesses taken out: 0 is chance, and 1 is perfect."),
    translatable("Outcome"): tr("The label that the next four figures are about."),
    translatable("Recall"): tr("The share of the outcome's instances that are found."),
    translatable("Precision"): tr("How often the model is right when it answers the outcome."),
    translatable("ROC area"): tr(
        "How well the probabilities rank the outcome above the rest: 0.5 is chance, and 1 is perfect."
    ),
    "F": tr("F-measure: high only when both precision and recall are."),
    translatable("Average ROC area"): tr(
        "How well the probabilities rank each class, averaged by size: 0.5 is chance, and 1 is perfect."
    ),
    translatable("Average F"): tr(
        "F-measure: high only when both precision and recall are. It is averaged over the classes by size."
    ),
    translatable("Total cost"): tr("What the mistakes cost under the cost matrix."),
    translatable("RMSE"): tr("Root mean squared error: an average error in which big misses count for more."),
    "R²": tr("The share of the class's variance that the predictions explain: 1 is all, and 0 is none."),
    translatable("Correlation"): tr("How closely predictions rise and fall with the truth."),
    translatable("Seconds"): tr("How long it took to build the model on all the data."),
    translatable("Group"): tr(
        "Results with the same letter were tested on the same instances in the same folds."
    ),
}
_FIGURES = [name for name in _HINTS if name != "Group"]
# English on purpose: keys.
_OF_OUTCOME = {"Recall": "recall", "Precision": "precision", "ROC area": "roc_area", "F": "f_measure"}
_FIRST = [translatable("Result"), translatable("Group")]
_LAST = [translatable("Data"), translatable("Class"), translatable("Filters"), translatable("Test")]


@dataclass(frozen=True, eq=False)
class Entrant:
    result: Classification
    data_title: str
    costs: Array | None = None


def result_name(result: Classification) -> str:
    threshold = result.predictions.threshold
    board = result.leaderboard
    name = str(result.scheme) if board is None else tr("Best model ({name})", name=board.names[0])
    if threshold is None:
        return name
    return tr("{scheme}, threshold {probability:.3g}", scheme=name, probability=threshold.probability)


def mismatch(entrants: Sequence[Entrant]) -> str:
    """Why these results are not a fair contest, or nothing where they are."""
    if len({_data_key(entrant) for entrant in entrants}) > 1:
        return tr(
            "These results were tested on different data, so a better figure may only mean an easier test."
        )
    if len({_folds_key(entrant.result) for entrant in entrants}) > 1:
        if not all(entrant.result.holds_rows_out for entrant in entrants):
            return tr(
                "These results were tested in different ways, and a score on the training data is too hopeful."
            )
        return tr(
            "These results were tested on different folds or splits, so small differences may come from that alone."
        )
    return ""


def on_picking_the_best(count: int) -> str:
    """Shown with a table of this many results."""
    text = tr(
        "The best of several scores is partly luck, so it is no estimate for new data. "
        "For that, test the winner on instances that played no part here."
    )
    return text if count > 1 else ""


def side_by_side(entrants: Sequence[Entrant]) -> TableView:
    """Its caption is the warning, if there is one. A column that no result has a figure for is left out."""
    keys = [(_data_key(entrant), _folds_key(entrant.result)) for entrant in entrants]
    groups, rows = list(dict.fromkeys(keys)), [_row(entrant) for entrant in entrants]
    warning = mismatch(entrants)
    if warning:
        warning += " " + tr("Compare those of the same group.")
        for row, key in zip(rows, keys, strict=True):
            lap, letter = divmod(groups.index(key), 26)
            row["Group"] = chr(ord("A") + letter) + "'" * lap  # English on purpose: a key.
    # What differs between the tests comes before the figures, where it is in view.
    telling = ("Data", "Test", "Filters")  # English on purpose: keys.
    differing = [name for name in telling if len({row.get(name) for row in rows}) > 1]
    order = dict.fromkeys([*_FIRST, *differing, *_FIGURES, *_LAST])
    headers = [name for name in order if any(name in row for row in rows)]
    cells = [[row.get(name) for name in headers] for row in rows]
    hints = {translated(name): hint for name, hint in _HINTS.items()}
    return TableView(tr("Results side by side"), [*map(translated, headers)], cells, hints, caption=warning)


def _row(entrant: Entrant) -> dict[str, Cell]:
    """English on purpose: the keys."""
    result, metrics = entrant.result, entrant.result.shown_metrics
    is_honest = result.holds_rows_out
    row: dict[str, Cell] = {
        "Result": marked_as_weka(result_name(result), result),
        "95% interval": interval_text(result, *score_interval(result.predictions)) if is_honest else "",
        "On training": training_score(result),
        "Seconds": round(result.build_seconds, 2),
        "Data": entrant.data_title,
        "Class": result.predictions.target.name,
        "Filters": ", ".join(step.scheme.title for step in result.model.steps),
        "Test": result.test.short_name(),
    }
    if metrics.by_class:
        row |= {"Accuracy %": metrics.accuracy, "Guessing": result.baseline.accuracy, "Kappa": metrics.kappa}
        if (code := result.outcome_code) is None:
            row |= {"Average ROC area": metrics.auc, "Average F": metrics.weighted("f_measure")}
        else:
            row["Outcome"] = result.predictions.target.labels[code]
            row |= {header: metrics.of_label(name, code) for header, name in _OF_OUTCOME.items()}
        row["Total cost"] = math.nan if entrant.costs is None else metrics.total_cost(entrant.costs)
    else:
        row |= {"Mean abs. error": metrics.mae, "Guessing": result.baseline.mae, "RMSE": metrics.rmse}
        row |= {"R²": metrics.r2, "Correlation": metrics.correlation}
    return {name: cell for name, cell in row.items() if cell == cell and cell != ""}


def _data_key(entrant: Entrant) -> Hashable:
    """Filters that only change the attributes leave it the same test."""
    rows, test = entrant.result.test_data, entrant.result.test.test_set
    order = np.argsort(rows.row_ids, kind="stable")
    source: Hashable = entrant.data_title
    if test is not None:
        columns = [j for j, a in enumerate(test.data.schema) if a.is_numeric or a.is_nominal][:10]
        source = (test.data.name, _digest(*map(test.data.column, columns)))
    content = _digest(rows.row_ids[order], rows.class_values[order], rows.weights[order])
    return source, entrant.result.predictions.target, content


def _folds_key(result: Classification) -> Hashable:
    predictions = result.predictions
    if result.test.is_partition and predictions.folds[-1] + 1 == len(predictions.folds):
        return "leave-one-out"  # English on purpose: a key.
    order = np.argsort(predictions.row_ids, kind="stable")
    # Where training is not all the rest, the same test rows do not make the same test.
    test = result.test
    trains_on_rest = test.is_partition or test.is_one_split or not test.draws_folds
    kind = test.stored_as if trains_on_rest else test.run_key()
    return kind, _digest(predictions.row_ids[order], predictions.folds[order])


def _digest(*arrays: Array) -> tuple[int, ...]:
    return tuple(zlib.crc32(array.tobytes()) for array in arrays)
