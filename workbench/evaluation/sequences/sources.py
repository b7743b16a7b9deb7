"""Sequences from the rows of a table, from a column of texts, or typed in."""

import re
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note
from workbench.data.arrays import is_missing, object_array
from workbench.data.cells import plain_values
from workbench.errors import WorkbenchError
from workbench.formats.fasta import is_fasta, read_fasta
from workbench.plugins.sequences import Sequences
from workbench.wording import counted, exact, quoted

from .layout import TEXT_READINGS, Layout, are_few_whole, text_length

_WORD = re.compile(r"[^\s,;]+")
_DECIMAL_COMMAS = re.compile(r"\d,\d")
_UNKNOWN = "?"


@dataclass(frozen=True, eq=False)
class Source:
    """`rows` has each step's position in `data`. `layout` says how the values were read, never `auto`."""

    sequences: Sequences
    data: Dataset
    layout: Layout
    rows: Array
    notes: tuple[Note, ...] = ()

    @property
    def is_text(self) -> bool:
        return self.layout.reading in TEXT_READINGS


def from_typed(text: str, reading: str = "auto") -> Source:
    """A sequence on each line, or FASTA."""
    if is_fasta(text):
        return from_table(read_fasta(text).data, Layout(("sequence",), "id", reading="letters"))
    lines = object_array([line for line in text.splitlines() if line.strip()])
    data = Dataset.of([Column(Attribute("observed", Kind.STRING), lines)], "typed sequences")
    return _from_texts(data, Layout(("observed",), reading=reading))


def from_table(data: Dataset, layout: Layout) -> Source:
    if not layout.observed:
        raise WorkbenchError("No column is observed.", "Choose what is seen at each step.")
    for name in filter(None, (*layout.observed, layout.sequence, layout.order, layout.states)):
        if data.schema[name].kind is Kind.RELATIONAL:
            raise WorkbenchError(f"{quoted(name)} holds nested tables, which cannot be read as sequences.")
    if layout.states in layout.observed:
        raise WorkbenchError(f"{quoted(layout.states or '')} cannot be both observed and the hidden state.")
    is_text = layout.reading == "auto" and len(layout.observed) == 1 and text_length(data, layout.observed[0])
    source = (_from_texts if is_text or layout.reading in TEXT_READINGS else _from_rows)(data, layout)
    weights = [Note("The weights of instances are ignored.", warning=True)] if data.is_weighted else []
    return replace(source, notes=(*source.notes, *weights))


def labelled(data: Dataset, name: str) -> Column:
    """Any column as labels. Numbers come in rising order, and texts as they first appear."""
    attribute, cells = data.schema[name], data.column(name)
    if attribute.is_nominal:
        return Column(attribute, cells)
    if not attribute.is_numeric:
        return _coded(name, cells.tolist())
    known, codes = ~np.isnan(cells), np.full(len(cells), -1, np.int32)
    found, codes[known] = np.unique(cells[known], return_inverse=True)
    labels = (v if isinstance(v, str) else exact(v) for v in plain_values(attribute, found))
    return Column(Attribute.nominal(name, labels), codes)


def _from_rows(data: Dataset, layout: Layout) -> Source:
    ids = labelled(data, layout.sequence) if layout.sequence else None
    groups = ids.values if ids else np.zeros(len(data), np.int32)
    if layout.order and not data.schema[layout.order].is_numeric:
        raise WorkbenchError(
            f"{quoted(layout.order)} cannot put the steps in order, since it holds neither numbers nor dates.",
            "Choose no order to keep that of the file.",
        )
    times = data.column(layout.order) if layout.order else np.arange(len(data))
    rows = np.lexsort((times, groups))
    rows, notes = rows[(groups[rows] >= 0) & ~np.isnan(times[rows])], []
    if len(rows) < len(data):
        notes.append(
            Note(f"Left out for lack of an id or an order: {counted(len(data) - len(rows), 'row')}.", True)
        )
    if ((np.diff(groups[rows]) == 0) & (np.diff(times[rows]) == 0)).any():
        text = (
            f"Some steps of a sequence have the same {quoted(layout.order or '')}. Is a sequence id needed?"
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
            "The observed columns mix numbers with labels.", "Observe only one of the two kinds."
        )
    else:
        joint = _joined([labelled(data, name) for name in layout.observed])
        observed, values = (joint.attribute,), joint.values[rows]
        reading = "symbols" if reading == "auto" else reading
    states = labelled(data, layout.states) if layout.states else None
    sequences = Sequences(observed, values, lengths, names, states and Column(states[0], states.values[rows]))
    reading = "numbers" if reading == "auto" else reading
    sequences = sequences.as_symbols() if reading == "symbols" else sequences.as_numbers()
    return Source(sequences, data, replace(layout, reading=reading), rows, tuple(notes))


def _from_texts(data: Dataset, layout: Layout) -> Source:
    name, *others = layout.observed
    if others:
        raise WorkbenchError("Only one column of texts can be observed at a time.")
    texts, reading = _texts(data, name), layout.reading
    if reading not in TEXT_READINGS:
        reading = "series" if reading == "numbers" else "words" if _has_words(texts) else "letters"
    if reading != "letters" and any(
        _DECIMAL_COMMAS.search(text) and re.search(r"\d[\s;]+-?\d", text) for text in texts
    ):
        raise WorkbenchError(
            f"In {quoted(name)}, a comma between digits could be a decimal mark or part two values.",
            "Write decimals with a point, and put spaces between the values.",
        )
    split = [_split(text, reading != "letters") for text in texts]
    lengths = np.array([*map(len, split)], np.int64)
    kept, ids = np.flatnonzero(lengths), _texts(data, layout.sequence) if layout.sequence else None
    names = tuple((ids and ids[row]) or str(row + 1) for row in kept)
    symbols, states = _coded(name, [*chain.from_iterable(split)], in_order=True), None
    if layout.states:
        paths = _texts(data, layout.states)
        words = _has_words(paths)
        known = [_split(paths[row], words) or [_UNKNOWN] * lengths[row] for row in kept]
        for title, path, length in zip(names, known, lengths[kept], strict=True):
            if len(path) != length:
                sizes = f"{counted(length, 'symbol')} but {counted(len(path), 'true state')}"
                raise WorkbenchError(
                    f"Sequence {quoted(title)} has {sizes}.", "Give one state for each symbol."
                )
        states = _coded(layout.states, [*chain.from_iterable(known)], in_order=True)
    sequences = Sequences((symbols.attribute,), symbols.values, lengths[kept], names, states)
    if layout.reading == "auto" and reading == "words" and _are_measurements(sequences):
        reading = "series"
    empty = len(data) - len(kept)
    notes = (Note(f"Left out for having no symbols: {counted(empty, 'row')}.", True),) if empty else ()
    sequences = sequences.as_numbers() if reading == "series" else sequences
    return Source(sequences, data, replace(layout, reading=reading), np.repeat(kept, lengths[kept]), notes)


def _texts(data: Dataset, name: str) -> list[str]:
    attribute, codes = labelled(data, name)
    return [attribute.labels[code].strip() if code >= 0 else "" for code in codes]


def _has_words(texts: list[str]) -> bool:
    return any(re.search(r"[\s,;]", text) for text in texts)


def _split(text: str, words: bool) -> list[str]:
    return _WORD.findall(text) if words else [*"".join(text.split())]


def _coded(name: str, cells: list[str | None] | list[str], in_order: bool = False) -> Column:
    labels = [cell for cell in dict.fromkeys(cells) if cell is not None and cell != _UNKNOWN]
    attribute = Attribute.nominal(name, sorted(labels) if in_order else labels)
    codes = attribute.codes
    return Column(attribute, np.array([codes.get(cell, -1) for cell in cells], np.int32))  # type: ignore[arg-type]


def _joined(columns: list[Column]) -> Column:
    """Each combination of labels that occurs is a symbol."""
    if len(columns) == 1:
        return columns[0]
    known = ~np.any([is_missing(column.values) for column in columns], axis=0)
    codes = np.full(len(known), -1, np.int32)
    found, codes[known] = np.unique(
        np.array([c.values for c in columns]).T[known], axis=0, return_inverse=True
    )
    labels = (
        "+".join(c.attribute.labels[code] for c, code in zip(columns, row, strict=True)) for row in found
    )
    return Column(Attribute.nominal("+".join(column.attribute.name for column in columns), labels), codes)


def _are_measurements(sequences: Sequences) -> bool:
    try:
        return not are_few_whole(sequences.as_numbers().values)
    except WorkbenchError:
        return False
