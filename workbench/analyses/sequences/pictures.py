"""A sequence model's result as tables and plots."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from workbench.language import localised, tr
from workbench.plugins import View
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import FittedSequenceModel
from workbench.views.nested import LazyView, ViewGroup
from workbench.views.sequences import StateDiagramView, TracksView

from .classes import Classified
from .decoding import Decoded
from .views import confusion_view, learning_view, predictions_view, table_views

_MOST_MODELS, _MOST_OUTPUTS = 4, 6


def pictures_of(result: Decoded | Classified) -> Iterator[View]:
    if isinstance(result, Decoded):
        if len(result.sequences):
            yield LazyView(tr("Along the sequence"), "along the sequence", partial(tracks_view, result))
        yield LazyView(tr("Model"), "model", partial(model_views, result.model))
    else:
        yield LazyView(tr("Confusion matrix"), "confusion matrix", partial(confusion_view, result))
        yield LazyView(tr("Predictions"), "predictions", partial(predictions_view, result))
        yield LazyView(tr("Models"), "models", partial(_first_models, result))


def model_views(model: FittedSequenceModel) -> ViewGroup:
    learning = [learning_view(model)] if model.histories else []
    return ViewGroup(tr("Model"), [diagram_view(model.tables), *table_views(model.tables), *learning])


def tracks_view(result: Decoded) -> TracksView:
    sequences, decoding, count = result.sequences, result.decoding, len(result.sequences)
    return TracksView(
        tr("Along the first of {count:,} sequences", count=count) if count > 1 else tr("Along the sequence"),
        names=sequences.names,
        lengths=sequences.lengths,
        observed=sequences.observed,
        seen=sequences.values,
        row_ids=result.source.data.row_ids[result.source.rows],
        states=result.model.tables.states,
        path=decoding.path,
        filtered=decoding.filtered,
        smoothed=decoding.smoothed,
        truth=sequences.states,
        truth_states=None if result.agreement is None else result.agreement.states,
        caption=tr(
            "Filtering gives each state's chance from the steps so far, and smoothing from the whole sequence. "
            "Viterbi is the likeliest path."
        ),
    )


def diagram_view(tables: MarkovTables) -> StateDiagramView:
    caption = tr(
        "An arrow has the chance of that move at each step, and a state's rarest moves are left out."
    )
    outputs = [_outputs(tables, state) for state in range(len(tables.states))]
    return StateDiagramView(
        tr("State diagram"),
        tables.states,
        tables.start,
        tables.transitions,
        outputs,
        tables.outputs.shape[1] > _MOST_OUTPUTS,
        caption=caption,
    )


def _outputs(tables: MarkovTables, state: int) -> list[tuple[str, str]]:
    row = tables.outputs[state]
    if tables.deviations is None:
        likeliest = sorted(np.argsort(-row, kind="stable")[:_MOST_OUTPUTS])
        return [(tables.symbols[j], localised(f"{row[j]:.2f}")) for j in likeliest]
    bells = zip(tables.columns[:_MOST_OUTPUTS], row, tables.deviations[state], strict=False)
    return [(name, localised(f"{mean:.4g} ± {spread:.2g}")) for name, mean, spread in bells]


def _first_models(result: Classified) -> ViewGroup:
    more = ""
    if len(result.models) > _MOST_MODELS:
        more = " " + tr("Only the first {count} classes' models are given.", count=_MOST_MODELS)
    views = [
        replace(view, title=f"{view.title} ({result.target.labels[code]})", caption=view.caption + more)
        for code, model in [*result.models.items()][:_MOST_MODELS]
        for view in table_views(model.tables)
    ]
    return ViewGroup(tr("Models"), views)
