"""The ordered steps that turn an opened file into the data on screen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field, replace

import numpy as np

from workbench.data import Dataset, Kind, Note, Role
from workbench.data.roles import guess_roles
from workbench.data.schema import Roles
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT, Progress
from workbench.storage.soundness import require
from workbench.storage.stored import Stored
from workbench.wording import listed, quoted

from .background import Habits
from .reshaping import apply_after, with_fresh_roles
from .stage import Stage


class Step(Stored, stored_as="Step", eq=True, typed=True):
    scheme: Scheme
    enabled: bool = True


class Recipe(Stored, stored_as="Recipe", eq=True, typed=True):
    """`class_name` becomes the class as soon as it exists. Without one the data keeps its own.

    `roles` are those that the user chose. Each holds as soon as its attribute exists, and overrules a guess.
    `outcomes` has the label that matters, by the name of the class. No cell depends on it.
    """

    steps: tuple[Step, ...] = ()
    class_name: str | None = None
    roles: Roles = ()
    outcomes: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    def about(self, class_name: str, label: str | None) -> Recipe:
        """With this as the label that matters for a class, or with None the usual one."""
        others = tuple(pair for pair in self.outcomes if pair[0] != class_name)
        return replace(self, outcomes=others if label is None else (*others, (class_name, label)))

    def choosing(self, roles: Roles) -> Recipe:
        """With these roles over its own. There is one time, so an earlier one becomes an input."""
        is_timed = Role.TIME in dict(roles).values()
        own = {
            name: Role.INPUT.value if is_timed and role == Role.TIME else role for name, role in self.roles
        }
        return replace(self, roles=tuple((own | dict(roles)).items()))


class Prepared(Stored, stored_as="Prepared", typed=True):
    """An opened data set, a recipe, and all that came of them. It has a stage per enabled step.

    `guesses` are the roles that were guessed for the source, and None in a project from before roles.
    """

    source: Dataset
    recipe: Recipe
    stages: tuple[Stage, ...]
    data: Dataset
    habits: Habits = field(default_factory=Habits)
    guesses: Roles | None = None

    @property
    def raw(self) -> Dataset:
        """The data before any step, as new rows come."""
        return self.stages[0].before if self.stages else self.data

    @property
    def reshaping(self) -> tuple[Stage, ...]:
        """The stages up to the last one that reshapes. They set the task."""
        return self.stages[: max((n for n, stage in enumerate(self.stages, 1) if stage.reshapes), default=0)]

    def after_reshaping(self) -> Prepared:
        """As if the reshaped table had been opened, and the later steps were all."""
        if not (done := self.reshaping):
            return self
        table, later = done[-1].after, self.stages[len(done) :]
        class_name = self.recipe.class_name if table.schema.class_index is None else None
        recipe = Recipe(tuple(Step(stage.scheme) for stage in later), class_name, self.recipe.roles)
        return replace(self, source=table, recipe=recipe, stages=later)

    @property
    def raw_kept(self) -> Dataset:
        """`raw` without the rows that the steps removed."""
        raw, ids = self.raw, self.data.row_ids
        return raw if raw.row_ids is ids else raw.take(np.isin(raw.row_ids, ids))

    @property
    def tables(self) -> list[Dataset]:
        """The data before any step, and after each."""
        return [self.raw, *(stage.after for stage in self.stages)]

    @property
    def guessed_names(self) -> list[str]:
        """The attributes of `data` whose role is a guess."""
        schema, schemes = self.data.schema, [stage.scheme for stage in self.stages]
        chosen = {*dict(self.recipe.roles), *dict(self.source.schema.roles), schema.class_name}
        chosen.update(*(stage.names_given_roles for stage in self.stages))
        names = ((name, _names(self.source, schemes, name)) for name, _ in schema.roles)
        return [
            name
            for name, earlier in names
            if (self.guesses or self.reshaping) and not chosen.intersection(earlier)
        ]

    def cautions(self) -> list[Note]:
        """How the steps may mislead whoever tests a learner on this data."""
        texts = (stage.plugin.caution(stage.before.schema, self.data.schema) for stage in self.stages)
        return [*self.sample_notes(), *(Note(text, warning=True) for text in texts if text)]

    def sample_notes(self) -> list[Note]:
        """For every result, where a step took a sample."""
        notes = []
        for stage in self.stages:
            if stage.samples and len(stage.after) < len(stage.before):
                size = tr(
                    "This result is only of a sample: {kept:,} of the {rows:,} rows.",
                    kept=len(stage.after),
                    rows=len(stage.before),
                )
                how = stage.scheme.build().how_drawn(stage.before.schema)
                notes.append(Note(f"{size} {how}", warning=True))
        return notes

    def read_with(self, settings: ImportSettings) -> Prepared:
        """Remembering how the source was read, so that its models read new rows alike."""
        return replace(self, habits=Habits.of(settings))

    @classmethod
    def of(cls, data: Dataset | Prepared) -> Prepared:
        """A data set with an empty recipe, and its roles guessed."""
        return (data if isinstance(data, Prepared) else cls.unguessed(data)).with_guesses()

    @classmethod
    def unguessed(cls, data: Dataset) -> Prepared:
        """For a recipe to follow, which guesses for its own class."""
        return cls(data, Recipe(), (), data)

    def with_guesses(self) -> Prepared:
        """With its roles guessed, if they never were. No cell changes."""
        if self.guesses is not None:
            return self
        guesses = guess_roles(self.raw)

        def marked(data: Dataset) -> Dataset:
            return data.with_roles((*data.schema.roles, *guesses))

        stages = tuple(replace(s, before=marked(s.before), after=marked(s.after)) for s in self.stages)
        return replace(self, stages=stages, data=marked(self.data), guesses=guesses)

    def as_in_weka(self) -> Prepared:
        """As Weka would have it: every attribute but the class is an input, to the steps too."""
        if done := self.reshaping:
            # Weka would be given the reshaped table.
            rest = self.after_reshaping().as_in_weka()
            whole = (*done[:-1], replace(done[-1], after=rest.raw), *rest.stages)
            recipe = replace(self.recipe, steps=tuple(Step(stage.scheme) for stage in whole), roles=())
            return replace(self, recipe=recipe, stages=whole, data=rest.data, guesses=())
        steps = tuple(
            replace(step, scheme=step.scheme.as_in_weka(self.data.schema)) for step in self.recipe.steps
        )
        if steps == self.recipe.steps and not any(table.schema.roles for table in self.tables):
            return replace(self, guesses=())
        plain = replace(self, source=self.source.with_roles(()), stages=())
        plain = plain._carried_out(replace(self.recipe, steps=steps, roles=()), (), SILENT)
        # A step may give a role too.
        stages = (
            replace(s, before=s.before.with_roles(()), after=s.after.with_roles(())) for s in plain.stages
        )
        return replace(plain, stages=tuple(stages), data=plain.data.with_roles(()))

    def adding(self, scheme: Scheme | str, progress: Progress = SILENT) -> Prepared:
        """With one more step, bound to the names of the attributes that it picks now."""
        step = Step(Scheme.parse(scheme, "filter").bound(self.data.schema))
        return self.following(replace(self.recipe, steps=(*self.recipe.steps, step)), progress)

    def following(self, recipe: Recipe, progress: Progress = SILENT) -> Prepared:
        """The same source under another recipe. Steps that both start with are not run again."""
        is_alike = (recipe.class_name, recipe.roles) == (self.recipe.class_name, self.recipe.roles)
        return self._carried_out(recipe, self.guesses if is_alike else None, progress)

    def _carried_out(self, recipe: Recipe, guesses: Roles | None, progress: Progress) -> Prepared:
        schemes = [step.scheme for step in recipe.steps if step.enabled]
        names, chosen = (
            _names(self.source, schemes, recipe.class_name),
            _roles(self.source, schemes, recipe.roles),
        )
        data = self.source if recipe.class_name is None else self.source.with_class(None)
        data = _as_chosen(data, names[0], chosen[0])
        if guesses is None:
            guesses = tuple(pair for pair in guess_roles(data) if pair[0] not in chosen[0])
        data = data.with_roles((*data.schema.roles, *guesses))
        is_alike = (recipe.class_name, recipe.roles) == (self.recipe.class_name, self.recipe.roles)
        reusable = self.stages if is_alike and self.raw.schema == data.schema else ()
        stages: list[Stage] = []
        for number, scheme in enumerate(schemes):
            if number < len(reusable) and reusable[number].scheme == scheme:
                stages.append(reusable[number])
            else:
                reusable = ()
                progress(number / len(schemes), scheme.title)
                share = progress.between(number / len(schemes), (number + 1) / len(schemes))
                try:
                    fitted, filtered = apply_after(stages, scheme, data, share)
                except WorkbenchError as fault:
                    if number == len(schemes) - 1:
                        raise
                    raise WorkbenchError(
                        tr("In the step {title}: {message}", title=scheme.title, message=fault.message),
                        fault.advice,
                    ) from fault
                filtered = _as_chosen(filtered, names[number + 1], chosen[number + 1])
                filtered = with_fresh_roles(fitted, filtered, chosen[number + 1])
                stages.append(Stage(scheme, fitted, data, filtered))
            data = stages[-1].after
        return Prepared(self.source, recipe, tuple(stages), data, self.habits, guesses)

    def check(self) -> None:
        require(
            [step.scheme for step in self.recipe.steps if step.enabled] == [s.scheme for s in self.stages]
        )


def prepare(
    data: Dataset,
    filters: Iterable[Scheme | str] = (),
    class_name: str | None = None,
    strict: bool = True,
    roles: Mapping[str, str] | None = None,
) -> Prepared:
    """Apply the `filters` to `data` in order, with the class `class_name`, which a filter may make.

    Unless `strict`, a filter skips the attributes that it names and the data does not have. `roles` overrule
    the guesses, as in `{"patient": "group"}`.

    >>> prepare(wb.open_sample("iris"), ["Remove -R 1,2"]).data.schema.names
    ('petallength', 'petalwidth', 'class')
    """
    schemes = [Scheme.parse(scheme, "filter") for scheme in filters]
    class_name, chosen = class_and_roles(class_name, roles or {})
    if not strict:
        return Prepared.unguessed(data).following(Recipe(tuple(map(Step, schemes)), class_name, chosen))
    class_name = _names(data, schemes, class_name)[0]
    first = tuple(_roles(data, schemes, chosen)[0].items())
    prepared = Prepared.unguessed(data).following(Recipe((), class_name, first))
    for scheme in schemes:
        prepared = prepared.adding(scheme)
    if class_name is not None and prepared.data.schema.class_index is None:
        data.schema.index(class_name)
    check_roles(prepared)
    return prepared


def class_and_roles(class_name: str | None, roles: Mapping[str, str]) -> tuple[str | None, Roles]:
    """The class may be given among the roles."""
    if wrong := [role for role in roles.values() if role not in tuple(Role)]:
        advice = tr("The roles are {roles}.", roles=listed([role.value for role in Role]))
        raise WorkbenchError(tr("There is no role called {role}.", role=quoted(wrong[0])), advice)
    classes = {class_name, *(name for name, role in roles.items() if role == Role.CLASS)} - {None}
    if len(classes) > 1 or [*roles.values()].count(Role.TIME) > 1:
        raise WorkbenchError(tr("Only one attribute can be the class, and only one the time."))
    others = tuple((name, Role(role).value) for name, role in roles.items() if role != Role.CLASS)
    return next(iter(classes), None), others


def check_roles(prepared: Prepared) -> None:
    """Whether each chosen role has an attribute that can play it."""
    for name, role in prepared.recipe.roles:
        schema = next(
            (table.schema for table in prepared.tables[::-1] if name in table.schema), prepared.raw.schema
        )
        attribute = schema[name]
        if role == Role.TIME and not attribute.is_numeric:
            advice = tr("Change its type to date or numeric first.")
            raise WorkbenchError(
                tr("Only a date or a number can be the time, and {name} is neither.", name=quoted(name)),
                advice,
            )
        if role == Role.GROUP and attribute.kind is Kind.RELATIONAL:
            raise WorkbenchError(tr("A nested table such as {name} cannot be the group.", name=quoted(name)))


def _names(source: Dataset, schemes: list[Scheme], name: str | None) -> list[str | None]:
    """What an attribute is called before each step and after the last, since it may be chosen by a new name."""
    if name is None or name in source.schema:
        return [name] * (len(schemes) + 1)
    names = [name]
    for scheme in reversed(schemes):
        names.append(scheme.build().name_before(names[-1]))
    return [*reversed(names)]


def _roles(source: Dataset, schemes: list[Scheme], roles: Roles) -> list[dict[str, str]]:
    """The chosen roles, by the names that their attributes have before each step and after the last."""
    names = [(_names(source, schemes, name), role) for name, role in roles]
    return [{str(each[step]): role for each, role in names} for step in range(len(schemes) + 1)]


def _as_chosen(data: Dataset, class_name: str | None, roles: Mapping[str, str]) -> Dataset:
    data = data.with_roles({**dict(data.schema.roles), **roles})
    return (
        data.with_class(class_name) if data.schema.class_index is None and class_name in data.schema else data
    )
