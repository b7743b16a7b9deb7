"""What a search for rules leaves behind."""

from collections.abc import Sequence
from functools import cached_property

from workbench.data import Dataset, Note
from workbench.models.recipe import Recipe
from workbench.plugins import Item, Rules, Scheme
from workbench.storage.stored import Stored

from .baskets.contents import Contents, contents_of
from .baskets.settings import Baskets


class Association(Stored, stored_as="AssociationResult", typed=True):
    """`data` is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    scheme: Scheme
    found: Rules
    notes: tuple[Note, ...]
    as_weka: bool | None = None
    """None for a result from before that switch, which was Weka's way."""
    baskets: Baskets | None = None
    """Where `data` has its baskets, if the rules are about those. They count `basket_count` instances."""
    basket_count: int = 0

    @property
    def instance_count(self) -> int:
        return len(self.data) if self.baskets is None else self.basket_count

    @cached_property
    def contents(self) -> Contents | None:
        return None if self.baskets is None else contents_of(self.data, self.baskets)

    def item_texts(self, items: Sequence[Item]) -> list[str]:
        """As `name=label`, or a basket's items by their names."""
        return [str(item) if self.baskets is None else item.attribute for item in items]
