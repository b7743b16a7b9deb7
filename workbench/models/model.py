"""A learner with everything that new rows must pass through to reach it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field, replace
from os import PathLike
from pathlib import Path

import numpy as np

from workbench.data import Alignment, Array, Attribute, Dataset, Kind, Note, Schema, align
from workbench.data.arrays import is_missing
from workbench.errors import FileError, WorkbenchError
from workbench.language import tr, translatable
from workbench.plugins import FittedClassifier, FittedClusterer, FittedFilter, RowFilter, Scheme
from workbench.plugins.contracts import Fitted
from workbench.plugins.packing import Packer, Unpacker
from workbench.storage.archive import read_archive, write_archive
from workbench.storage.soundness import is_sound
from workbench.storage.stored import UNSAVED, Stored

from .background import Habits, are_values_of, typical_values
from .error_ranges import USUAL_PERCENT, ErrorRanges
from .extent import Extent
from .recipe import Prepared
from .row_digest import RowDigest
from .same_units import Span, in_units_of
from .shaping import Shaping
from .stage import Stage
from .stand_ins import StandIns
from .threshold import WithThreshold, decide


class FittedStep(Stored, stored_as="FittedStep"):
    """`class_name` is the class after the step, which may have made or renamed it."""

    scheme: Scheme
    fitted: FittedFilter
    class_name: str | None

    def check(self) -> None:
        if not (isinstance(self.scheme, Scheme) and isinstance(self.fitted, FittedFilter)):
            raise ValueError("not a step")


class Model(Stored, stored_as="Model"):
    """What `scheme` learned: the fitted `steps` and `learner`, for rows that have the `input_schema`.

    `unused` names the attributes that no prediction depends on. `typical` has a value for each attribute,
    as `typical_values` gives it. `habits` say how the training file was written, and `file_name` is where a
    loaded model came from. `digests` are of the training rows, without their class and with it,
    and `extent` is the range of values that it has seen. `shaping` makes rows of the `input_schema` from
    those of a table that was joined, summarised or otherwise reshaped, and the answers are for those.
    `ranges` hold its errors on unseen rows, for `interval`. A row's reasons are found with `stand_ins`, and
    are about the `outcome` that matters.

    >>> iris = wb.open_sample("iris")
    >>> wb.classify(iris, "J48").model.predict(iris.take([0])).tolist()
    [[1.0, 0.0, 0.0]]
    """

    scheme: Scheme
    input_schema: Schema
    steps: tuple[FittedStep, ...]
    learner: Fitted
    unused: tuple[str, ...] = ()
    typical: Array | None = None
    habits: Habits = Habits()
    extent: Extent | None = field(default=None, kw_only=True)
    digests: tuple[RowDigest, ...] = field(default=(), kw_only=True)
    shaping: Shaping | None = field(default=None, kw_only=True)
    ranges: ErrorRanges | None = field(default=None, kw_only=True)
    stand_ins: StandIns | None = field(default=None, kw_only=True)
    outcome: str | None = field(default=None, kw_only=True)
    file_name: str = field(default="", kw_only=True, metadata=UNSAVED)

    @classmethod
    def of(cls, prepared: Prepared, scheme: Scheme, learner: Fitted) -> Model:
        """Wrap a learner that was fitted on `prepared.data`, or on some of its columns."""
        if prepared.reshaping:
            model = cls.of(prepared.after_reshaping(), scheme, learner)
            return replace(model, shaping=Shaping.of(prepared.reshaping))
        schema = learner.schema
        needed = {schema.names[index] for index in scheme.build().handles().usable_inputs(schema)}
        needed |= {schema.class_name} if schema.class_name is not None else set()
        wider: Mapping[str, Attribute] = {}
        for stage in reversed(prepared.stages):
            if not (stage.plugin.only_selects or isinstance(stage.plugin, RowFilter)):
                passed = _passed_texts(stage.before, stage.after) | _passed_carried(stage)
                needed = set(stage.before.schema.names) - (passed - needed)
            if not (stage.plugin.only_selects or type(stage.fitted) is FittedFilter):
                wider = stage.fitted.wider_inputs(wider)
        first = prepared.raw
        steps = tuple(FittedStep(s.scheme, s.fitted, s.after.schema.class_name) for s in prepared.stages)
        widened = (
            replace(wider[a.name], description=a.description) if a.name in wider else a for a in first.schema
        )
        inputs = replace(first.schema, attributes=tuple(widened))
        unused = tuple(name for name in inputs.names if name not in needed)
        model = cls(scheme, inputs, steps, learner, unused, typical_values(first, inputs), prepared.habits)
        kept = prepared.raw_kept
        rows = align(kept, inputs).data
        if isinstance(learner, FittedClassifier):
            model = replace(model, digests=tuple(RowDigest.of(rows, each) for each in model._digested()))
        return replace(model, extent=Extent.of(kept))

    def _digested(self) -> list[list[int]]:
        schema = self.input_schema
        inputs = [*map(schema.index, self.asked_names)]
        return [inputs] if schema.class_index is None else [inputs, [*inputs, schema.class_index]]

    def training_rows_among(self, alignment: Alignment) -> int:
        """About how many of the rows that `align` was given are training rows, if most are, and else 0."""
        rows = alignment.before_steps
        if rows is None or not self.digests:
            return 0
        has_class = rows.schema.class_index is not None and len(rows.labelled()) > 0
        return self.digests[has_class].repeated(rows, self._digested()[has_class])

    @property
    def asked_names(self) -> list[str]:
        """The attributes that a new row should bring. To a clusterer the class is one of them."""
        hidden, name = set(self.unused), self.input_schema.class_name
        if name is not None and not (
            isinstance(self.learner, FittedClusterer) and name in self.learner.schema
        ):
            hidden.add(name)
        return [name for name in self.input_schema.names if name not in hidden]

    def span_of(self, name: str) -> Span:
        if self.extent is None:
            return np.nan, np.nan
        index = self.input_schema.index(name)
        return float(self.extent.low[index]), float(self.extent.high[index])

    def align(self, data: Dataset) -> Alignment:
        """Raw rows as the learner takes them, with what did not match by name or label."""
        with self.blaming_file():
            shaped, said = None, tuple[Note, ...]()
            if self.shaping and not self.shaping.is_done_to(data, self.input_schema, self.asked_names):
                shaped, said = self.shaping.shaped(data, self.unused)
                data = shaped
            data, notes = in_units_of(data, self.input_schema, self.span_of, self.unused)
            alignment = align(data, self.input_schema, optional=self.unused)
            rows, lost = alignment.data, dict[str, Array]()
            for step in self.steps:
                before, rows = rows, step.fitted.transform(rows).with_class(step.class_name)
                lost |= _lost_values(before, rows)
            wanted = self.learner.schema
            if rows.schema.names != wanted.names:
                rows = rows.select(map(rows.schema.index, wanted.names))
            if self.file_name and not (len(rows) == len(data) and _suit(rows, wanted)):
                raise ValueError("the steps do not give what the learner takes")
            return replace(
                alignment,
                data=rows.with_class(wanted.class_index).with_roles(wanted.roles),
                unit_notes=(*said, *notes),
                shaped=shaped,
                before_steps=alignment.data,
                lost_in_steps=lost,
            )

    def predict(self, data: Dataset) -> Array:
        """For raw rows: a probability per label, a number, or a cluster. `align` names mismatches."""
        return self.predict_aligned(self.align(data).data)

    def predict_aligned(self, rows: Dataset) -> Array:
        """`predict` for what `align` gave."""
        with self.blaming_file():
            output = self.learner.predict(rows.with_class_hidden())
            if self.file_name and not _is_answer(output, len(rows), self.learner):
                raise ValueError("the learner's output does not fit its class")
            return output

    @contextmanager
    def blaming_file(self) -> Iterator[None]:
        """Damage that loading could not see shows when the model is used, and must be a message then too."""
        try:
            with np.errstate(all="ignore" if self.file_name else None):
                yield
        except WorkbenchError:
            raise
        except Exception as fault:
            if not self.file_name:
                raise
            message = (
                tr("The model in {file_name} ran out of memory.", file_name=self.file_name)
                if isinstance(fault, MemoryError)
                else tr("The model in {file_name} does not work.", file_name=self.file_name)
            )
            advice = tr("Its file may be damaged. Use another copy, or save the model again.")
            raise FileError(message, advice) from fault

    def decide(self, output: Array) -> Array:
        """The answers for what `predict` gave: labels' codes, with -1 for none. Numbers and clusters stay.

        It is the likeliest label, unless the model keeps a threshold.
        """
        if output.ndim == 1:
            return output
        return decide(output, self.learner.threshold if isinstance(self.learner, WithThreshold) else None)

    def interval(self, output: Array, percent: float = USUAL_PERCENT) -> tuple[Array, Array]:
        """For numbers that `predict` gave: the lower and upper ends that hold the truth in `percent` of cases."""
        if output.ndim == 2 or isinstance(self.learner, FittedClusterer):
            raise WorkbenchError(tr("Only a prediction of a number has a range."))
        if self.ranges is None:
            raise WorkbenchError(
                tr("This model keeps no errors to make a range from."),
                tr("It is from an earlier version, or had too few rows. Train it again, and save it again."),
            )
        return self.ranges.around(output, percent)

    def save(self, path: str | PathLike[str]) -> None:
        packer = Packer()
        write_archive(Path(path), "model", packer.pack(self), packer.arrays)

    def check(self) -> None:
        if not (
            isinstance(self.learner, FittedClassifier | FittedClusterer)
            and isinstance(self.scheme, Scheme)
            and isinstance(self.input_schema, Schema)
            and isinstance(self.habits, Habits)
            and isinstance(self.shaping, Shaping | None)
            and isinstance(self.ranges, ErrorRanges | None)
            and isinstance(self.outcome, str | None)
            and (self.stand_ins is None or self.stand_ins.suit(self.input_schema))
            and all(isinstance(step, FittedStep) for step in self.steps)
            and all(isinstance(name, str) for name in self.unused)
            and (isinstance(self.learner, FittedClusterer) or self.learner.schema.class_index is not None)
            and all(isinstance(digest, RowDigest) for digest in self.digests)
            and len(self.digests) in (0, len(self._digested()))
            and (self.extent is None or len(self.extent.low) == len(self.input_schema))
            and (self.typical is None or are_values_of(self.input_schema, self.typical))
        ):
            raise ValueError("not a model")


def load_model(path: str | PathLike[str]) -> Model:
    """Read the model that `Model.save` or the window wrote to `path`.

    >>> wb.classify(wb.open_sample("iris"), "J48").model.save("iris.model")
    >>> load_model("iris.model").scheme.title
    'J48'
    """
    with read_archive(Path(path), translatable("model")) as (content, arrays), np.errstate(all="ignore"):
        model = Unpacker(arrays).unpack(content)
        if not isinstance(model, Model):
            raise ValueError("not a model")
        return replace(model, file_name=Path(path).name)


def _passed_texts(before: Dataset, after: Dataset) -> set[str]:
    """The text columns that a step only hands on. One that adds a column may have read any of them."""
    if before.schema.names != after.schema.names:
        return set()
    pairs = zip(before.schema, after.schema, strict=True)
    return {old.name for old, new in pairs if old.kind is new.kind is Kind.STRING}


def _lost_values(before: Dataset, after: Dataset) -> dict[str, Array]:
    """Where an input changed its type, the rows whose value it had no place for."""
    old, new = before.schema, after.schema
    retyped = (a.name for a in old if a.name in new and new[a.name].kind is not a.kind)
    lost = {name: is_missing(after.column(name)) & ~is_missing(before.column(name)) for name in retyped}
    return {name: rows for name, rows in lost.items() if name != new.class_name and rows.any()}


def _passed_carried(stage: Stage) -> set[str]:
    """A step reads a carried column only where it is told to, by name or by an expression."""
    schema, text = stage.before.schema, stage.scheme.full_text
    is_expression = "expression" in stage.plugin.options()
    return {name for name in (schema.names[j] for j in schema.carried) if not (name in text or is_expression)}


def _suit(rows: Dataset, schema: Schema) -> bool:
    """Kernels take a label's code for a place in their arrays."""
    alike = all((a.kind, a.labels) == (b.kind, b.labels) for a, b in zip(rows.schema, schema, strict=True))
    return alike and is_sound(rows)


def _is_answer(output: Array, rows: int, learner: Fitted) -> bool:
    if isinstance(learner, FittedClusterer):
        fits = output.dtype.kind == "i" and ((output >= -1) & (output < learner.cluster_count)).all()
        return output.shape == (rows,) and bool(fits)
    if output.dtype.kind != "f":
        return False
    target = learner.schema.class_attribute
    if target.is_nominal:
        return output.shape == (rows, len(target.labels)) and bool((np.abs(output - 0.5) < 0.501).all())
    return target.is_numeric and output.shape == (rows,)
