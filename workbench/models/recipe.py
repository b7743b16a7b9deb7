"""The ordered steps that turn an opened file into the data on screen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import field, replace

import numpy as np

from workbench.data import Dataset, Note
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings
from workbench.language import tr
from workbench.plugins import Filter, FittedFilter, Scheme, apply_filter
from workbench.plugins.progress import SILENT, Progress
from workbench.storage.soundness import require
from workbench.storage.stored import Stored

from .background import Habits


class Step(Stored, stored_as="Step", eq=True, typed=True):
    scheme: Scheme
    enabled: bool = True


class Recipe(Stored, stored_as="Recipe", eq=True, typed=True):
    """`class_name` becomes the class as soon as it exists. Without one the data keeps its own."""

    steps: tuple[Step, ...] = ()
    class_name: str | None = None


class Stage(Stored, stored_as="Stage", typed=True):
    """A step as it was carried out."""

    scheme: Scheme
    fitted: FittedFilter
    before: Dataset
    after: Dataset

    @property
    def plugin(self) -> Filter:
        return self.scheme.build()


class Prepared(Stored, stored_as="Prepared", typed=True):
    """An opened data set, a recipe, and all that came of them. It has a stage per enabled step."""

    source: Dataset
    recipe: Recipe
    stages: tuple[Stage, ...]
    data: Dataset
    habits: Habits = field(default_factory=Habits)

    @property
    def raw(self) -> Dataset:
        """The data before any step, as new rows come."""
        return self.stages[0].before if self.stages else self.data

    @property
    def raw_kept(self) -> Dataset:
        """`raw` without the rows that the steps removed."""
        raw, ids = self.raw, self.data.row_ids
        return raw if raw.row_ids is ids else raw.take(np.isin(raw.row_ids, ids))

    def cautions(self) -> list[Note]:
        """How the steps may mislead whoever tests a learner on this data."""
        texts = (stage.plugin.caution(stage.before.schema, self.data.schema) for stage in self.stages)
        return [Note(text, warning=True) for text in texts if text]

    def read_with(self, settings: ImportSettings) -> Prepared:
        """Remembering how the source was read, so that its models read new rows alike."""
        return replace(self, habits=Habits.of(settings))

    @classmethod
    def of(cls, data: Dataset | Prepared) -> Prepared:
        """A data set as it is, with an empty recipe."""
        return data if isinstance(data, Prepared) else cls(data, Recipe(), (), data)

    def adding(self, scheme: Scheme | str, progress: Progress = SILENT) -> Prepared:
        """With one more step, bound to the names of the attributes that it picks now."""
        step = Step(Scheme.parse(scheme, "filter").bound(self.data.schema))
        return self.following(replace(self.recipe, steps=(*self.recipe.steps, step)), progress)

    def following(self, recipe: Recipe, progress: Progress = SILENT) -> Prepared:
        """The same source under another recipe. Steps that both start with are not run again."""
        reusable = self.stages if recipe.class_name == self.recipe.class_name else ()
        schemes = [step.scheme for step in recipe.steps if step.enabled]
        data = self.source if recipe.class_name is None else self.source.with_class(None)
        names = _class_names(self.source, schemes, recipe.class_name)
        data = _with_class_once_there(data, names[0])
        if reusable and reusable[0].before.schema.class_name != data.schema.class_name:
            reusable = ()
        stages: list[Stage] = []
        for number, scheme in enumerate(schemes):
            if number < len(reusable) and reusable[number].scheme == scheme:
                stages.append(reusable[number])
            else:
                reusable = ()
                progress(number / len(schemes), scheme.title)
                share = progress.between(number / len(schemes), (number + 1) / len(schemes))
                try:
                    fitted, filtered = apply_filter(scheme, data, share)
                except WorkbenchError as fault:
                    if number == len(schemes) - 1:
                        raise
                    raise WorkbenchError(
                        tr("In the step {title}: {message}", title=scheme.title, message=fault.message),
                        fault.advice,
                    ) from fault
                stages.append(
                    Stage(scheme, fitted, data, _with_class_once_there(filtered, names[number + 1]))
                )
            data = stages[-1].after
        return Prepared(self.source, recipe, tuple(stages), data, self.habits)

    def check(self) -> None:
        require(
            [step.scheme for step in self.recipe.steps if step.enabled] == [s.scheme for s in self.stages]
        )


def prepare(
    data: Dataset, filters: Iterable[Scheme | str] = (), class_name: str | None = None, strict: bool = True
) -> Prepared:
    """Apply the `filters` to `data` in order, with the class `class_name`, which a filter may make.

    Unless `strict`, a filter skips the attributes that it names and the data does not have.

    >>> prepare(wb.open_sample("iris"), ["Remove -R 1,2"]).data.schema.names
    ('petallength', 'petalwidth', 'class')
    """
    schemes = [Scheme.parse(scheme, "filter") for scheme in filters]
    if not strict:
        return Prepared.of(data).following(Recipe(tuple(map(Step, schemes)), class_name))
    class_name = _class_names(data, schemes, class_name)[0]
    prepared = Prepared.of(data).following(Recipe((), class_name))
    for scheme in schemes:
        prepared = prepared.adding(scheme)
    if class_name is not None and prepared.data.schema.class_index is None:
        data.schema.index(class_name)
    return prepared


def _class_names(source: Dataset, schemes: list[Scheme], name: str | None) -> list[str | None]:
    """What the class is called before each step and after the last, since it may be chosen by a new name."""
    if name is None or name in source.schema:
        return [name] * (len(schemes) + 1)
    names = [name]
    for scheme in reversed(schemes):
        names.append(scheme.build().name_before(names[-1]))
    return [*reversed(names)]


def _with_class_once_there(data: Dataset, name: str | None) -> Dataset:
    return data.with_class(name) if data.schema.class_index is None and name in data.schema else data
