"""A weighted sum of encoded attributes, and the ways to show one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.language import tr, trn
from workbench.plugins import BarsView, ChoiceView, Dataset, Encoder, Number, TextView, View
from workbench.plugins.encoding import encoded_width
from workbench.storage.stored import Stored
from workbench.wording import rounded

from .joint import joint_weights

MOST_TERMS = 2_000
"""Tables and text show no more terms than this, the largest ones."""
MOST_BARS = 25


class Sums(Stored, stored_as="LinearSums"):
    """`weights` has a row per encoded column and a column per sum. It applies to the scaled values."""

    encoder: Encoder
    weights: Array
    biases: Array

    def check(self) -> None:
        if self.weights.shape != (len(self.encoder.scales), len(self.biases)):
            raise ValueError("the weights do not match the attributes")

    def of(self, data: Dataset) -> Array:
        return self.encoder.matrix(data) @ self.weights + self.biases

    @property
    def coefficients(self) -> Array:
        """The weights in the attributes' own units."""
        return self.weights / self.encoder.scales[:, None]

    @property
    def intercepts(self) -> Array:
        return self.biases - self.encoder.offsets @ self.coefficients

    def shown(self, keep_zeros: bool = False) -> Array:
        """The columns that get a line in a table or an equation, in order."""
        sizes = np.abs(self.weights).max(axis=1, initial=0)
        largest = np.sort(np.argsort(-sizes, kind="stable")[:MOST_TERMS])
        return largest if keep_zeros else largest[sizes[largest] > 0]

    def equation(self, index: int, scaled_as: str = "") -> str:
        """One sum, a term a line: in the attributes' own units, or in those that `scaled_as` names."""
        values, constants = (self.weights, self.biases) if scaled_as else (self.coefficients, self.intercepts)
        prefix = f"({scaled_as}) " if scaled_as else ""
        shown = [column for column in self.shown() if values[column, index]]
        terms = [(values[column, index], f" * {prefix}{self.encoder.names[column]}") for column in shown]
        lines = [f" {'-' if value < 0 else '+'} {figure(abs(value)):>12}{name}" for value, name in terms]
        if hidden := int(np.count_nonzero(values[:, index])) - len(shown):
            lines.append(" + " + trn("{n} smaller term", "{n} smaller terms", hidden))
        lines.append(f" {'-' if constants[index] < 0 else '+'} {figure(abs(constants[index])):>12}")
        return "\n".join(lines)

    def equations_view(self, headings: Sequence[str], caption: str) -> TextView:
        blocks = (f"{heading} =\n{self.equation(index)}" for index, heading in enumerate(headings))
        caption += " " + tr("A term such as outlook=sunny is 1 where it is true, and otherwise 0.")
        return TextView(tr("Equation"), "\n\n".join(blocks), caption=caption)

    def bars(self, index: int, title: str, value_label: str, caption: str, data: Dataset) -> BarsView:
        """The largest weights of one sum, which compare fairly where the attributes were scaled."""
        weights, is_joint = joint_weights(self.encoder, self.weights[:, index], data)
        order = np.argsort(-np.abs(weights), kind="stable")[:MOST_BARS]
        order = order[weights[order] != 0]
        if len(order) < np.count_nonzero(weights):
            caption += " " + tr(
                "These are the {count} largest of {total:,}.",
                count=MOST_BARS,
                total=np.count_nonzero(weights),
            )
        if is_joint[order].any():
            caption += " " + tr(
                "* marks collinear attributes, which move together. Such a bar includes what moves with it, "
                "so these bars do not add up."
            )
        names = [self.encoder.names[column] + " *" * int(is_joint[column]) for column in order]
        return BarsView(title, value_label, names, weights[order], caption=caption)


def figure(number: float) -> str:
    """Four decimals as in Weka, unless that would hide a small number or spell out a huge one."""
    return f"{number:.3g}" if 0 < abs(number) < 0.001 or abs(number) >= 1e12 else rounded(number)


def one_of(prompt: str, choices: Sequence[str], make: Callable[[int], View]) -> View:
    """The only view, or a choice among several that has the first one's title."""
    first = make(0)
    return (
        first if len(choices) == 1 else ChoiceView(first.title, prompt, choices, make, caption=first.caption)
    )


def encoded_bytes(data: Dataset) -> float:
    return 3.0 * data.size_in_bytes() if data.is_sparse else 8.0 * len(data) * encoded_width(data.schema)


def dense(matrix: Any) -> Array:
    if isinstance(matrix, np.ndarray):
        return matrix
    check_cells(*matrix.shape)
    return matrix.toarray()


def lasso_option() -> Number:
    return Number(
        "-L1",
        0.0,
        tr("L1 penalty (lasso)"),
        tr(
            "Charges for the size of each weight, which sets those of weak attributes to exactly 0. Try 1, 10, 100."
        ),
        low=0,
        advanced=True,
    )
