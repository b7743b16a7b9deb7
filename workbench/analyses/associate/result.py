"""What a search for rules leaves behind."""

from workbench.data import Dataset, Note
from workbench.models.recipe import Recipe
from workbench.plugins import Rules, Scheme
from workbench.storage.stored import Stored


class Association(Stored, stored_as="AssociationResult", typed=True):
    """`data` is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    scheme: Scheme
    found: Rules
    notes: tuple[Note, ...]
    as_weka: bool | None = None
    """None for a result from before that switch, which was Weka's way."""
