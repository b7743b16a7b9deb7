"""A project's recipe, applied to other data."""

from workbench.data import Dataset, Note
from workbench.errors import WorkbenchError
from workbench.models.recipe import Prepared, Recipe
from workbench.wording import counted, quoted

from ..changes import stranded_steps


def following_project(
    data: Dataset, saved: Prepared, class_name: str | None = None, no_class: bool = False
) -> tuple[Prepared, tuple[Note, ...]]:
    """The steps are fitted on `data`. The class is the project's, unless one is named."""
    steps, notes = saved.recipe.steps, []
    by_place = [step for step in steps if step.enabled and step.scheme.build().names_rows]
    if by_place and not data.with_class(None).equals(saved.source.with_class(None)):
        steps = tuple(step for step in steps if step not in by_place)
        text = f"Left out {counted(len(by_place), 'step')} of the recipe, made by hand on rows of other data."
        notes.append(Note(text, warning=True))
    name = class_name or saved.recipe.class_name or saved.source.schema.class_name
    if class_name is None and (no_class or saved.data.schema.class_index is None):
        data, name = data.with_class(None), None
    prepared = Prepared.of(data).following(Recipe(steps, name))
    if name is not None and name not in data.schema and prepared.data.schema.class_index is None:
        raise WorkbenchError(
            f"The data has no column {quoted(name)}, which is to be the class.", "Name another with --class."
        )
    notes += [Note(text, warning=True) for text in stranded_steps(prepared).values()]
    return prepared, tuple(notes)
