"""What a search for rules leaves behind."""

from dataclasses import dataclass

from workbench.data import Dataset, Note
from workbench.models.recipe import Recipe
from workbench.plugins import Rules, Scheme


@dataclass(frozen=True, eq=False)
class Association:
    """`data` is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    scheme: Scheme
    found: Rules
    notes: tuple[Note, ...]
