"""Kernels that the solver does not know, so that their whole matrix is worked out first."""

from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, Number, WorkbenchError
from workbench.wording import exact

from .kernel import PACKAGE, Kernel, PolyKernel, squared_distances

MAX_ROWS = 12_000


def check_matrix_size(title: str, data: Dataset, advice: str) -> None:
    if len(data) > MAX_ROWS:
        raise WorkbenchError(
            tr(
                "{title} compares every instance with every other. There are {count:,}, and the limit is "
                "{limit:,}.",
                title=title,
                count=len(data),
                limit=MAX_ROWS,
            ),
            advice,
        )


class WholeMatrix(Kernel):
    def check_size(self, data: Dataset) -> None:
        check_matrix_size(self.title(), data, tr("Take a sample with Resample, or choose RBFKernel."))


class Puk(WholeMatrix):
    name = f"{PACKAGE}.Puk"
    summary = tr("Like RBFKernel, but likeness fades more slowly with distance. It often needs no tuning.")
    paper = "Üstün, Melssen and Buydens (2006). Facilitating the application of support vector regression."

    omega = Number(
        "-O",
        1.0,
        tr("Omega"),
        tr("Higher values make far instances count for less, as in RBFKernel."),
        low=0.001,
        weka="omega",
    )
    sigma = Number(
        "-S", 1.0, tr("Sigma"), tr("Lower values let the boundary bend more."), low=1e-100, weka="sigma"
    )

    def matrix(self, first: Any, second: Any) -> Array:
        values = squared_distances(first, second)
        with np.errstate(over="ignore"):
            values *= (2 / self.sigma) * (2 / self.sigma)
            values *= 2 ** (1 / self.omega) - 1
        values += 1
        values **= -self.omega
        return values

    def formula(self) -> str:
        # English on purpose: the text report.
        return f"Puk kernel, with omega {exact(self.omega)} and sigma {exact(self.sigma)}"


class NormalizedPolyKernel(WholeMatrix, PolyKernel):
    name = f"{PACKAGE}.NormalizedPolyKernel"
    summary = tr("PolyKernel on the instances' directions alone, so that long and short ones compare fairly.")
    recommended = False

    @property
    def is_linear(self) -> bool:
        return False

    def matrix(self, first: Any, second: Any) -> Array:
        cosines = PolyKernel(lower_order=self.lower_order).matrix(first, second)
        cosines /= self._lengths(first)[:, None]
        cosines /= self._lengths(second)
        with np.errstate(invalid="ignore"):
            cosines **= self.exponent
        return cosines

    def _lengths(self, rows: Any) -> Array:
        """A row of zeros is like no other."""
        lengths = np.sqrt((rows * rows).sum(axis=1) + self.lower_order)
        return np.where(lengths > 0, lengths, np.inf)

    def formula(self) -> str:
        product = "<x,y> + 1" if self.lower_order else "<x,y>"
        # English on purpose: the text report.
        return f"Normalized Poly Kernel: K(x,y) = (({product}) / (|x| |y|))^{exact(self.exponent)}"

    def libsvm_options(self) -> None:
        return None
