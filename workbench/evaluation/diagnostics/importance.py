"""How much worse the model gets on held-out rows when one attribute is shuffled (Breiman, 2001)."""

from functools import partial

import numpy as np

from workbench.data import Array, Dataset, Note
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import BarsView, Progress
from workbench.plugins.progress import SILENT
from workbench.wording import listed, quoted

from .attributes import picture_notes
from .diagnosis import Diagnosis, brief, check_count
from .losses import ErrorScale, losses_of, standard_error, weighted_mean
from .shuffling import MOST_ATTRIBUTES, candidates, most_shuffled, shuffled_outputs
from .study import Study

REPEATS, MOST_REPEATS = 5, 50


def permutation_importance(study: Study, repeats: int = REPEATS, progress: Progress = SILENT) -> Diagnosis:
    """A test row takes its value from any row, since shuffling within a small fold would change little."""
    check_count(repeats, tr("The number of shuffles"), 1, MOST_REPEATS)
    rows, folds, scale = study.rows, study.folds(), ErrorScale(study.is_nominal)
    if not rows.schema.inputs:
        raise WorkbenchError(tr("The data has no attribute besides the class."))
    held_out = sum(len(fold.test) for fold in folds)
    most = most_shuffled(rows)
    each_fold = held_out if held_out <= most else most // len(folds)

    def run(number: int, progress: Progress) -> tuple[Array, Array, dict[int, Array]]:
        training = rows.take(folds[number].train())
        testing = study.some(rows.take(folds[number].test), each_fold)
        predict = study.fit(training, progress.between(0, 0.4))
        sets = [[index] for index in candidates(training)]
        outputs = shuffled_outputs(
            predict, testing, rows, sets, repeats, partial(study.random, number), progress.between(0.4, 1)
        )
        shuffled = {
            index: np.mean([losses_of(testing, each) for each in output], axis=0)
            for [index], (_, output) in zip(sets, outputs, strict=True)
        }
        return testing.weights, losses_of(testing, predict(testing)), shuffled

    outcomes = study.each(run, range(len(folds)), progress)
    weights, usual = (np.concatenate([outcome[part] for outcome in outcomes]) for part in (0, 1))
    if np.isnan(error := scale.of(weighted_mean(usual, weights))):
        raise WorkbenchError(tr("No test instance has both a class and an answer."))
    tried = sorted({index for *_, shuffled in outcomes for index in shuffled})
    losses = [np.concatenate([shuffled.get(j, plain) for _, plain, shuffled in outcomes]) for j in tried]
    rises = np.array([scale.of(weighted_mean(row, weights)) - error for row in losses])
    clear = np.array(
        [weighted_mean(row - usual, weights) > 2 * standard_error(row - usual, weights) for row in losses]
    )
    order = np.argsort(-rises, kind="stable")
    names, rises, clear = (
        [rows.schema.names[tried[position]] for position in order],
        rises[order],
        clear[order],
    )
    view = BarsView(
        tr("Permutation importance"),
        tr("Rise in wrong answers (percentage points)")
        if scale.is_nominal
        else tr("Rise in root mean squared error"),
        names,
        rises,
        caption=tr(
            "The longer the bar, the more the model relies on that attribute. "
            "Attributes that say the same thing can stand in for each other, and then both look weak. "
            "The tab Why judges them together."
        ),
    )
    notes = (*study.notes(), *picture_notes(study), *_limits(rows, len(weights), held_out))
    columns = {"attribute": names, "rise": rises, "beyond_chance": clear}
    return Diagnosis(view, _read(scale, error, names, rises, clear), notes, columns, {"error": error})


def _limits(rows: Dataset, tested: int, held_out: int) -> list[Note]:
    notes = []
    if tested < held_out:
        notes.append(
            Note(
                tr(
                    "A random {tested:,} of the {held_out:,} test instances were shuffled.",
                    tested=tested,
                    held_out=held_out,
                )
            )
        )
    if len(rows.schema.inputs) > MOST_ATTRIBUTES:
        notes.append(
            Note(
                tr(
                    "Of {count:,} attributes, each fold tried the {limit} most related to the class in its "
                    "training rows. The others count as 0 there.",
                    count=len(rows.schema.inputs),
                    limit=MOST_ATTRIBUTES,
                )
            )
        )
    return notes


def _read(scale: ErrorScale, error: float, names: list[str], rises: Array, clear: Array) -> str:
    name, before = quoted(names[0]), scale.text(error)
    if not clear.any():
        none = tr(
            "Shuffling no single attribute raises the test error of {error} beyond chance.", error=before
        )
        most = tr("The most is {rise}, for {name}.", rise=brief(rises[0]), name=name)
        return f"{none} {most}" if rises[0] > 0 else none
    sentences = [
        tr(
            "The model relies most on {name}: shuffling it raises the test error from {before} to {after}.",
            name=name,
            before=before,
            after=scale.text(error + rises[0]),
        )
    ]
    if others := [name for name, is_clear in zip(names[1:], clear[1:], strict=True) if is_clear]:
        sentences.append(
            trn(
                "{names} also matters beyond chance.",
                "{names} also matter beyond chance.",
                len(others),
                names=listed(others, 4),
            )
        )
    elif len(names) > 1:
        sentences.append(tr("No other attribute matters beyond chance."))
    return " ".join(sentences)
