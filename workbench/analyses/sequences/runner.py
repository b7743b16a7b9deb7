"""Decode or classify sequences, from a table or typed in."""

from dataclasses import replace
from pathlib import Path

from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.sources import from_table, from_typed
from workbench.models.sequences.using import load_sequence_model, typed_scheme
from workbench.plugins import Progress, Scheme

from .classes import Classified, classify_sequences
from .decoding import Decoded, decode
from .request import Request

FIRST_SCHEME = "BaumWelch"


def study(
    prepared: Prepared | None, scheme: Scheme, request: Request, progress: Progress
) -> Decoded | Classified:
    if request.typed is not None:
        source, prepared = from_typed(request.typed, _typed_reading(scheme, request.layout.reading)), None
    elif prepared is None:
        raise WorkbenchError(tr("No data is open."), tr("Open a file, or type sequences in."))
    else:
        source = from_table(prepared.data, request.layout)
    if request.folds is None:
        return replace(decode(source, scheme, progress), request=request)
    result = replace(
        classify_sequences(source, scheme, request.folds, request.seed, progress), request=request
    )
    if prepared and any(
        stage.plugin.uses_class(stage.before.schema) or stage.plugin.invents_rows(stage.before.schema)
        for stage in prepared.stages
    ):
        text = tr(
            "A filter used the class or copied rows, and is not fitted again in each fold, so the score may flatter."
        )
        return replace(result, notes=(*result.notes, Note(text, warning=True)))
    return result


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
