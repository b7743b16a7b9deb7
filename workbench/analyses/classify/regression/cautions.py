"""What a reader of a regression table must know before trusting its p-values."""

import numpy as np

from workbench.data import Kind, Note, Role
from workbench.data.dataset import INVENTED_ROW
from workbench.language import tr, trn
from workbench.plugins import RowFilter
from workbench.wording import listed

from ..result import Classification
from .design import Design, label_sizes
from .fitting import Fit, counts_rows

COLLINEAR = 10
_ROWS_PER_TERM = 5


def unsafe_notes(result: Classification, design: Design) -> list[Note]:
    """A p-value takes the rows for independent draws, and the terms for chosen in advance."""
    schema, texts = result.data.schema, []
    steps = [(step.scheme.title, step.scheme.build()) for step in result.model.steps]
    before = result.model.input_schema
    if titles := [t for t, step in steps if not isinstance(step, RowFilter) and step.uses_class(before)]:
        text = tr(
            "The p-values are too small: {steps} chose or shaped the attributes by looking at the class.",
            steps=listed(titles),
        )
        texts.append(text)
    ids = design.rows.row_ids
    if (ids == INVENTED_ROW).any() or len(np.unique(ids)) < len(ids):
        texts.append(tr("The p-values are too small: a step repeated rows, or made some up."))
    if times := schema.with_role(Role.TIME) or ([result.time.name] if result.time else []):
        text = tr(
            "The p-values are unsafe: the rows follow each other in {name}, so they are not independent.",
            name=listed(times),
        )
        texts.append(text)
    if groups := schema.with_role(Role.GROUP):
        text = tr(
            "The p-values are unsafe: rows with the same {name} are not independent.", name=listed(groups)
        )
        texts.append(text)
    elif not times and result.predictions.units is not None:
        texts.append(tr("The p-values are unsafe: rows come in groups or copies, which are not independent."))
    elif not (texts or times) and result.is_leaky:
        texts.append(tr("The p-values may be unsafe, since As in Weka ignores groups, time and identifiers."))
    if (target := schema.class_attribute).is_nominal:
        sizes = label_sizes(design.rows, target)
        if sizes[sizes > 0].min() < _ROWS_PER_TERM * len(design.kept) and counts_rows(design.rows.weights):
            texts.append(tr("The rarest label has under five rows for each term, so the figures are rough."))
    return [Note(text, warning=True) for text in texts]


def term_notes(design: Design, fit: Fit) -> list[Note]:
    names, notes = [design.terms[j].name for j in design.kept], []
    separated = np.logical_or.reduce([equation.separated[1:] for equation in fit.equations])
    if separated.any():
        text = tr(
            "No finite estimate exists for {names}: they tell the labels apart without fail in some rows "
            "(separation). Merge rare labels, or remove attributes.",
            names=listed([names[j] for j in np.flatnonzero(separated)], 4),
        )
        notes.append(Note(text, warning=True))
    inflation = design.inflation
    if collinear := [names[j] for j in np.argsort(-inflation) if inflation[j] > COLLINEAR]:
        text = tr(
            "Collinear: {names}. Other terms nearly fix these, so the size and even the sign of one alone "
            "can mislead. The tab Why judges them together.",
            names=listed(collinear, 4),
        )
        notes.append(Note(text, warning=True))
    if aliased := [design.terms[j].name for j in design.aliases]:
        text = tr(
            "Left out, since they add nothing to earlier terms (aliased): {names}.", names=listed(aliased, 2)
        )
        notes.append(Note(text))
    return notes


def row_notes(result: Classification, design: Design, fit: Fit) -> list[Note]:
    texts, rows = [], design.rows
    if design.gaps:
        text = trn(
            "{n} row with a gap in {names} is left out.",
            "{n} rows with a gap in {names} are left out.",
            int((result.data.labelled().weights > 0).sum()) - len(rows),
            names=listed(design.gaps, 3),
        )
        texts.append(text)
    if rows.schema.class_attribute.kind is Kind.DATE:
        texts.append(tr("The class is counted in days."))
    if rows.is_weighted:
        texts.append(
            tr("Each weight counts as that many rows.")
            if counts_rows(rows.weights)
            else tr("The weights are taken for a survey's, and the standard errors are robust ones.")
        )
    if fit.is_in_pairs:
        texts.append(tr("Each label is fitted against the reference label by itself."))
    return [Note(text) for text in texts]
