"""Runs a plugin as the application does, and checks what comes out. English on purpose: programmers read it."""

import pickle
from typing import Any

import numpy as np

from workbench import (
    Dataset,
    Model,
    Scheme,
    TrainingSet,
    associate,
    classify,
    cluster,
    prepare,
    select_attributes,
    text_report,
)
from workbench.analyses.associate.reading import read_association
from workbench.analyses.select.pictures import fold_bars, score_bars, selection_table
from workbench.analyses.select.reading import read_selection
from workbench.data.cells import plain_rows
from workbench.plugins import train
from workbench.plugins.progress import SILENT, Progress

from .promises import FITTED, expect


def outcome(scheme: Scheme, data: Dataset, progress: Progress = SILENT) -> Any:
    """What a plugin of any kind makes of the data, in a form that `same` compares."""
    if scheme.plugin.kind in FITTED:
        return answers(scheme, model_of(scheme, data), data)
    if scheme.plugin.kind == "evaluator":
        return selection_of(sent_to_the_window(select_attributes(data, scheme, progress=progress)))
    result = sent_to_the_window(associate(data, scheme, progress))
    expect(read_association(result).headline and text_report(result), "Its rules cannot be shown.")
    return result.found.rules


def sent_to_the_window(value: Any) -> Any:
    """As through a worker's pipe."""
    return pickle.loads(pickle.dumps(value))  # noqa: S301


def model_of(scheme: Scheme, data: Dataset) -> Any:
    if scheme.plugin.kind == "classifier":
        return classify(data, scheme, TrainingSet()).model
    if scheme.plugin.kind == "clusterer":
        return cluster(data, scheme, ignore=["answer"]).model
    prepared = prepare(data, [scheme])
    return Model.of(prepared, Scheme.parse("ZeroR"), train("ZeroR", prepared.data))


def answers(scheme: Scheme, model: Any, data: Dataset) -> list[Any]:
    """What comes out for each new row."""
    if scheme.plugin.kind == "filter":
        alignment = model.align(data)
        rows, given = alignment.data, alignment.rows_from(data)
        expect(np.array_equal(rows.row_ids, given.row_ids), "It dropped, added or moved new rows.")
        numeric = [j for j, attribute in enumerate(rows.schema) if attribute.is_numeric]
        expect(not np.isinf(rows.matrix(numeric)).any(), "It made an infinite number.")
        return plain_rows(rows.with_class_hidden())
    output = model.predict(data)
    expect(len(output) == len(data), f"It gave {len(output)} answers for {len(data)} rows.")
    expect(np.isfinite(output).all(), "An answer is NaN or infinite.")
    if scheme.plugin.kind == "clusterer":
        expect(
            ((output >= -1) & (output < model.learner.cluster_count)).all(),
            "It named a cluster that it lacks.",
        )
    elif output.ndim == 2:
        labels = model.learner.schema.class_attribute.labels
        expect(output.shape[1] == len(labels), "It must give a probability for each label.")
        expect((output >= 0).all(), "A probability is negative.")
        expect(np.isin(output.sum(axis=1).round(6), [0, 1]).all(), "Its probabilities do not add up to 1.")
    return output.tolist()


def selection_of(result: Any) -> list[Any]:
    """The names and scores, after everything that the window shows has been made of them."""
    found = result.found
    expect(np.isfinite(found.scores).all(), "A score is NaN or infinite.")
    expect(len(set(found.selected)) == len(found.selected), "An attribute is selected twice.")
    expect({*found.selected, *found.ranking} <= set(result.data.schema.inputs), "It chose what is no input.")
    expect(
        found.ranking[: len(found.selected)] in (found.selected, ()),
        "The selection is not the ranking's top.",
    )
    shown = (
        len(score_bars(result).names) == len(found.ranking or found.selected),
        len(selection_table(result).rows) == len(result.candidates),
        (fold_bars(result) is None) == (result.tally is None),
        read_selection(result).headline,
        "Selected attributes" in text_report(result),
    )
    expect(all(shown), "Its selection cannot be shown.")
    return [list(result.selected), list(found.scores)]
