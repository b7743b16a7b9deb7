"""Where a table has its baskets and their items."""

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.storage.stored import Stored
from workbench.wording import listed, quoted

TICKED, ORDERS, LISTS = "ticked", "orders", "lists"
LAYOUTS = {
    TICKED: tr("a ticked column for each item"),
    ORDERS: tr("an order and an item on each row"),
    LISTS: tr("a list of items on each row"),
}


class Baskets(Stored, stored_as="Baskets", eq=True, typed=True):
    """How the data holds its baskets. What is left empty is guessed.

    `layout` is "ticked", "orders" or "lists". `items` names the columns with the items. For orders, `key`
    names those that together tell a basket, and `quantity` one whose sum must be over 0 for an item to count.

    >>> wb.associate(wb.open_sample("supermarket"), "Apriori -M 0.5", baskets=Baskets("ticked")).basket_count
    4627
    """

    layout: str = ""
    items: tuple[str, ...] = ()
    key: tuple[str, ...] = ()
    quantity: str = ""

    def __post_init__(self) -> None:
        for name in ("items", "key"):
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, str) else tuple(given))
        if self.layout and self.layout not in LAYOUTS:
            raise WorkbenchError(
                tr("{layout} is not a layout of baskets.", layout=quoted(self.layout)),
                tr("The layouts are {layouts}.", layouts=listed(list(LAYOUTS))),
            )

    @property
    def columns(self) -> tuple[str, ...]:
        return (*self.key, *self.items, *([self.quantity] if self.quantity else []))
