"""A step that keeps the task as it is, and makes it smaller."""

from workbench.data import Schema

from .contracts import RowFilter


class Sampler(RowFilter):
    """It may look at the class, but only to keep its shares. So it runs once, before any fold is drawn."""

    def learns(self, schema: Schema) -> bool:
        return False

    def how_drawn(self, schema: Schema) -> str:
        """A sentence for every result of the sample."""
        raise NotImplementedError
