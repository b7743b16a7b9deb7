"""The terms of a regression: a column for each number, and for each label but the reference."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.cells import DAY
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import listed, quoted

MOST_TERMS, MOST_CELLS = 500, 30_000_000
_ALIASED = 1e-7


@dataclass(frozen=True)
class Term:
    attribute: Attribute
    label: str | None = None
    reference: str | None = None

    @property
    def name(self) -> str:
        return self.attribute.name if self.label is None else f"{self.attribute.name}: {self.label}"


@dataclass(frozen=True, eq=False)
class Design:
    """`rows` are those without a gap. Of `terms`, those at `kept` have a column of `standard`, which is
    (value - `means`) / `spreads`. Each of `aliases` is fixed by the earlier terms that it lists.
    """

    rows: Dataset
    terms: list[Term]
    kept: list[int]
    aliases: dict[int, list[int]]
    standard: Array
    means: Array
    spreads: Array
    gaps: list[str]

    @property
    def inflation(self) -> Array:
        """The variance inflation factor of each kept term."""
        return np.diag(np.linalg.inv(self.standard.T @ self.standard / len(self.rows)))


def reference_of(rows: Dataset, attribute: Attribute, references: Mapping[str, str]) -> int:
    """The label that was chosen if the rows have it, and else their commonest."""
    sizes = label_sizes(rows, attribute)
    chosen = attribute.codes.get(references[attribute.name]) if attribute.name in references else None
    return chosen if chosen is not None and sizes[chosen] else int(sizes.argmax())


def label_sizes(rows: Dataset, attribute: Attribute) -> Array:
    return np.bincount(rows.column(attribute.name), rows.weights, len(attribute.labels))


def amounts_of(rows: Dataset, attribute: Attribute) -> Array:
    """Dates are counted in days."""
    return rows.numbers(attribute.name) / (DAY if attribute.kind is Kind.DATE else 1)


def design_of(data: Dataset, references: Mapping[str, str]) -> Design:
    inputs = [a for a in map(data.schema.__getitem__, data.schema.inputs) if a.is_numeric or a.labels]
    _check_size(len(data), sum(max(1, len(a.labels) - 1) for a in inputs))
    data = data.labelled()
    missing = {a.name: np.isnan(data.numbers(a.name)) for a in inputs}
    # A column without any value would leave no row.
    empty = {name for name, gaps in missing.items() if gaps.all()}
    missing = {name: gaps for name, gaps in missing.items() if gaps.any() and name not in empty}
    rows = data.take(~np.logical_or.reduce([data.weights <= 0, *missing.values()]))
    gaps = sorted(missing, key=lambda name: -missing[name].sum())
    if len(rows) < 2:
        raise too_few(len(rows), gaps)
    terms, columns = [], [np.empty((len(rows), 0))]
    for attribute in inputs:
        values = np.zeros(len(rows)) if attribute.name in empty else amounts_of(rows, attribute)
        if attribute.is_nominal and np.ptp(values):
            base = reference_of(rows, attribute, references)
            codes = [code for code in np.flatnonzero(label_sizes(rows, attribute)) if code != base]
            terms += [Term(attribute, attribute.labels[code], attribute.labels[base]) for code in codes]
            columns.append(1.0 * (values[:, None] == codes))
        else:
            terms.append(Term(attribute))
            columns.append(values[:, None])
    matrix = np.hstack(columns)
    means, spreads = matrix.mean(axis=0), np.where(np.ptp(matrix, axis=0) > 0, matrix.std(axis=0), np.inf)
    standard = (matrix - means) / spreads
    kept, aliases = _independent(standard)
    if len(rows) <= len(kept) + 1:
        raise too_few(len(rows), gaps)
    return Design(rows, terms, kept, aliases, standard[:, kept], means[kept], spreads[kept], gaps)


def too_few(count: int, gaps: list[str]) -> WorkbenchError:
    advice = tr("Remove some attributes.")
    if gaps:
        advice = tr("Remove those with most gaps, or fill them: {names}.", names=listed(gaps, 4))
    text = tr(
        "A regression table needs more complete rows than terms. Complete rows: {count:,}.", count=count
    )
    return WorkbenchError(text, advice)


def check_references(data: Dataset, references: Mapping[str, str]) -> None:
    for name, label in references.items():
        if label not in (labels := data.schema[name].labels):
            raise WorkbenchError(
                tr("{name} has no label {label}.", name=quoted(name), label=quoted(label)),
                tr("It has {labels}.", labels=listed(labels, 20)) if labels else tr("It is a number."),
            )


def _check_size(rows: int, terms: int) -> None:
    if terms > (most := min(MOST_TERMS, MOST_CELLS // max(1, rows))):
        raise WorkbenchError(
            tr(
                "A regression table would have {count:,} terms, and the limit is {most:,}.",
                count=terms,
                most=most,
            ),
            tr("Remove some attributes."),
        )


def _independent(standard: Array) -> tuple[list[int], dict[int, list[int]]]:
    """Of terms that fix each other the first stays, as in R."""
    small: Any = np.linalg.qr(standard / np.sqrt(len(standard)), mode="r") if standard.size else standard
    kept, aliases, basis = list[int](), {}, np.empty((len(small), 0))
    for number, column in enumerate(small.T):
        rest = column - basis @ (basis.T @ column)
        # Once more, since rounding leaves a little of the earlier terms.
        rest -= basis @ (basis.T @ rest)
        if (size := np.linalg.norm(rest)) > _ALIASED:
            kept.append(number)
            basis = np.column_stack([basis, rest / size])
        else:
            parts = np.linalg.lstsq(small[:, kept], column)[0]
            aliases[number] = [kept[j] for j in np.flatnonzero(np.abs(parts) > 1e-6)]
    return kept, aliases
