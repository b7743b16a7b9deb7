"""Folds of whole sequences, and what the recipe's steps make of each."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note, Role, concatenate
from workbench.data.arrays import object_array
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import TestPlan, plan_test
from workbench.evaluation.test_options import TestOption
from workbench.models.recipe import Prepared
from workbench.models.sequences.sources import Source, from_table
from workbench.plugins.sequences import Sequences


class SequenceFold(NamedTuple):
    """`classes` are those of `training`, and `numbers` the places of `tested` among all the sequences."""

    training: Sequences
    classes: Array
    tested: Sequences
    numbers: Array
    notes: tuple[Note, ...] = ()


def draw_folds(
    source: Source, classes: Column, test: TestOption, planned: TestPlan | None, as_weka: bool
) -> tuple[TestOption, list[Fold]]:
    """On the sequences that have a class. Copies share a fold, and so do the sequences of a group."""
    sequences, known = source.sequences, np.flatnonzero(classes.values >= 0)
    steps = np.split(sequences.values, sequences.starts[1:])
    columns = [Column(Attribute("steps", Kind.STRING), object_array([s.tobytes().hex() for s in steps]))]
    layout, ties = source.layout, planned.ties if planned else None
    # A state or a symbol that lasts a while looks like a group, but is what the sequences are made of.
    names = set(ties.group_names if ties else ())
    is_grouped = bool(names - {*layout.observed, layout.order, layout.states, layout.sequence})
    if layout.sequence in names and source.has_row_per_sequence:
        is_grouped = True
    if ties and is_grouped:
        groups = ties.groups_of(source.data.row_ids[source.rows[sequences.starts]])
        columns.append(Column(Attribute("group"), groups.astype(float)))
    table = Dataset.of([*columns, Column(replace(classes.attribute, name="class"), classes.values)])
    table = table.with_class(-1).with_roles({"group": Role.GROUP}).take(known)
    whole = plan_test(replace(Prepared.unguessed(table), guesses=()), test, as_weka=as_weka)
    named = (
        replace(whole.ties, group_names=ties.group_names)
        if whole.ties and ties and is_grouped
        else whole.ties
    )
    return test.honest_for(named), whole.folds()


def fold_of(source: Source, actual: Array, held: Array, planned: TestPlan | None) -> SequenceFold:
    """`held` marks the sequences to answer. `source` is of the plan's rows, so their positions agree."""
    sequences, trains = source.sequences, ~held & (actual >= 0)
    if planned is None or not planned.steps.refits:
        return SequenceFold(
            sequences.take(trains), actual[trains], sequences.take(held), np.flatnonzero(held)
        )
    steps, owners = planned.steps, np.full(len(source.data), -1)
    owners[source.rows] = np.repeat(np.arange(len(sequences)), sequences.lengths)
    training, testing = (np.flatnonzero(np.isin(owners, np.flatnonzero(each))) for each in (trains, held))
    split = steps.fold(steps.base.take(training), steps.base.take(testing))
    # As one table, so that both sides have the same symbols.
    both = from_table(steps.named_as_shown(concatenate([split.train, split.test])), source.layout)
    places = both.rows[both.sequences.starts] - len(split.train)
    classes = np.maximum.reduceat(both.data.class_values[both.rows], both.sequences.starts)
    is_new = places >= 0
    return SequenceFold(
        both.sequences.take(~is_new),
        classes[~is_new],
        both.sequences.take(is_new),
        owners[testing[places[is_new]]],
        split.notes,
    )
