"""Tables and curves of a sequence model and of what it found."""

from dataclasses import replace

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import tr, trc
from workbench.plugins import CurvesView, HeatMapView, Series, TableView
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import FittedSequenceModel

from .classes import Classified
from .decoding import Decoded, StateCounts

_MOST_CURVES = 12


def table_views(tables: MarkovTables) -> list[TableView]:
    def rows(*grids: Array) -> list[list[str | float]]:
        return [[state, *row] for state, row in zip(tables.states, np.hstack(grids).tolist(), strict=True)]

    moves = TableView(
        tr("Transitions"),
        [
            tr("State"),
            trc("the beginning", "Start"),
            *(tr("to {state}", state=state) for state in tables.states),
        ],
        rows(tables.start[:, None], tables.transitions),
        caption=tr(
            "The chance of starting in each state, and of moving from it to each state at the next step."
        ),
    )
    if tables.deviations is None:
        caption = tr("The chance of seeing each symbol in each state.")
        return [
            moves,
            TableView(tr("Outputs"), [tr("State"), *tables.symbols], rows(tables.outputs), caption=caption),
        ]
    headers = [
        tr("State"),
        *(tr("{name} mean", name=name) for name in tables.columns),
        *(tr("{name} deviation", name=name) for name in tables.columns),
    ]
    caption = tr("In each state, each column follows a bell curve with this mean and standard deviation.")
    return [
        moves,
        TableView(tr("Outputs"), headers, rows(tables.outputs, tables.deviations), caption=caption),
    ]


def learning_view(model: FittedSequenceModel) -> CurvesView:
    """Round 0 is left out: a random model is so bad that it would flatten the rest."""
    ranked = sorted(enumerate(model.histories, 1), key=lambda pair: -pair[1][-1])[:_MOST_CURVES]
    series = [
        Series(
            (tr("Attempt {number}", number=n) if rank else tr("Attempt {number} (kept)", number=n)),
            np.arange(1, len(history)),
            history[1:],
            dashed=rank > 0,
        )
        for rank, (n, history) in enumerate(ranked)
    ]
    caption = tr(
        "Each round makes the sequences likelier. An attempt that ends lower got stuck, so there are several."
    )
    return CurvesView(tr("Learning"), tr("Round"), tr("Log-likelihood"), series, caption=caption)


def counts_view(counts: StateCounts) -> CurvesView:
    states = np.arange(1, len(counts.bic) + 1)
    misfit = Series(
        tr("Misfit alone (−2 × log-likelihood)"), states, -2 * counts.log_likelihoods, dashed=True
    )
    return CurvesView(
        tr("BIC by number of states"),
        tr("States"),
        tr("BIC (lower is better)"),
        [Series("BIC", states, counts.bic), misfit],
        {tr("Lowest BIC"): counts.best},
        caption=tr(
            "More states fit better, but BIC charges for each number learned. Its lowest point is a good choice."
        ),
    )


def confusion_view(result: Classified) -> HeatMapView:
    labels, caption = (
        result.target.labels,
        tr("Sequences by their true class and the one given. The diagonal is right."),
    )
    return HeatMapView(
        tr("Confusion matrix"),
        tr("Actual"),
        tr("Predicted"),
        labels,
        labels,
        result.confusion,
        caption=caption,
    )


def predictions_view(result: Classified) -> TableView:
    labels, source = [*result.target.labels, "?"], result.source
    answers = zip(result.actual, result.predicted, result.probabilities.max(axis=1).tolist(), strict=True)
    rows = [
        (
            name,
            int(length),
            labels[actual],
            labels[given],
            chance,
            tr("wrong") if actual not in (given, -1) else "",
        )
        for name, length, (actual, given, chance) in zip(
            source.sequences.names, source.sequences.lengths, answers, strict=True
        )
    ]
    return TableView(
        tr("Predictions"),
        [
            tr("Sequence"),
            trc("how many", "Steps"),
            tr("Actual"),
            tr("Predicted"),
            tr("Probability"),
            trc("a wrong answer", "Error"),
        ],
        rows,
        row_ids=source.data.row_ids[source.rows[source.sequences.starts]],
        caption=tr("Each sequence's class, as given by models that had not seen it."),
    )


# English on purpose, as the names of attributes are.
def steps_table(result: Decoded) -> Dataset:
    """A row per step. Where the steps are rows of the data, they have those rows' ids."""
    sequences, decoding, states = result.sequences, result.decoding, result.model.tables.states
    numbers, steps = np.repeat(np.arange(len(sequences)), sequences.lengths), np.arange(len(sequences.values))
    names = [*dict.fromkeys(sequences.names)]
    ids = Attribute.nominal("sequence", names)
    seen = [sequences.values] if sequences.is_discrete else sequences.values.T
    columns = [
        Column(ids, np.array([ids.codes[name] for name in sequences.names], np.int32)[numbers]),
        Column(Attribute("step"), steps - sequences.starts[numbers] + 1),
        *(
            Column(replace(a, name=f"seen: {a.name}"), cells)
            for a, cells in zip(sequences.observed, seen, strict=True)
        ),
        Column(Attribute.nominal("Viterbi state", states), decoding.path),
    ]
    if sequences.states is not None:
        columns.append(
            Column(replace(sequences.states.attribute, name="true state"), sequences.states.values)
        )
    for title, shares in (("filtered", decoding.filtered), ("smoothed", decoding.smoothed)):
        columns += (
            Column(Attribute(f"{title}: {state}"), shares[:, j].round(4)) for j, state in enumerate(states)
        )
    table, source = Dataset.of(columns, "decoded steps"), result.source
    return table if source.has_row_per_sequence else replace(table, row_ids=source.data.row_ids[source.rows])
