"""What the results that hold a model have in common."""

from dataclasses import field

from workbench.data import Dataset, Note
from workbench.models.model import Model
from workbench.models.recipe import Recipe
from workbench.plugins import Scheme, View
from workbench.storage.stored import UNSAVED, Stored


class ModelResult(Stored, typed=True):
    """`model` was fitted on all of `data`, which is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    model: Model
    views: tuple[View, ...] = field(default=(), kw_only=True, metadata=UNSAVED)
    notes: tuple[Note, ...]
    build_seconds: float

    @property
    def scheme(self) -> Scheme:
        return self.model.scheme
