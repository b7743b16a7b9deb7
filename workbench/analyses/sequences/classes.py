"""Classify whole sequences with one model per class."""

from functools import partial
from typing import NamedTuple

import numpy as np

from workbench.data import Array, Attribute, Column, Note
from workbench.errors import WorkbenchError
from workbench.evaluation.honesty import TestPlan
from workbench.evaluation.test_options import CrossValidation, TestOption
from workbench.language import tr, translatable, trn
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.layout import Layout
from workbench.models.sequences.sources import Source
from workbench.plugins import Progress, Scheme
from workbench.plugins.progress import SILENT
from workbench.plugins.sequences import SEQUENCE_MODEL, FittedSequenceModel
from workbench.storage.stored import Stored
from workbench.wording import quoted

from .folds import draw_folds, fold_of
from .request import Request

MOST_CLASSES = 100


class Classified(Stored, stored_as="SequenceClassesResult", typed=True):
    """A sequence with a class was answered by models that never saw it, and one without by `models`.

    `probabilities` has a row per sequence, of zeros where no model can produce it. `baseline` is the
    percentage that the training folds' commonest class gets right.
    """

    scheme: Scheme
    source: Source
    test: TestOption
    target: Attribute
    actual: Array
    probabilities: Array
    baseline: float
    models: dict[int, FittedSequenceModel]
    notes: tuple[Note, ...]
    request: Request = Request(Layout(()))
    as_weka: bool | None = None
    """None for a result from before that switch, which was Weka's way."""

    @property
    def predicted(self) -> Array:
        return np.where(self.probabilities.any(axis=1), self.probabilities.argmax(axis=1), -1)

    @property
    def tested(self) -> int:
        return int((self.actual >= 0).sum())

    @property
    def confusion(self) -> Array:
        counts = np.zeros((len(self.target.labels) + 1,) * 2, np.int64)
        np.add.at(counts, (self.actual, self.predicted), 1)
        return counts[:-1, :-1]

    @property
    def accuracy(self) -> float:
        return float(100 * self.confusion.trace() / self.tested)


def classify_sequences(
    source: Source,
    scheme: Scheme | str,
    folds: int = 10,
    seed: int = 1,
    progress: Progress = SILENT,
    as_weka: bool = False,
    planned: TestPlan | None = None,
) -> Classified:
    """Folds hold whole sequences. With fewer sequences than folds, one is left out at a time.

    With `planned`, `source` is of its `steps.transformed`, and the steps are fitted again in each fold.
    """
    scheme, (target, actual) = Scheme.parse(scheme, SEQUENCE_MODEL), _classes(source)
    if not scheme.build().learns:
        raise WorkbenchError(
            tr("{title} would be the same for every class.", title=scheme.title),
            tr("Use BaumWelch, which learns."),
        )
    known = np.flatnonzero(actual >= 0)
    asked = CrossValidation(folds if folds <= len(known) else None, seed)
    test, drawn = draw_folds(source, Column(target, actual), asked, planned, as_weka)
    held_out = [*(known[fold.test] for fold in drawn), np.flatnonzero(actual < 0)]
    answer = partial(_answer, scheme, source, actual, len(target.labels), planned)
    probabilities, guessed = np.zeros((len(actual), len(target.labels))), 0
    outcomes = progress.map(answer, held_out, translatable("{done} of {count} fits done"))
    for tested, outcome in zip(held_out, outcomes, strict=True):
        probabilities[outcome.numbers] = outcome.probabilities
        guessed += int((actual[tested] == outcome.commonest).sum())
    notes = [*source.notes, *(planned.steps.notes() if planned else ())]
    notes += dict.fromkeys(note for outcome in outcomes for note in outcome.notes)
    if unknown := len(actual) - len(known):
        notes.append(
            Note(
                trn(
                    "Answered but not scored, for lack of a class: {n} sequence.",
                    "Answered but not scored, for lack of a class: {n} sequences.",
                    unknown,
                )
            )
        )
    if impossible := int((~probabilities.any(axis=1)).sum()):
        notes.append(
            Note(
                trn(
                    "No class's model can produce {n} sequence, which counts as wrong.",
                    "No class's model can produce {n} sequences, which count as wrong.",
                    impossible,
                ),
                True,
            )
        )
    baseline = 100 * guessed / len(known)
    return Classified(
        scheme, source, test, target, actual, probabilities, baseline, outcomes[-1].models, tuple(notes)
    )


class _Answers(NamedTuple):
    models: dict[int, FittedSequenceModel]
    commonest: int
    numbers: Array
    probabilities: Array
    notes: tuple[Note, ...]


def _answer(
    scheme: Scheme,
    source: Source,
    actual: Array,
    classes: int,
    planned: TestPlan | None,
    tested: Array,
    progress: Progress,
) -> _Answers:
    fold = fold_of(source, actual, np.isin(np.arange(len(actual)), tested), planned)
    sizes, new = np.bincount(fold.classes[fold.classes >= 0], minlength=classes), fold.tested
    models, logs = {}, np.full((len(new), classes), -np.inf)
    for code in np.flatnonzero(sizes).tolist():
        share = progress.between(code / classes, (code + 1) / classes)
        models[code] = model = fit_model(scheme, fold.training.take(fold.classes == code), share)
        logs[:, code] = model.log_likelihoods(new.suiting(model.tables)) + np.log(sizes[code])
    shares = np.exp(logs - np.nan_to_num(logs.max(axis=1, keepdims=True), neginf=0))
    shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1)
    return _Answers(models, int(sizes.argmax()), fold.numbers, shares, fold.notes)


def _classes(source: Source) -> Column:
    schema, sequences = source.data.schema, source.sequences
    advice = tr("Choose as the class a column of labels that says what kind each whole sequence is.")
    if (
        schema.class_name is None
        or not schema.class_attribute.is_nominal
        or schema.class_name in source.layout.observed
    ):
        raise WorkbenchError(tr("The sequences have no class to learn."), advice)
    target, of_steps = schema.class_attribute, source.data.class_values[source.rows]
    classes = np.maximum.reduceat(of_steps, sequences.starts) if len(sequences) else of_steps
    if len(mixed := np.flatnonzero((of_steps >= 0) & (of_steps != np.repeat(classes, sequences.lengths)))):
        raise WorkbenchError(
            tr(
                "The class {target} is not the same all along a sequence: see {place}.",
                target=quoted(target.name),
                place=sequences.place(mixed[0]),
            ),
            advice,
        )
    if len(set(classes.tolist()) - {-1}) < 2 or len(target.labels) > MOST_CLASSES:
        raise WorkbenchError(
            tr("Sequences of from 2 to {most_classes} classes are needed.", most_classes=MOST_CLASSES), advice
        )
    return Column(target, classes)
