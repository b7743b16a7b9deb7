"""A learner with everything that new rows must pass through to reach it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from workbench.data import Alignment, Array, Attribute, Dataset, Schema, align
from workbench.formats.archive import read_archive, write_archive
from workbench.plugins import FittedFilter, RowFilter, Scheme
from workbench.plugins.contracts import Fitted
from workbench.plugins.storage import Packer, Unpacker
from workbench.plugins.stored import Stored

from .background import Habits, typical_values
from .recipe import Prepared
from .threshold import WithThreshold, decide


class FittedStep(Stored, stored_as="FittedStep"):
    """`class_name` is the class after the step, which may have made or renamed it."""

    scheme: Scheme
    fitted: FittedFilter
    class_name: str | None


class Model(Stored, stored_as="Model"):
    """`unused` names the attributes of `input_schema` that no prediction depends on.

    `typical` has a value for each of them all, as `typical_values` gives it.
    """

    scheme: Scheme
    input_schema: Schema
    steps: tuple[FittedStep, ...]
    learner: Fitted
    unused: tuple[str, ...] = ()
    typical: Array | None = None
    habits: Habits = Habits()

    @classmethod
    def of(cls, prepared: Prepared, scheme: Scheme, learner: Fitted) -> Model:
        """Wrap a learner that was fitted on `prepared.data`, or on some of its columns."""
        schema = learner.schema
        needed = {schema.names[index] for index in scheme.build().handles().usable_inputs(schema)}
        needed |= {schema.class_name} if schema.class_name is not None else set()
        wider: Mapping[str, Attribute] = {}
        for stage in reversed(prepared.stages):
            if not (stage.plugin.only_selects or isinstance(stage.plugin, RowFilter)):
                needed = set(stage.before.schema.names)
            if not (stage.plugin.only_selects or type(stage.fitted) is FittedFilter):
                wider = stage.fitted.wider_inputs(wider)
        first = prepared.raw
        steps = tuple(FittedStep(s.scheme, s.fitted, s.after.schema.class_name) for s in prepared.stages)
        inputs = replace(first.schema, attributes=tuple(wider.get(a.name, a) for a in first.schema))
        unused = tuple(name for name in inputs.names if name not in needed)
        return cls(scheme, inputs, steps, learner, unused, typical_values(first, inputs), prepared.habits)

    def align(self, data: Dataset) -> Alignment:
        """Raw rows as the learner takes them, with what did not match by name or label."""
        alignment = align(data, self.input_schema, optional=self.unused)
        rows = alignment.data
        for step in self.steps:
            rows = step.fitted.transform(rows).with_class(step.class_name)
        wanted = self.learner.schema
        if rows.schema.names != wanted.names:
            rows = rows.select(map(rows.schema.index, wanted.names))
        return replace(alignment, data=rows.with_class(wanted.class_index))

    def predict(self, data: Dataset) -> Array:
        """For raw rows: a probability per label, a number, or a cluster. `align` names mismatches."""
        return self.learner.predict(self.align(data).data.with_class_hidden())

    def decide(self, output: Array) -> Array:
        """The answers for what `predict` gave: labels' codes, with -1 for none. Numbers and clusters stay.

        It is the likeliest label, unless the model keeps a threshold.
        """
        if output.ndim == 1:
            return output
        return decide(output, self.learner.threshold if isinstance(self.learner, WithThreshold) else None)

    def save(self, path: str | PathLike[str]) -> None:
        packer = Packer()
        write_archive(Path(path), "model", packer.pack(self), packer.arrays)

    def check(self) -> None:
        if not (isinstance(self.learner, Fitted) and isinstance(self.input_schema, Schema)):
            raise ValueError("no learner")


def load_model(path: str | PathLike[str]) -> Model:
    with read_archive(Path(path), "model") as (content, arrays):
        model = Unpacker(arrays).unpack(content)
        if not isinstance(model, Model):
            raise ValueError("not a model")
        return model
