"""The contract of a kernel, and the kernels on numbers."""

from typing import Any

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Capabilities, Dataset, Number, Plugin, Switch
from workbench.wording import exact

from ..linear.equations import dense

PACKAGE = "weka.classifiers.functions.supportVector"
_WORTH_COMPILING = 50_000


class Kernel(Plugin):
    """How alike two instances are. It sees encoded numbers, dense or CSR, or else a tuple of texts a row."""

    kind = "kernel"
    group = "Kernels"
    capabilities = Capabilities(sparse=True)
    weka_ignored = {"-C": True, "-no-checks": False}

    @property
    def is_linear(self) -> bool:
        return False

    def matrix(self, first: Any, second: Any) -> Array:
        """A new array with a row for each of `first` and a column for each of `second`."""
        raise NotImplementedError

    def formula(self) -> str:
        return self.title()

    def libsvm_options(self) -> dict[str, Any] | None:
        """scikit-learn's names for this kernel, if its solver can work it out without a stored matrix."""
        return None

    def check_size(self, data: Dataset) -> None:
        """Refuse training data on which it would take too long."""


class PolyKernel(Kernel):
    name = f"{PACKAGE}.PolyKernel"
    summary = tr(
        "Draws a straight boundary with exponent 1, and more and more curved ones with 2, 3 and so on."
    )
    recommended = True

    exponent = Number(
        "-E",
        1.0,
        tr("Exponent"),
        tr("1 is a linear kernel, and 2 a quadratic one."),
        above=0,
        high=100,
        weka="exponent",
    )
    lower_order = Switch(
        "-L",
        False,
        tr("Lower-order terms"),
        tr("Adds 1 before the power, so that plain attributes count as well."),
        weka="useLowerOrder",
    )

    @property
    def is_linear(self) -> bool:
        return self.exponent == 1

    def matrix(self, first: Any, second: Any) -> Array:
        products = dense(first @ second.T)
        if self.lower_order:
            products += 1
        if not self.is_linear:
            with np.errstate(over="ignore", invalid="ignore"):
                products **= self.exponent
        return products

    def formula(self) -> str:
        product = "(<x,y> + 1)" if self.lower_order else "<x,y>"
        if self.is_linear:
            # English on purpose: the text report.
            return f"Linear Kernel: K(x,y) = {product}"
        # English on purpose: the text report.
        return f"Poly Kernel: K(x,y) = {product}^{exact(self.exponent)}"

    def libsvm_options(self) -> dict[str, Any] | None:
        if not self.exponent.is_integer():
            return None
        return {
            "kernel": "poly",
            "degree": int(self.exponent),
            "gamma": 1.0,
            "coef0": float(self.lower_order),
        }


class RBFKernel(Kernel):
    name = f"{PACKAGE}.RBFKernel"
    summary = tr(
        "Counts instances as alike when they are near each other, so the boundary can take any shape."
    )

    gamma = Number(
        "-G",
        0.01,
        tr("Gamma"),
        tr("Higher values let the boundary bend around single instances. Try 0.1, 1, 10."),
        above=0,
        weka="gamma",
    )

    def matrix(self, first: Any, second: Any) -> Array:
        if first.shape[0] * second.shape[0] >= _WORTH_COMPILING:
            from ._bells import bells

            values, *squares = map(for_kernel, _products_and_squares(first, second))
            bells(values, *squares, float(self.gamma))
            return values
        exponents = squared_distances(first, second)
        exponents *= -self.gamma
        return np.exp(exponents, out=exponents)

    def formula(self) -> str:
        # English on purpose: the text report.
        return f"RBF Kernel: K(x,y) = exp(-{exact(self.gamma)}*(x-y)^2)"

    def libsvm_options(self) -> dict[str, Any]:
        return {"kernel": "rbf", "gamma": self.gamma}


def squared_distances(first: Any, second: Any) -> Array:
    squares, first_squares, second_squares = _products_and_squares(first, second)
    squares *= -2
    squares += first_squares[:, None]
    squares += second_squares
    return np.maximum(squares, 0, out=squares)


def _products_and_squares(first: Any, second: Any) -> tuple[Array, Array, Array]:
    if isinstance(second, np.ndarray) and len(second):
        # Far from the origin, the squares would cancel each other's digits.
        first, second = first - second[0], second - second[0]
    return dense(first @ second.T), (first * first).sum(axis=1), (second * second).sum(axis=1)
