"""What the Fourier filter does to rows, once their frequencies are fixed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.language import tr
from workbench.plugins import Attribute, CurvesView, Dataset, FittedFilter, Series, View
from workbench.storage.stored import Stored

from ..columns import class_means, one_of, with_features
from .spectra import amplitudes, band_powers, measured

_MOST_ROWS_SHOWN = 20_000


class Channel(Stored, stored_as="FourierChannel"):
    """One series in each row: a run of columns, or the attribute `inner` of one relational column.

    It gives the powers between `edges` (cycles per sample), or without them `count` amplitudes.
    `per_unit` is how many samples make the unit that frequencies are named in.
    """

    columns: tuple[str, ...]
    inner: str | None
    prefix: str
    length: int
    count: int
    edges: Array | None
    per_unit: float
    unit: str

    def check(self) -> None:
        most = self.length // 2 + 1 if self.edges is None else len(self.edges) - 1
        if not (self.length > 1 and 0 < self.count <= most):
            raise ValueError("the frequencies do not match the series")

    @property
    def frequencies(self) -> list[str]:
        if self.edges is None:
            return [f"{k * self.per_unit / self.length:.7g}" for k in range(self.count)]
        return [f"{low:.7g}-{high:.7g}" for low, high in pairwise(self.edges * self.per_unit)]

    @property
    def names(self) -> list[str]:
        start = self.prefix + ("magnitude" if self.edges is None else "power")
        return [f"{start}_{frequency}{self.unit}" for frequency in self.frequencies]

    def values(self, data: Dataset) -> Array:
        check_cells(len(data), max(self.count, self.length if self.edges is None else 0))
        series: Array | list[Array]
        if self.inner is None:
            series = data.matrix([data.schema.index(name) for name in self.columns])
        else:
            series = [
                np.empty(0) if t is None else t.column(self.inner) for t in data.column(self.columns[0])
            ]
        with np.errstate(over="ignore", invalid="ignore"):
            if self.edges is None:
                return measured(series, partial(amplitudes, length=self.length, count=self.count), self.count)
            return measured(series, partial(band_powers, edges=self.edges), self.count)

    def view(self, data: Dataset) -> View:
        bands = self.edges is not None
        # The mean is no wave, and would dwarf the rest.
        first = 0 if bands else 1
        x = np.arange(first, self.count) * (1.0 if bands else self.per_unit / self.length)
        means = class_means(data, self.values(data))
        return CurvesView(
            tr("Spectrum"),
            tr("Frequency ({unit})", unit=self.unit)
            if self.unit
            else tr("Frequency (cycles in {length:,} values)", length=self.length),
            tr("Mean power") if bands else tr("Mean magnitude"),
            [Series(name, x, mean[first:], code) for name, code, mean in means],
            x_ticks=self.frequencies if bands else (),
            caption=tr(
                "How strong slow waves (left) and fast waves (right) are, on average. "
                "Frequencies at which the classes' lines part make good attributes."
            ),
        )


class Spectra(FittedFilter, stored_as="Spectra"):
    channels: tuple[Channel, ...]
    keep_series: bool

    def transform(self, data: Dataset) -> Dataset:
        names = [name for channel in self.channels for name in channel.names]
        check_cells(len(data), len(names))
        used = [] if self.keep_series else [name for channel in self.channels for name in channel.columns]
        return with_features(data, names, self._columns(data), used)

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        return later

    def _columns(self, data: Dataset) -> Iterator[Array]:
        for channel in self.channels:
            yield from channel.values(data).T

    def views(self, data: Dataset) -> Sequence[View]:
        data = data.take(slice(None, None, len(data) // _MOST_ROWS_SHOWN + 1))
        views = tuple(channel.view(data) for channel in self.channels)
        if len(views) == 1:
            return views
        names = [channel.prefix.removesuffix("_") for channel in self.channels]
        return [one_of(tr("Spectrum"), tr("Series"), names, views)]
