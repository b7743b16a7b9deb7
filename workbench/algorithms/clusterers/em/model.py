"""What EM learns, and how it reads."""

from collections.abc import Iterator

import numpy as np

from workbench.algorithms.numerics import label_counts
from workbench.data import Array
from workbench.language import in_english, tr, translated
from workbench.plugins import CurvesView, Dataset, FittedClusterer, Series, TableView, View
from workbench.plugins.text_tables import aligned, figure_rows
from workbench.wording import rounded

from .mixture import Cells, Mixture, label_starts

_ROWS_AT_ONCE = 50_000


class FittedMixture(FittedClusterer, stored_as="EM"):
    """Missing values become `typical`, or without that are left out.

    Where `chosen_by` names how the number of clusters was chosen, `scores` has that score from 1 cluster up.
    `empty` lists the attributes that had no values.
    """

    mixture: Mixture
    typical: Array | None
    measures: dict[str, float]
    chosen_by: str
    scores: Array
    empty: tuple[int, ...] = ()

    def check(self) -> None:
        mixture, labels = self.mixture, self._labels
        shape = (len(mixture.priors), int((labels < 0).sum()))
        if not (
            mixture.means.shape == mixture.deviations.shape == shape
            and (mixture.deviations > 0).all()
            and mixture.counts.shape == (shape[0], label_starts(labels)[-1])
            and (mixture.covariances is None or mixture.covariances.shape == (*shape, shape[1]))
            and (self.typical is None or self.typical.shape == labels.shape)
        ):
            raise ValueError("the mixture does not fit the attributes")

    @property
    def _labels(self) -> Array:
        return label_counts(self.schema, self.schema.inputs)

    @property
    def cluster_count(self) -> int:
        return len(self.mixture.priors)

    def figures(self) -> dict[str, float]:
        return dict(self.measures)

    def predict(self, data: Dataset) -> Array:
        return np.concatenate([members.argmax(axis=0) for members, _ in self._memberships(data)])

    def log_densities(self, data: Dataset) -> Array:
        return np.concatenate([logs for _, logs in self._memberships(data)])

    def _memberships(self, data: Dataset) -> Iterator[tuple[Array, Array]]:
        for start in range(0, max(1, len(data)), _ROWS_AT_ONCE):
            values = data.take(slice(start, start + _ROWS_AT_ONCE)).matrix()
            values = values if self.typical is None else np.where(np.isnan(values), self.typical, values)
            yield self.mixture.memberships(Cells.of(values, self._labels))

    def centres(self) -> Array:
        labels = self._labels
        centres, starts = np.full((self.cluster_count, len(labels)), np.nan), label_starts(labels)
        centres[:, labels < 0] = self.mixture.means
        for index, start in zip(np.flatnonzero(labels >= 0), starts, strict=False):
            if labels[index]:
                centres[:, index] = self.mixture.counts[:, start : start + labels[index]].argmax(axis=1)
        return centres

    def means(self) -> Array | None:
        return self.centres()

    def covariances(self, first: int, second: int) -> Array:
        places = (np.cumsum(self._labels < 0) - 1)[[first, second]]
        if self.mixture.covariances is not None:
            return self.mixture.covariances[:, places[:, None], places]
        return self.mixture.deviations[:, places, None] ** 2 * (places[:, None] == places)

    def _estimates(self) -> Iterator[tuple[str, list[tuple[str, Array]]]]:
        """Each attribute's name, with named figures by cluster."""
        mixture, number, start = self.mixture, 0, 0
        for index, attribute in enumerate(self.schema):
            if attribute.is_nominal:
                counts = mixture.counts[:, start : start + len(attribute.labels)]
                yield (
                    attribute.name,
                    [*zip(attribute.labels, counts.T, strict=True), (tr("[total]"), counts.sum(axis=1))],
                )
                start += len(attribute.labels)
            else:
                known = np.nan if index in self.empty else 1.0
                yield (
                    attribute.name,
                    [
                        (tr("mean"), mixture.means[:, number] * known),
                        (tr("std. dev."), mixture.deviations[:, number] * known),
                    ],
                )
                number += 1

    @in_english()
    def estimate_table(self) -> str:
        heading = [
            ["", "Cluster"],
            ["Attribute", *map(str, range(self.cluster_count))],
            ["", *(f"({rounded(prior, 2)})" for prior in self.mixture.priors)],
        ]
        rows = []
        for name, figures in self._estimates():
            rows += [[name], *figure_rows(figures), [""]]
        return aligned(heading, rows)

    @in_english()
    def describe(self) -> str:
        chosen = f" selected by {self.chosen_by.replace('-', ' ')}" if self.chosen_by else ""
        return "\n".join([
            "EM", "==", "",
            f"Number of clusters{chosen}: {self.cluster_count}",
            f"Number of iterations performed: {self.measures['iterations']:.0f}",
            *([] if self.mixture.covariances is None else ["Covariance: full"]), "", "",
            self.estimate_table(),
        ])  # fmt: skip

    def views(self, data: Dataset) -> list[View]:
        headers = [
            tr("Attribute"),
            tr("Figure"),
            *(tr("Cluster {number}", number=number) for number in range(self.cluster_count)),
        ]
        rows = [[tr("(all)"), tr("share"), *self.mixture.priors.tolist()]]
        rows += [
            [name, figure, *values.tolist()]
            for name, figures in self._estimates()
            for figure, values in figures
        ]
        caption = tr(
            "Each cluster is a bell curve for each number, and a count for each label. Counts are not whole, "
            "since an instance can belong partly to several clusters, and each starts at 1."
        )
        views: list[View] = [TableView(tr("Distributions"), headers, rows, caption=caption)]
        if len(self.scores) > 1:
            held_out = self.chosen_by == "cross-validation"
            score = tr("Log likelihood of held-out instances") if held_out else translated(self.chosen_by)
            caption = (
                tr("Higher is better. Clusters were added until one more no longer helped.")
                if held_out
                else tr(
                    "Lower is better: the misfit, plus a charge for every figure that the model estimates."
                )
            )
            series = [Series(score, np.arange(len(self.scores)) + 1, self.scores)]
            marks = {tr("chosen"): float(self.cluster_count)}
            views.append(
                CurvesView(
                    tr("How EM chose"), tr("Number of clusters"), score, series, marks, caption=caption
                )
            )
        return views
