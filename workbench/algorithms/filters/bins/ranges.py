"""Cuts as a nominal attribute whose labels are ranges."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from workbench.algorithms.discretization import bin_codes
from workbench.algorithms.numerics import plain_cut
from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.data.cells import cell_text
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Integer, Kind, Switch
from workbench.wording import exact, rounded, with_digits

from ..picking import NUMBERS, ColumnFilter
from ..rules import ColumnRule


class Bins(ColumnRule, stored_as="Bins"):
    """One attribute for all the cuts, or one for each."""

    cuts: tuple[float, ...]
    attributes: tuple[Attribute, ...]

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        check_cells(len(values), len(self.attributes))
        cuts = np.array(self.cuts).reshape(len(self.attributes), -1)
        return [Column(made, bin_codes(values, own)) for made, own in zip(self.attributes, cuts, strict=True)]


class Binning(ColumnFilter):
    group = "Bins"
    kinds = NUMBERS

    binary = Switch(
        "-D",
        False,
        tr("An attribute per cut"),
        tr("Make a two-label attribute for each cut."),
        advanced=True,
        weka="makeBinary",
    )
    bin_numbers = Switch(
        "-Y",
        False,
        tr("Number the bins"),
        tr("Label the bins B1of3, B2of3 and so on, not by range."),
        advanced=True,
        weka="useBinNumbers",
    )
    precision = Integer(
        "-precision",
        6,
        tr("Decimals"),
        tr("How many decimals the labels show."),
        low=0,
        high=20,
        advanced=True,
        weka="binRangePrecision",
    )

    def cuts(self, data: Dataset, index: int) -> Array:
        raise NotImplementedError

    def rule(self, data: Dataset, index: int) -> Bins:
        attribute, cuts = data.schema[index], self.cuts(data, index).tolist()
        texts = self._texts(attribute, cuts)
        if self.binary and cuts:
            made = [self._nominal(f"{attribute.name}_{n}", [text]) for n, text in enumerate(texts, 1)]
        else:
            made = [self._nominal(attribute.name, texts)]
        return Bins(tuple(cuts), tuple(made))

    def _texts(self, attribute: Attribute, cuts: list[float]) -> list[str]:
        """As short as tells the cuts apart."""
        size, plain = max(map(abs, cuts), default=0), list(map(plain_cut, cuts))
        if attribute.kind is Kind.DATE:
            short = [cell_text(attribute, cut) for cut in plain]
        elif size < 0.001 or self.precision >= Binning.precision.default:
            short = [with_digits(cut, self.precision, size) for cut in plain]
        else:
            short = [rounded(cut, self.precision) for cut in plain]
        choices = (short, list(map(exact, plain)), list(map(exact, cuts)))
        return next(texts for texts in choices if len(set(texts)) == len(texts))

    def _nominal(self, name: str, cuts: Sequence[str]) -> Attribute:
        if not cuts:
            # English on purpose: a label of the data.
            labels = ["All"]
        elif self.bin_numbers:
            labels = [f"B{number + 1}of{len(cuts) + 1}" for number in range(len(cuts) + 1)]
        else:
            labels = [*(f"({low}-{high}]" for low, high in pairwise(["-inf", *cuts])), f"({cuts[-1]}-inf)"]
        # The quotes are part of Weka's labels, and files made there must match.
        return Attribute.nominal(name, (f"'{label}'" for label in labels))
