"""A project's recipe and import settings, applied to other data."""

from dataclasses import replace
from pathlib import Path

from workbench.data import Dataset, Note
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings
from workbench.language import tr, trn
from workbench.models.extent import span
from workbench.models.recipe import Prepared, Recipe
from workbench.models.same_units import in_units_of
from workbench.plugins.progress import SILENT, Progress
from workbench.wording import quoted

from ..changes import stranded_steps
from ..document import Origin


def settings_as_in(origin: Origin, file: Path, given: ImportSettings) -> ImportSettings:
    """What was chosen for the project's file holds for another of its kind, unless `given` says otherwise."""
    if origin.path is None or origin.path.suffix.lower() != file.suffix.lower():
        return given
    return replace(origin.settings, **{key: value for key, value in vars(given).items() if value is not None})


def following_project(
    data: Dataset,
    saved: Prepared,
    class_name: str | None = None,
    no_class: bool = False,
    *,
    strict: bool = True,
    same_rows: bool = False,
    progress: Progress = SILENT,
) -> tuple[Prepared, tuple[Note, ...]]:
    """The steps are fitted on `data`. The class is the project's, unless one is named.

    Unless `strict`, a step that fails is switched off, and a class that is absent is no error.
    `same_rows` vouches that steps made by hand on rows still mean the same rows.
    """
    steps, texts = saved.recipe.steps, []
    source, converted = saved.source, list[Note]()
    if steps:
        # A step's numbers, such as the bound of a condition, are in the units that it was made for.
        data, converted = in_units_of(
            data, source.schema, lambda name: span(source.column(name)), words=False
        )
    by_place = [step for step in steps if step.enabled and step.scheme.build().names_rows]
    if by_place and not (same_rows or data.with_class(None).equals(saved.source.with_class(None))):
        steps = tuple(replace(step, enabled=False) if step in by_place else step for step in steps)
        text = trn(
            "Left out {n} step of the recipe, made by hand on rows of other data.",
            "Left out {n} steps of the recipe, made by hand on rows of other data.",
            len(by_place),
        )
        texts.append(text)
    name = class_name or saved.recipe.class_name or saved.source.schema.class_name
    wanted, own = name, data.schema.class_name
    if class_name is None and (no_class or saved.data.schema.class_index is None):
        data, name, wanted = data.with_class(None), None, None
    elif (
        not (class_name or saved.recipe.class_name)
        and name
        and (name == own or not (strict or name in data.schema))
    ):
        # Nobody chose that class, so the file's own is as good.
        name = None
    recipe = replace(saved.recipe, steps=steps, class_name=name)
    if strict:
        prepared = Prepared.unguessed(data).following(recipe, progress)
    else:
        prepared, failures = _as_far_as_it_fits(data, recipe, progress)
        texts += failures
    if wanted is not None and wanted not in data.schema:
        texts += _about_absent_class(wanted, prepared, strict)
    texts += stranded_steps(prepared).values()
    return prepared, (*converted, *(Note(text, warning=True) for text in texts))


def _as_far_as_it_fits(data: Dataset, recipe: Recipe, progress: Progress) -> tuple[Prepared, list[str]]:
    try:
        return Prepared.unguessed(data).following(recipe, progress), []
    except WorkbenchError:
        prepared, failures = Prepared.unguessed(data).following(replace(recipe, steps=())), []
    for number, step in enumerate(recipe.steps, 1):
        before = prepared.recipe.steps
        try:
            prepared = prepared.following(replace(recipe, steps=(*before, step)), progress)
        except WorkbenchError as fault:
            prepared = prepared.following(replace(recipe, steps=(*before, replace(step, enabled=False))))
            text = tr(
                "Step {number} ({filter}) does not fit, and is switched off. {reason}",
                number=number,
                filter=step.scheme.title,
                reason=fault.message,
            )
            failures.append(text)
    return prepared, failures


def _about_absent_class(name: str, prepared: Prepared, strict: bool) -> list[str]:
    """The source lacks it, though a step may have made it."""
    if (now := prepared.data.schema.class_name) is None:
        text = tr("The data has no column {name}, which is to be the class.", name=quoted(name))
        if strict:
            raise WorkbenchError(text, tr("Name another with --class."))
        return [text]
    if prepared.recipe.class_name is None:
        return [tr("The class {old} is gone, so {new} is the class now.", old=quoted(name), new=quoted(now))]
    return []
