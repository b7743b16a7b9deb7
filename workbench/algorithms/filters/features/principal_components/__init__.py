"""Principal component analysis."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Encoder,
    Filter,
    Integer,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
    WorkbenchError,
)
from workbench.plugins.capabilities import TABULAR
from workbench.plugins.encoding import encoded_width
from workbench.plugins.ranges import ALL

from ..columns import picked_inputs
from .components import Components

LONGEST_SHORT_SIDE = 10_000
_NEGLIGIBLE = 1e-13


class PrincipalComponents(Filter):
    name = "weka.filters.unsupervised.attribute.PrincipalComponents"
    group = "New features"
    summary = tr(
        "Replaces many attributes by a few mixtures of them that keep most of their variation (PCA)."
    )
    paper = "Hotelling (1933), Analysis of a complex of statistical variables into principal components."
    capabilities = Capabilities(attributes=tuple(Kind))
    weka_ignored = {"-A": True}

    variance = Number(
        "-R",
        0.95,
        tr("Variance to keep"),
        tr("Keep enough components for this share of the variance."),
        above=0,
        high=1,
        weka="varianceCovered",
    )
    most = Integer(
        "-M",
        -1,
        tr("Most components"),
        tr("Keep no more than this many. -1 sets no limit."),
        low=-1,
        low_means=tr("no limit"),
        weka="maximumAttributes",
    )
    centre_only = Switch(
        "-C",
        False,
        tr("Keep the units"),
        tr(
            "Centre the attributes without standardising them, so that those with big numbers count for more."
        ),
        weka="centerData",
    )

    def objection(self, schema: Schema) -> Objection | None:
        if picked_inputs(ALL, schema, *TABULAR):
            return None
        return Objection(tr("PrincipalComponents needs numeric or nominal attributes besides the class."))

    def fit(self, data: Dataset, progress: Progress) -> Components:
        inputs = data.select(map(data.schema.index, picked_inputs(ALL, data.schema, *TABULAR)))
        self._check(inputs)
        encoder, values = self._centred(inputs)
        progress(0.5)
        variances, loadings = self._axes(values)
        # The sign of an axis is arbitrary, so fix it: the strongest attribute counts positively.
        strongest = np.abs(loadings).round(10).argmax(axis=0)
        return Components(encoder, loadings * np.sign(loadings[strongest, range(len(strongest))]), variances)

    def _check(self, inputs: Dataset) -> None:
        if np.count_nonzero(inputs.weights) < 2:
            raise WorkbenchError(tr("PrincipalComponents needs at least two instances."))
        if min(len(inputs), width := encoded_width(inputs.schema)) > LONGEST_SHORT_SIDE:
            raise WorkbenchError(
                tr(
                    "There are {count:,} instances and {width:,} columns, counting one for each label. "
                    "PrincipalComponents needs one of the two to be at most {limit:,}.",
                    count=len(inputs),
                    width=width,
                    limit=LONGEST_SHORT_SIDE,
                ),
                tr("Remove attributes, above all identifiers, or take a sample of the instances."),
            )

    def _centred(self, inputs: Dataset) -> tuple[Encoder, Array]:
        """The rows, weighted so that their products sum to the covariances. It works in place on one copy."""
        plain, total = Encoder.of(inputs), inputs.weights.sum()
        values = plain.encode(inputs)
        with np.errstate(over="ignore", invalid="ignore"):
            means = inputs.weights @ values / total
            values -= means
            values *= np.sqrt(inputs.weights / (total - 1 if total > 1 else total))[:, None]
            spreads = np.sqrt(np.einsum("ij,ij->j", values, values))
        if not np.isfinite(spreads).all():
            raise WorkbenchError(tr("Some values are too large to square."), tr("Scale them down first."))
        # Rounding leaves a constant column a hair away from its mean, which is no variance.
        varies = spreads > 1e-12 * np.abs(means)
        scales = np.ones(len(means)) if self.centre_only else np.where(varies, spreads, np.inf)
        values *= varies / scales
        return replace(plain, offsets=means, scales=scales), values

    def _axes(self, values: Array) -> tuple[Array, Array]:
        """All the variances, and a column for each axis that is kept, by way of the shorter side."""
        tall = values.shape[0] >= values.shape[1]
        variances, vectors = np.linalg.eigh(values.T @ values if tall else values @ values.T)
        variances = variances[variances > _NEGLIGIBLE * variances.max(initial=0)][::-1].copy()
        if not len(variances):
            raise WorkbenchError(tr("No attribute varies, so there are no principal components."))
        enough = int(np.searchsorted(np.cumsum(variances) / variances.sum(), self.variance)) + 1
        count = min(enough, len(variances), self.most if self.most > 0 else enough)
        kept = np.ascontiguousarray(vectors[:, ::-1][:, :count])
        return variances, kept if tall else values.T @ kept / np.sqrt(variances[:count])
