"""Sequences from the rows of a table, from a column of texts or nested tables, or typed in."""

import re
from dataclasses import replace
from itertools import chain

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note, concatenate
from workbench.data.arrays import object_array
from workbench.errors import WorkbenchError
from workbench.formats.fasta import is_fasta, read_fasta
from workbench.language import tr, trn
from workbench.plugins.sequences import Sequences
from workbench.storage.soundness import are_places, require
from workbench.storage.stored import Stored
from workbench.wording import quoted

from .layout import TEXT_READINGS, Layout, are_few_whole, text_length
from .symbols import UNKNOWN, coded, has_words, joined, labelled, split_text, texts_of

_DECIMAL_COMMAS = re.compile(r"\d,\d")


class Source(Stored, stored_as="SequenceSource", typed=True):
    """`rows` has each step's position in `data`. `layout` says how the values were read, never `auto`."""

    sequences: Sequences
    data: Dataset
    layout: Layout
    rows: Array
    notes: tuple[Note, ...] = ()

    @property
    def has_row_per_sequence(self) -> bool:
        nested = self.data.schema[self.layout.observed[0]].kind is Kind.RELATIONAL
        return nested or self.layout.reading in TEXT_READINGS

    def check(self) -> None:
        require(len(self.rows) == len(self.sequences.values), are_places(self.rows, len(self.data)))


def from_typed(text: str, reading: str = "auto") -> Source:
    """A sequence on each line, or FASTA."""
    if is_fasta(text):
        return from_table(read_fasta(text).data, Layout(("sequence",), "id", reading="letters"))
    lines = object_array([line for line in text.splitlines() if line.strip()])
    data = Dataset.of([Column(Attribute("observed", Kind.STRING), lines)], "typed sequences")
    return _from_texts(data, Layout(("observed",), reading=reading))


def from_table(data: Dataset, layout: Layout) -> Source:
    if not layout.observed:
        raise WorkbenchError(tr("No column is observed."), tr("Choose what is seen at each step."))
    first, *others = layout.observed
    for name in filter(None, (*others, layout.sequence, layout.order, layout.states)):
        if data.schema[name].kind is Kind.RELATIONAL:
            raise WorkbenchError(
                tr("{name} holds nested tables, which can only be observed, and alone.", name=quoted(name))
            )
    if layout.states in layout.observed:
        raise WorkbenchError(
            tr("{name} cannot be both observed and the hidden state.", name=quoted(layout.states or ""))
        )
    is_text = layout.reading in TEXT_READINGS or (
        layout.reading == "auto" and not others and text_length(data, first)
    )
    is_nested = data.schema[first].kind is Kind.RELATIONAL
    source = (_from_nested if is_nested else _from_texts if is_text else _from_rows)(data, layout)
    weights = [Note(tr("The weights of instances are ignored."), warning=True)] if data.is_weighted else []
    return replace(source, notes=(*source.notes, *weights))


def _from_rows(data: Dataset, layout: Layout) -> Source:
    ids = labelled(data, layout.sequence) if layout.sequence else None
    groups = ids.values if ids else np.zeros(len(data), np.int32)
    if layout.order and not data.schema[layout.order].is_numeric:
        raise WorkbenchError(
            tr(
                "{order} cannot put the steps in order, since it holds neither numbers nor dates.",
                order=quoted(layout.order),
            ),
            tr("Choose no order to keep that of the file."),
        )
    times = data.column(layout.order) if layout.order else np.arange(len(data))
    rows = np.lexsort((times, groups))
    rows, notes = rows[(groups[rows] >= 0) & ~np.isnan(times[rows])], []
    if len(rows) < len(data):
        notes.append(
            Note(
                trn(
                    "Left out for lack of an id or an order: {n} row.",
                    "Left out for lack of an id or an order: {n} rows.",
                    len(data) - len(rows),
                ),
                True,
            )
        )
    if ((np.diff(groups[rows]) == 0) & (np.diff(times[rows]) == 0)).any():
        text = tr(
            "Some steps of a sequence have the same {order}. Is a sequence id needed?",
            order=quoted(layout.order or ""),
        )
        notes.append(Note(text, warning=True))
    present, lengths = np.unique(groups[rows], return_counts=True)
    names = tuple(ids.attribute.labels[code] if ids else "1" for code in present)
    observed = tuple(data.schema[name] for name in layout.observed)
    reading = layout.reading
    if all(attribute.is_numeric for attribute in observed):
        values = data.matrix([*map(data.schema.index, layout.observed)])[rows]
        if reading == "auto" and len(observed) == 1 and are_few_whole(values):
            reading = "symbols"
    elif reading != "symbols" and any(attribute.is_numeric for attribute in observed):
        raise WorkbenchError(
            tr("The observed columns mix numbers with labels."), tr("Observe only one of the two kinds.")
        )
    else:
        joint = joined([labelled(data, name) for name in layout.observed])
        observed, values = (joint.attribute,), joint.values[rows]
        reading = "symbols" if reading == "auto" else reading
    states = labelled(data, layout.states) if layout.states else None
    sequences = Sequences(observed, values, lengths, names, states and Column(states[0], states.values[rows]))
    reading = "numbers" if reading == "auto" else reading
    sequences = sequences.as_symbols() if reading == "symbols" else sequences.as_numbers()
    return Source(sequences, data, replace(layout, reading=reading), rows, tuple(notes))


def _from_nested(data: Dataset, layout: Layout) -> Source:
    """Each cell is a table with a row per step."""
    name, *others = layout.observed
    cells = data.column(name)
    lengths = np.array([0 if cell is None else len(cell) for cell in cells], np.int64)
    if others or layout.states or layout.reading in TEXT_READINGS:
        raise WorkbenchError(
            tr("The nested tables in {name} cannot be read this way.", name=quoted(name)),
            tr("They are observed alone, as symbols or numbers, with no true states."),
        )
    kept, names, notes = _whole_rows(data, layout, lengths)
    blank = Dataset.of(Column(inner, inner.missing_column(0)) for inner in data.schema[name].inner or ())
    steps = concatenate([blank, *cells[kept]])
    inner = from_table(steps, Layout(steps.schema.names, reading=layout.reading))
    sequences, layout = (
        replace(inner.sequences, lengths=lengths[kept], names=names),
        replace(layout, reading=inner.layout.reading),
    )
    return Source(sequences, data, layout, np.repeat(kept, lengths[kept]), notes)


def _whole_rows(
    data: Dataset, layout: Layout, lengths: Array
) -> tuple[Array, tuple[str, ...], tuple[Note, ...]]:
    """Where each row is a sequence: the rows that have steps, their names, and a note on the others."""
    kept, ids = np.flatnonzero(lengths), texts_of(data, layout.sequence) if layout.sequence else None
    empty = len(data) - len(kept)
    notes = (
        (
            Note(
                trn(
                    "Left out for having no steps: {n} row.", "Left out for having no steps: {n} rows.", empty
                ),
                True,
            ),
        )
        if empty
        else ()
    )
    return kept, tuple((ids and ids[row]) or str(row + 1) for row in kept), notes


def _from_texts(data: Dataset, layout: Layout) -> Source:
    name, *others = layout.observed
    if others:
        raise WorkbenchError(tr("Only one column of texts can be observed at a time."))
    texts, reading = texts_of(data, name), layout.reading
    if reading not in TEXT_READINGS:
        reading = "series" if reading == "numbers" else "words" if has_words(texts) else "letters"
    if reading != "letters" and any(
        _DECIMAL_COMMAS.search(text) and re.search(r"\d[\s;]+-?\d", text) for text in texts
    ):
        raise WorkbenchError(
            tr(
                "In {name}, a comma between digits could be a decimal mark or part two values.",
                name=quoted(name),
            ),
            tr("Write decimals with a point, and put spaces between the values."),
        )
    split = [split_text(text, reading != "letters") for text in texts]
    lengths = np.array([*map(len, split)], np.int64)
    kept, names, notes = _whole_rows(data, layout, lengths)
    symbols, states = coded(name, [*chain.from_iterable(split)], in_order=True), None
    if layout.states:
        paths = texts_of(data, layout.states)
        words = has_words(paths)
        known = [split_text(paths[row], words) or [UNKNOWN] * lengths[row] for row in kept]
        for title, path, length in zip(names, known, lengths[kept], strict=True):
            if len(path) != length:
                true_states = trn("{n} true state", "{n} true states", len(path))
                raise WorkbenchError(
                    trn(
                        "Sequence {title} has {n} symbol but {true_states}.",
                        "Sequence {title} has {n} symbols but {true_states}.",
                        length,
                        title=quoted(title),
                        true_states=true_states,
                    ),
                    tr("Give one state for each symbol."),
                )
        states = coded(layout.states, [*chain.from_iterable(known)], in_order=True)
    sequences = Sequences((symbols.attribute,), symbols.values, lengths[kept], names, states)
    if layout.reading == "auto" and reading == "words" and _are_measurements(sequences):
        reading = "series"
    sequences = sequences.as_numbers() if reading == "series" else sequences
    return Source(sequences, data, replace(layout, reading=reading), np.repeat(kept, lengths[kept]), notes)


def _are_measurements(sequences: Sequences) -> bool:
    try:
        return not are_few_whole(sequences.as_numbers().values)
    except WorkbenchError:
        return False
