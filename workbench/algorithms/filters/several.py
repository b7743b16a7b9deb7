"""Several filters as one, and none."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Dataset,
    Filter,
    FittedFilter,
    Objection,
    Progress,
    Schema,
    SchemeList,
    View,
    WorkbenchError,
    apply_filter,
)
from workbench.plugins.reshaping import Reshaper

_ON_ITS_OWN = tr("Apply it as a step of its own.")


class AllFilter(Filter):
    name = "weka.filters.AllFilter"
    # Mostly empty columns are held sparsely without being asked.
    other_names = (
        "weka.filters.unsupervised.instance.NonSparseToSparse",
        "weka.filters.unsupervised.instance.SparseToNonSparse",
    )
    group = "Combining"
    summary = tr("Changes nothing. Weka's sparse converters lead here, since every learner takes both forms.")

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> FittedFilter:
        return FittedFilter()


class Chain(FittedFilter, stored_as="MultiFilter"):
    steps: tuple[FittedFilter, ...]

    def transform(self, data: Dataset) -> Dataset:
        for step in self.steps:
            data = step.transform(data)
        return data

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        for step in reversed(self.steps):
            later = later if type(step) is FittedFilter else step.wider_inputs(later)
        return later

    def views(self, data: Dataset) -> Sequence[View]:
        views = []
        for number, step in enumerate(self.steps, 1):
            views += [replace(view, title=f"{number}. {view.title}") for view in step.views(data)]
            data = step.transform(data)
        return views


class MultiFilter(Filter):
    """It always counts as learning, since what a later member sees is only known once the others have run."""

    name = "weka.filters.MultiFilter"
    group = "Combining"
    summary = tr("Runs several filters in turn, where only one can be given, as in FilteredClassifier.")
    weka_defaults = {"-S": "1"}

    filters = SchemeList(
        "-F", ["AllFilter"], tr("Filters"), tr("They run from the top down."), kind="filter", weka="filters"
    )

    def objection(self, schema: Schema) -> Objection | None:
        for scheme in self.filters:
            member = scheme.build()
            if isinstance(member, Reshaper) or member.by_hand or member.names_rows:
                return Objection(
                    tr("{title} cannot be part of MultiFilter.", title=scheme.title), _ON_ITS_OWN
                )
        return self.filters[0].build().objection(schema)

    def uses_class(self, schema: Schema) -> bool:
        return self._any(lambda member: member.uses_class(schema))

    def invents_rows(self, schema: Schema) -> bool:
        return self._any(lambda member: member.invents_rows(schema))

    def caution(self, schema: Schema, final: Schema) -> str:
        cautions = []
        for scheme in self.filters:
            with suppress(WorkbenchError):
                cautions.append(scheme.build().caution(schema, final))
        return " ".join(filter(None, cautions))

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        steps, count = [], len(self.filters)
        for done, scheme in enumerate(self.filters):
            sample = data.take(slice(100))
            fitted, data = apply_filter(scheme, data, progress.between(done / count, (done + 1) / count))
            # A change to the class sets the task, so a test must be able to tell that step from the others.
            if sample.schema.class_index is not None and not sample.has_class_of(fitted.transform(sample)):
                raise WorkbenchError(
                    tr("{title} changes the class, so it cannot be part of MultiFilter.", title=scheme.title),
                    _ON_ITS_OWN,
                )
            steps.append(fitted)
        return Chain(tuple(steps)), data

    def _any(self, holds: Callable[[Filter], bool]) -> bool:
        try:
            return any(holds(scheme.build()) for scheme in self.filters)
        except WorkbenchError:
            # It picks an attribute that an earlier member makes.
            return True
