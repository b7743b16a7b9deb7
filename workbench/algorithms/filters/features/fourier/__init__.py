"""The discrete Fourier transform of a series in each row."""

import re
from itertools import pairwise

import numpy as np

from workbench.data import Array
from workbench.language import tr, trc
from workbench.plugins import (
    Attributes,
    Choice,
    Dataset,
    Filter,
    Integer,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import ALL
from workbench.wording import exact, quoted

from ..columns import picked_inputs
from .fitted import Channel, Spectra

MOST_FEATURES = 100_000


class Edges(Text):
    def parse(self, text: str) -> str:
        return ",".join(map(exact, self.numbers(text)))

    def numbers(self, text: str) -> list[float]:
        words = re.split(r"\s*[,;]\s+|[;\s]+" if re.search(r"[;\s]", text.strip()) else ",", text.strip())
        try:
            edges = [float(word.replace(",", ".")) for word in words if word]
        except ValueError:
            edges = [np.nan]
        if edges and not (len(edges) > 1 and all(0 <= low < high < np.inf for low, high in pairwise(edges))):
            raise self.refusal(text, tr("two or more rising numbers, such as 0.5, 4, 8, 13, 30"))
        return edges


def _gives_bands(plugin: "FourierTransform") -> bool:
    return plugin.output == "band powers"


class FourierTransform(Filter):
    name = "workbench.filters.unsupervised.attribute.FourierTransform"
    group = "New features"
    summary = tr("Describes a series by how strong its slow and fast waves are, wherever in it they start.")
    paper = "Cooley and Tukey (1965), An algorithm for the machine calculation of complex Fourier series."

    attributes = Attributes(
        "-R",
        ALL,
        tr("Series"),
        tr("Numeric attributes that hold a series in order, or relational ones that each hold one."),
    )
    output = Choice(
        "-O",
        "magnitudes",
        tr("Output"),
        tr("The strength of each frequency, or the variance in each of a few bands of frequencies."),
        {"magnitudes": "magnitudes", "band powers": "bands"},
    )
    frequencies = Integer(
        "-N",
        0,
        tr("Frequencies"),
        tr("Keep this many of the lowest, besides the mean. 0 keeps all."),
        low=0,
        low_means=trc("frequencies", "all"),
        only_if=lambda plugin: not _gives_bands(plugin),
    )
    bands = Integer(
        "-B",
        8,
        tr("Bands"),
        tr("How many bands of equal width."),
        low=1,
        only_if=lambda plugin: _gives_bands(plugin) and not plugin.edges,
    )
    edges = Edges(
        "-E",
        "",
        tr("Band edges"),
        tr(
            "Your own bands, such as 0.5, 4, 8, 13, 30: in Hz with a sampling rate, or else in cycles per series."
        ),
        only_if=_gives_bands,
    )
    rate = Number(
        "-rate",
        0,
        tr("Sampling rate"),
        tr("Values per second, to give frequencies in Hz. 0 means unknown."),
        low=0,
    )
    keep_series = Switch(
        "-K", False, tr("Keep the series"), tr("Keep the attributes that were transformed too.")
    )

    def learns(self, schema: Schema) -> bool:
        return any(inner is not None for _, inner in self._sources(schema))

    def objection(self, schema: Schema) -> Objection | None:
        if self._sources(schema):
            return None
        if schema.class_index is not None and schema.class_attribute.kind is Kind.RELATIONAL:
            return Objection(
                tr(
                    "The series {name} is the class.",
                    name=quoted(schema.class_attribute.name),
                ),
                tr("Choose another class."),
            )
        reason = tr(
            "FourierTransform needs two or more numeric attributes, or a relational one with numbers."
        )
        return Objection(reason, tr("Pick the attributes that hold the series."))

    def _sources(self, schema: Schema) -> list[tuple[tuple[str, ...], str | None]]:
        """Beside a relational series, plain numbers describe the row, and are no series."""
        nested: list[tuple[tuple[str, ...], str | None]] = [
            ((name,), inner.name)
            for name in picked_inputs(self.attributes, schema, Kind.RELATIONAL)
            for inner in schema[name].inner or ()
            if inner.kind is Kind.NUMERIC
        ]
        run = picked_inputs(self.attributes, schema, Kind.NUMERIC)
        return nested or ([(run, None)] if len(run) > 1 else [])

    def fit(self, data: Dataset, progress: Progress) -> Spectra:
        if self.edges and not _gives_bands(self):
            raise WorkbenchError(
                tr("Band edges are given, but the output is magnitudes."),
                tr("Choose band powers (-O bands), or clear the edges."),
            )
        sources, channels = self._sources(data.schema), []
        for columns, inner in sources:
            length = len(columns) if inner is None else _longest(data, columns[0])
            count = min(self.frequencies or length, length // 2) + 1
            edges = self._edges(length) if _gives_bands(self) else None
            count = count if edges is None else len(edges) - 1
            if count * len(sources) > MOST_FEATURES:
                raise WorkbenchError(
                    tr(
                        "This would make {count:,} attributes, and the limit is {limit:,}.",
                        count=count * len(sources),
                        limit=MOST_FEATURES,
                    ),
                    tr("Keep fewer frequencies, or use a few band powers."),
                )
            prefix = f"{columns[0]}_{inner}_" if len(sources) > 1 else ""
            # English on purpose: part of the attributes' names.
            unit = "Hz" if self.rate else ""
            channels.append(Channel(columns, inner, prefix, length, count, edges, self.rate or length, unit))
        return Spectra(tuple(channels), self.keep_series)

    def _edges(self, length: int) -> Array:
        """In cycles per sample."""
        if not self.edges:
            return np.linspace(0, 0.5, min(self.bands, max(1, length // 2 - 1)) + 1)
        edges = np.array(FourierTransform.edges.numbers(self.edges))
        highest = (self.rate or length) / 2
        if edges[-2] >= highest:
            raise WorkbenchError(
                tr(
                    "The band from {edge:g} is above {highest:g}, the highest frequency that the series holds.",
                    edge=edges[-2],
                    highest=highest,
                ),
                tr("Check the sampling rate, or drop that band."),
            )
        return edges / (self.rate or length)


def _longest(data: Dataset, name: str) -> int:
    length = max((len(table) for table in data.column(name) if table is not None), default=0)
    if length < 2:
        raise WorkbenchError(tr("No series in {name} has two or more values.", name=quoted(name)))
    return length
