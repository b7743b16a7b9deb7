"""Shuffle attributes that move together as one, in rows that the model has not learned from."""

from dataclasses import dataclass, replace
from functools import partial
from statistics import NormalDist

import numpy as np

from workbench.data import Array, Dataset, Note
from workbench.data.dataset import concatenate
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.model import Model
from workbench.models.recipe import prepare
from workbench.models.together import moving_together
from workbench.plugins import Progress, train

from ..attributes import measurable
from ..losses import actual_of, weighted_mean
from ..shuffling import MOST_ATTRIBUTES, candidates, most_shuffled, shuffled_outputs
from ..study import Predict, Study

_REPEATS, _TRIED_OF_MANY = 3, 40


@dataclass(frozen=True, eq=False)
class Factor:
    """Attributes that are judged as one. `rise` is in the mean squared error when they are shuffled.

    `outputs` are the answers for test rows that were given the values of the `donors` among `Trial.rows`.
    """

    indices: list[int]
    rise: float
    is_clear: bool
    donors: Array
    outputs: Array


@dataclass(frozen=True, eq=False)
class Trial:
    """`rows` are all that the test holds out. `output` has the answers for `asked`, which are some of them."""

    rows: Dataset
    asked: Dataset
    output: Array
    factors: list[Factor]
    notes: tuple[Note, ...]


def trial_of(study: Study, progress: Progress) -> Trial:
    """The factors come with the one that matters most first."""
    if (supplied := _supplied(study, progress)) is not None:
        rows, whole, learned = supplied
        parts = [(learned, rows)]
    else:
        study, whole = _on_own_columns(study), None
        folds = study.folds()
        rows = study.rows.take(np.concatenate([fold.test for fold in folds])).labelled()
        # A few folds have enough rows, but each period or set of groups may differ from the others.
        step = 1 if study.planned.is_tied else max(1, len(rows) // most_shuffled(rows))
        parts = [(study.rows.take(f.train()), study.rows.take(f.test).labelled()) for f in folds[::step]]
        parts = [part for part in parts if len(part[1])]
    if not (parts and rows.schema.inputs):
        raise WorkbenchError(tr("There is no attribute or no test instance to find reasons in."))
    tried = [set(candidates(training, _TRIED_OF_MANY)) for training, _ in parts]
    sets = moving_together(parts[0][0], sorted(set().union(*tried)))
    each_part = max(1, most_shuffled(rows) // len(parts))

    def run(number: int, progress: Progress) -> tuple[Dataset, Array, dict[int, tuple[Array, Array]]]:
        predict = whole or study.fit(parts[number][0], progress.between(0, 0.4))
        asked = study.some(parts[number][1], each_part)
        own = [each for each in sets if tried[number].intersection(each)]
        random = partial(study.random, number)
        found = shuffled_outputs(predict, asked, rows, own, _REPEATS, random, progress.between(0.4, 1))
        return asked, predict(asked), {each[0]: pair for each, pair in zip(own, found, strict=True)}

    outcomes = study.each(run, range(len(parts)), progress)
    asked = concatenate([outcome[0] for outcome in outcomes])
    units = asked.ties.groups_of(asked.row_ids) if asked.ties else np.arange(len(asked))
    # Many are tried, so each has to stand out further.
    least = NormalDist().inv_cdf(1 - 0.025 / len(sets))
    factors = [_factor(each, outcomes, asked.weights, units, least) for each in sets]
    notes = [] if whole else [*study.sample_notes(), *_on_other_test(study)]
    if len(rows.schema.inputs) > MOST_ATTRIBUTES:
        text = tr(
            "Of {count:,} attributes, those most related to the class were tried.",
            count=len(rows.schema.inputs),
        )
        notes.append(Note(text))
    output = np.concatenate([outcome[1] for outcome in outcomes])
    return Trial(rows, asked, output, sorted(factors, key=lambda factor: -factor.rise), tuple(notes))


def _factor(
    indices: list[int],
    outcomes: list[tuple[Dataset, Array, dict[int, tuple[Array, Array]]]],
    weights: Array,
    units: Array,
    least: float,
) -> Factor:
    changes, donors, outputs = [], [], []
    for asked, usual, shuffled in outcomes:
        given, answers = shuffled.get(indices[0], (None, usual[None]))
        changes.append(np.mean([_losses(asked, each) - _losses(asked, usual) for each in answers], axis=0))
        if given is not None:
            donors.append(given.ravel())
            outputs.append(np.concatenate(answers))
    change = np.concatenate(changes)
    rise = float(np.nan_to_num(weighted_mean(change, weights)))
    # The rows of a group are one draw.
    doubt = np.linalg.norm(np.bincount(units, np.nan_to_num(change - rise) * weights)) / (weights.sum() or 1)
    return Factor(indices, rise, bool(rise > least * doubt), np.concatenate(donors), np.concatenate(outputs))


def _losses(rows: Dataset, output: Array) -> Array:
    """Squared errors, of the probabilities too: these move long before an answer changes."""
    actual = actual_of(rows)
    if output.ndim == 1:
        return (output - actual) ** 2
    return ((output - (actual[:, None] == np.arange(output.shape[1]))) ** 2).sum(axis=1)


def _on_own_columns(study: Study) -> Study:
    """Steps that learn count as part of the model. Of nothing but text, the words say more than the column."""
    whole = replace(study, refit="all")
    stages = whole.prepared.stages
    made = next((number for number, stage in enumerate(stages) if measurable(stage.after.schema)), None)
    if made is None or measurable(whole.plan.base.schema):
        return whole
    later = [stage.scheme for stage in stages[made + 1 :]]
    return replace(whole, prepared=prepare(stages[made].after, later))


def _supplied(study: Study, progress: Progress) -> tuple[Dataset, Predict, Dataset] | None:
    """The rows of a test set, the model and its training rows, if all have the user's columns and class."""
    test_set = study.test.test_set if study.test else None
    prepared = study.planned.prepared
    training = prepared.after_reshaping().raw
    if test_set is None or not measurable(training.schema) or not training.has_class_of(prepared.data):
        return None
    learner = study.learner or train(study.scheme, study.planned.shown, progress)
    model = Model.of(prepared, study.scheme, learner)
    alignment = model.align(test_set.data)
    rows = alignment.before_steps
    if rows is None or model.training_rows_among(alignment) or rows.schema.names != training.schema.names:
        return None
    rows = rows.with_class(training.schema.class_index).with_roles(training.schema.roles)
    return rows.labelled(), replace(model, shaping=None).predict, training


def _on_other_test(study: Study) -> list[Note]:
    if study.test is None or study.test.draws_folds:
        return []
    text = tr("The reasons come from {test} of the training data.", test=study.held_out.description())
    return [Note(text)]
