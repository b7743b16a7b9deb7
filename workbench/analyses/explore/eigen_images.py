"""The principal components of pictures, as pictures, and the pictures rebuilt from a few of them."""

from dataclasses import replace

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.pixels import Pixels, pixels_of
from workbench.data.sampling import sampled
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import Progress
from workbench.views.sketch import ImagesView, Strip

_MOST_CELLS, _IN_A_LINE = 20_000_000, 8


def pixels_in(data: Dataset) -> Pixels:
    if (pixels := pixels_of(data.schema)) is None:
        raise WorkbenchError(
            tr("Eigen-images need instances that are pictures."),
            tr("Open a folder of pictures, or try the faces or the digits sample."),
        )
    return pixels


class EigenImages:
    """The first `most` components, or as many as the pictures allow. `shares` are percentages of the variance."""

    def __init__(self, data: Dataset, most: int) -> None:
        from sklearn.decomposition import PCA

        self._pixels = pixels = pixels_in(data)
        values = sampled(data, _MOST_CELLS // len(pixels.indices)).matrix(pixels.indices)
        self._values = values = values[~np.isnan(values).any(axis=1)]
        if len(values) < 2 or not np.ptp(values, axis=0).any():
            raise WorkbenchError(tr("Eigen-images need at least two pictures that differ."))
        self._fitted = PCA(min(most, len(values) - 1, values.shape[1]), random_state=0).fit(values)
        self.shares: Array = 100 * self._fitted.explained_variance_ratio_
        self.count = len(values)

    def view(self, kept: int) -> ImagesView:
        kept, values, is_photo = min(kept, len(self.shares)), self._values, self._pixels.is_photo
        axes, mean = self._fitted.components_[:kept], self._fitted.mean_
        originals = values[np.unique(np.linspace(0, len(values) - 1, _IN_A_LINE).astype(int))]
        rebuilt = mean + (originals - mean) @ axes.T @ axes
        first = axes[: _IN_A_LINE - 1] / np.abs(axes[: _IN_A_LINE - 1]).max(axis=1, keepdims=True)
        labels = [
            tr("average"),
            *(f"{n}: {share:.0f}%" for n, share in enumerate(self.shares[: len(first)], 1)),
        ]
        leading = np.vstack([self._scaled(mean), (1 + first) / 2 if is_photo else first])
        strips = [
            (tr("The average, and the first components with their share of the variance"), leading, labels),
            (
                trn("Originals: {n} number each", "Originals: {n} numbers each", len(mean)),
                self._scaled(originals),
                [],
            ),
            (
                trn("Rebuilt from {n} number each", "Rebuilt from {n} numbers each", kept),
                self._scaled(rebuilt),
                [],
            ),
        ]
        return ImagesView(
            tr("Eigen-images"),
            [
                Strip(
                    name, rows.reshape(-1, *self._pixels.shape), under, bool(under) and not is_photo, is_photo
                )
                for name, rows, under in strips
            ],
        )

    def reading(self, kept: int) -> str:
        return trn(
            "Each rebuilt picture is the average plus a mix of {n} eigen-image, found in {count:,} pictures. "
            "That keeps {share:.0f}% of their variance.",
            "Each rebuilt picture is the average plus a mix of {n} eigen-images, found in {count:,} pictures. "
            "That keeps {share:.0f}% of their variance.",
            min(kept, len(self.shares)),
            count=self.count,
            share=self.shares[:kept].sum(),
        )

    def _scaled(self, rows: Array) -> Array:
        return (rows - self._values.min()) / np.ptp(self._values)


def eigen_images(data: Dataset, only: int | None, kept: int, progress: Progress) -> ImagesView:
    """`only` is the code of the one class to learn from."""
    found = EigenImages(data if only is None else data.take(data.class_values == only), kept)
    return replace(found.view(kept), caption=found.reading(kept))
