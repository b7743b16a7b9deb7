"""Jobs of the Sequences tab."""

from dataclasses import dataclass, replace
from pathlib import Path

from workbench.analyses.sequences.classes import Classified, classify_sequences
from workbench.analyses.sequences.decoding import Decoded, decode
from workbench.analyses.sequences.reading import read_classified, read_decoded
from workbench.analyses.sequences.text import sequence_report
from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.formats import Opened
from workbench.formats.samples import samples
from workbench.models.recipe import Prepared
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.layout import Layout, guess_layout, has_class_per_sequence
from workbench.models.sequences.sources import from_table, from_typed
from workbench.models.sequences.using import generate_table, load_sequence_model, typed_scheme
from workbench.plugins import Progress, Scheme
from workbench.plugins.ranges import by_name
from workbench.plugins.sequences import FittedSequenceModel

from .document import Origin, State
from .editing import add_step
from .runs import Run

FIRST_SCHEME = "BaumWelch"


@dataclass(frozen=True)
class Request:
    """With `typed`, the sequences are its lines, and only the layout's reading counts.

    With `folds`, whole sequences are classified, and without, their states are decoded.
    """

    layout: Layout
    typed: str | None = None
    folds: int | None = None
    seed: int = 1


@dataclass(frozen=True, eq=False, kw_only=True)
class SequenceRun(Run):
    result: Decoded | Classified
    request: Request


def suggestion(state: State) -> tuple[Request, str]:
    """Settings to start from. A sample may add the scheme that it was made to show."""
    layout, origin = guess_layout(state.data), state.origin
    sample = None if origin.can_be_read_again else samples().get(origin.title)
    folds = 10 if has_class_per_sequence(state.data, layout) else None
    return Request(layout, folds=folds), sample.sequence_model if sample else ""


def study(
    prepared: Prepared | None, scheme: Scheme, request: Request, progress: Progress
) -> Decoded | Classified:
    if request.typed is not None:
        source, prepared = from_typed(request.typed, _typed_reading(scheme, request.layout.reading)), None
    elif prepared is None:
        raise WorkbenchError("No data is open.", "Open a file, or type sequences in.")
    else:
        source = from_table(prepared.data, request.layout)
    if request.folds is None:
        return decode(source, scheme, progress)
    result = classify_sequences(source, scheme, request.folds, request.seed, progress)
    if prepared and any(
        stage.plugin.uses_class(stage.before.schema) or stage.plugin.invents_rows(stage.before.schema)
        for stage in prepared.stages
    ):
        text = "A filter used the class or copied rows, and is not fitted again in each fold, so the score may flatter."
        return replace(result, notes=(*result.notes, Note(text, warning=True)))
    return result


def run_sequences(state: State | None, scheme: Scheme, request: Request, progress: Progress) -> SequenceRun:
    result = study(state.prepared if state else None, scheme, request, progress)
    reading = read_decoded(result) if isinstance(result, Decoded) else read_classified(result)
    used = state if request.typed is None else None
    title, key = (used.origin.title, used.origin.key) if used else ("typed text", "typed")
    return SequenceRun(
        result=result,
        reading=reading,
        report=sequence_report(result, reading),
        data_title=title,
        origin_key=key,
        tested_key=key,
        prepared=used.prepared if used else None,
        origin=used.origin if used else None,
        request=request,
    )


def add_state_column(state: State, result: Decoded, progress: Progress) -> State:
    """Add the AddDecodedState step that gives exactly this result's path."""
    layout, then = result.source.layout, result.source.data
    layout = layout if result.scheme.build().needs_states else replace(layout, states=None)
    used = [*dict.fromkeys(filter(None, (*layout.observed, layout.sequence, layout.order, layout.states)))]
    now, before = (
        data.select(data.schema.index(n) for n in used if n in data.schema) for data in (state.data, then)
    )
    if not now.equals(before):
        raise WorkbenchError(
            "The data has changed since these states were decoded.",
            "Press Start to decode it as it is now, and add that result.",
        )
    columns = {
        name: by_name(filter(None, [getattr(layout, name)])) for name in ("sequence", "order", "states")
    }
    step = Scheme.of(
        "AddDecodedState",
        model=result.scheme,
        observed=by_name(layout.observed),
        reading=layout.reading,
        **columns,
    )
    return add_step(state, step, progress)


def open_generated(
    model: FittedSequenceModel, count: int, length: int, seed: int, progress: Progress
) -> State:
    data = generate_table(model, count, length, seed)
    return State(Origin(data.name, Opened(data)), Prepared.of(data), "Generate sequences")


def scheme_from_file(path: Path) -> Scheme:
    return typed_scheme(load_sequence_model(path).tables)


def _typed_reading(scheme: Scheme, reading: str) -> str:
    """A given model settles that a lone `yes` is one step, and not three letters."""
    if reading != "auto" or scheme.build().learns:
        return reading
    tables = fit_model(scheme, from_typed("").sequences).tables
    if not tables.is_discrete:
        return "series"
    return "words" if max(map(len, tables.symbols)) > 1 else reading
