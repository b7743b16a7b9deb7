"""The base of filters that only decide which instances stay."""

from typing import ClassVar

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, Progress, RowFilter, WorkbenchError


class RowChoice(RowFilter):
    group = "Instances"
    advice_if_empty: ClassVar[str] = tr("Keep at least one.")

    def kept(self, data: Dataset, progress: Progress) -> Array:
        """A mask, or positions in their new order."""
        raise NotImplementedError

    def rows(self, data: Dataset, progress: Progress) -> Dataset:
        remaining = data.take(self.kept(data, progress)) if len(data) else data
        if len(data) and not len(remaining):
            raise WorkbenchError(
                tr("{title} would remove every instance.", title=self.title()), self.advice_if_empty
            )
        return remaining
