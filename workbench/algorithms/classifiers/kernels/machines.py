"""Fitted support vector machines, as plain arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.data.arrays import object_array
from workbench.language import in_english, trn
from workbench.plugins import Dataset, Encoder, Scheme
from workbench.storage.stored import Stored

from ..linear.equations import Sums, dense, figure
from .solver import Machine, expansion


class Machines(Stored, stored_as="SupportVectorMachines"):
    """Machines that share their support vectors. `duals` is sparse, with a column per machine.

    `row_ids` names the instance behind each vector. Linear machines keep `sums` in place of the
    `vectors`, and those on text have no `encoder`.
    """

    kernel: Scheme
    encoder: Encoder | None
    row_ids: Array
    duals: Any
    biases: Array
    vectors: Any
    sums: Sums | None

    @classmethod
    def of(
        cls, kernel: Scheme, encoder: Encoder | None, data: Dataset, inputs: Any, machines: Sequence[Machine]
    ) -> Machines:
        from scipy import sparse

        rows, places = np.unique(np.concatenate([m.support for m in machines]), return_inverse=True)
        owners = np.repeat(np.arange(len(machines)), [len(m.support) for m in machines])
        values = np.concatenate([m.duals for m in machines])
        duals = sparse.csc_array((values, (places, owners)), shape=(len(rows), len(machines)))
        biases, weights = (
            np.array([m.bias for m in machines]),
            [m.weights for m in machines if m.weights is not None],
        )
        sums = Sums(encoder, np.column_stack(weights), biases) if encoder and weights else None
        return cls(kernel, encoder, data.row_ids[rows], duals, biases, None if sums else inputs[rows], sums)

    def check(self) -> None:
        vectors = len(self.row_ids) if self.sums else self.vectors.shape[0]
        if self.duals.shape != (vectors, len(self.biases)):
            raise ValueError("the duals do not match the vectors")

    def keeps_rows(self) -> bool:
        return self.vectors is not None

    def outputs(self, data: Dataset) -> Array:
        """A row per instance and a column per machine."""
        if self.sums is not None:
            return self.sums.of(data)
        inputs = kernel_inputs(self.encoder, data)
        if isinstance(self.vectors, np.ndarray):
            inputs = dense(inputs)
        return expansion(self.kernel.build(), inputs, self.vectors, self.duals) + self.biases

    def support_of(self, index: int) -> tuple[Array, Array]:
        """The row ids of one machine's support vectors, and their signed weights."""
        column = self.duals[:, [index]].tocoo()
        return self.row_ids[column.row], column.data

    @in_english()
    def describe(self, index: int, scaled_as: str) -> str:
        count = trn("{n} support vector", "{n} support vectors", len(self.support_of(index)[0]))
        if self.sums is None:
            return f"{count}, and a bias of {figure(self.biases[index])}."
        return f"Linear, with {count}. Its attribute weights:\n\n{self.sums.equation(index, scaled_as)}"


def kernel_inputs(encoder: Encoder | None, data: Dataset) -> Any:
    if encoder is not None:
        return encoder.matrix(data)
    columns = [data.column(index) for index in data.schema.inputs]
    return object_array([tuple(text or "" for text in row) for row in zip(*columns, strict=True)])
