"""What a run leaves behind."""

from dataclasses import dataclass

from workbench.data import Dataset, Note
from workbench.models.model import Model
from workbench.models.recipe import Recipe
from workbench.plugins import Scheme, View


@dataclass(frozen=True, eq=False)
class Result:
    """`model` was fitted on all of `data`, which is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    model: Model
    views: tuple[View, ...]
    notes: tuple[Note, ...]
    build_seconds: float

    @property
    def scheme(self) -> Scheme:
        return self.model.scheme
