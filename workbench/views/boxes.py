"""Box plots."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array

from .kinds import View


@dataclass(frozen=True, eq=False)
class Spread:
    """One group. `rows` are the positions of its instances that have a value, and `values` are theirs.

    `marks` are the lower whisker, the three quartiles and the upper whisker, and count each instance
    once. `weight`, `mean` and `deviation` are weighted.
    """

    code: int
    rows: Array
    values: Array
    marks: tuple[float, ...]
    weight: float
    mean: float
    deviation: float

    @property
    def outliers(self) -> Array:
        """Positions in `rows` and `values`."""
        return np.flatnonzero((self.values < self.marks[0]) | (self.values > self.marks[-1]))

    def normal_curve(self, bar_width: float) -> tuple[Array, Array] | None:
        """The height that bars would have if the group were normal. None where it does not vary."""
        if not (self.marks[0] < self.marks[-1] or len(self.outliers)) or not 0 < self.deviation < np.inf:
            return None
        steps = np.linspace(-4, 4, 161)
        height = self.weight * bar_width / (self.deviation * np.sqrt(2 * np.pi))
        return self.mean + steps * self.deviation, height * np.exp(-0.5 * steps**2)


@dataclass(frozen=True, eq=False)
class BoxPlotsView(View):
    """A box for each scheme that has figures. A spread's `code` is its scheme's position among `names`."""

    value_label: str
    names: list[str]
    spreads: list[Spread]
    verdicts: list[str | None]
