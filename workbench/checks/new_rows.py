"""What a fitted learner or filter promises about new rows. English on purpose: programmers read it."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from workbench import Attribute, Column, Scheme, load_model

from .made_up_data import data_for, partly_sparse
from .promises import FITTED, expect, promise_of, same
from .running import answers, model_of


@promise_of(*FITTED)
def new_rows_are_matched_by_name_and_label(scheme: Scheme) -> None:
    data = data_for(scheme)
    model, columns = model_of(scheme, data), []
    for index, attribute in reversed(list(enumerate(data.schema))):
        values = data.column(index)
        if attribute.is_nominal:
            values = len(attribute.labels) - values
            attribute = replace(attribute, labels=("new", *attribute.labels[::-1]))
        columns.append(Column(attribute, values))
    reordered = answers(scheme, model, data.select(columns))
    expect(
        same(reordered, answers(scheme, model, data)), "The order of columns or labels changes its answers."
    )


@promise_of(*FITTED)
def an_unseen_label_is_reported_and_counts_as_missing(scheme: Scheme) -> None:
    data, name = data_for(scheme), "nominal 2"
    if name not in data.schema:
        return
    model, index = model_of(scheme, data), data.schema.index(name)
    strange = data.replacing({index: [Column(Attribute.nominal(name, ["mauve"]), np.zeros(len(data)))]})
    blank = data.replacing({index: [Column(data.schema[index], np.full(len(data), -1))]})
    unseen = {} if name in model.unused or name not in model.input_schema else {name: ("mauve",)}
    expect(model.align(strange).unseen == unseen, "The label is not reported.")
    expect(
        same(answers(scheme, model, strange), answers(scheme, model, blank)), "It does not count as missing."
    )


@promise_of(*FITTED)
def an_answer_depends_on_neither_the_test_labels_nor_the_other_test_rows(scheme: Scheme) -> None:
    model, rows = model_of(scheme, data_for(scheme)), data_for(scheme, seed=3)
    expected = answers(scheme, model, rows)
    if getattr(scheme.plugin, "combines_rows", False) or len(expected) != len(rows):
        # Making rows of other rows is its very point, so the promise starts from what it made.
        rows = model.align(rows).rows_from(rows)
    expect(
        same(answers(scheme, model, rows.with_class_hidden()), expected), "It reads the class of new rows."
    )
    expect(same(answers(scheme, model, rows.take([7])), expected[7:8]), "A row alone gets another answer.")
    expect(answers(scheme, model, rows.take([])) == [], "It answers where there are no rows.")


@promise_of(*FITTED)
def a_sparse_block_is_as_good_as_dense_columns(scheme: Scheme) -> None:
    data = data_for(scheme)
    if "numeric 1" not in data.schema:
        return
    model, packed = model_of(scheme, data), partly_sparse(data)
    answers(scheme, model_of(scheme, packed), data)
    expect(
        same(answers(scheme, model, packed), answers(scheme, model, data)), "Sparse rows get other answers."
    )


@promise_of(*FITTED)
def it_predicts_the_same_after_saving_and_loading(scheme: Scheme) -> None:
    data = data_for(scheme, missing=scheme.build().handles().missing_values)
    model = model_of(scheme, data)
    with TemporaryDirectory() as folder:
        model.save(Path(folder, "saved.model"))
        loaded = load_model(Path(folder, "saved.model"))
    expect(same(answers(scheme, loaded, data), answers(scheme, model, data)), "Its answers change.")
    expect(loaded.learner.describe() == model.learner.describe(), "Its description changes.")
    expect(loaded.scheme == model.scheme, "Its options change.")
