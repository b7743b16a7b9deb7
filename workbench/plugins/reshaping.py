"""Steps that make one table of another. They set the task, so they run once, before any fold is drawn."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import ClassVar, NamedTuple

from workbench.data import Dataset, Note, Role, Schema
from workbench.language import tr
from workbench.storage.stored import Stored

from .capabilities import Objection
from .contracts import Filter, FittedFilter
from .progress import Progress
from .scheme import Scheme


class Reshaped(NamedTuple):
    """A table, with what the user should know of how it came about."""

    data: Dataset
    notes: tuple[Note, ...] = ()


class Horizon(Stored, stored_as="Horizon", typed=True):
    """A row knows only what lies `steps` rows or more before it by `time`, among those alike in `within`."""

    time: str
    within: tuple[str, ...]
    steps: int


class FittedReshape(FittedFilter, stored_as="FittedReshape", typed=True):
    """`notes` tell of the rows that it was fitted on. This base leaves new rows as they are."""

    notes: tuple[Note, ...] = field(default=(), kw_only=True)

    def reshape(self, data: Dataset) -> Reshaped:
        """New rows as the training rows were made. Their labels may go beyond the known ones."""
        return Reshaped(data)

    def transform(self, data: Dataset) -> Dataset:
        return self.reshape(data).data

    def needed_names(self) -> tuple[str, ...]:
        """The columns without which new rows cannot be reshaped."""
        return ()

    def needs(self) -> str:
        """What a model needs of new rows, in whole sentences."""
        return ""

    def looks_back(self) -> Horizon | None:
        return None

    def coming_rows(self) -> Dataset | None:
        """The rows that follow the last one in time, reshaped, where all their inputs are known."""
        return None

    def fitting_roles(self, data: Dataset) -> Mapping[str, Role]:
        """Those that follow from the step, for what it made. They may depend on a class that it made."""
        return {}


class Reshaper(Filter):
    """Rows that it makes get ids beyond those that it was given. It must learn nothing from the values."""

    group = "Reshape"
    combines_rows: ClassVar[bool] = False
    """A row that it gives depends on several that it is given."""

    @property
    def makes_rows(self) -> bool:
        """False where each row stays the same case, so that what tied it to others still holds."""
        return True

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> FittedReshape:
        raise NotImplementedError

    def training_rows(self, fitted: FittedReshape, data: Dataset) -> Reshaped:
        """Override it where they are treated differently from new ones."""
        return fitted.reshape(data)

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = self.fit(data, progress)
        progress(0.5)
        made, notes = self.training_rows(fitted, data)
        return replace(fitted, notes=(*notes, *fitted.notes)), made


def wrapping_objection(step: Scheme) -> Objection | None:
    """Why this filter cannot run inside a learner, if it cannot."""
    if not issubclass(step.plugin, Reshaper):
        return None
    return Objection(
        tr("{title} makes another table, so it cannot be part of a learner.", title=step.title),
        tr("Apply that filter in Preprocess instead."),
    )
