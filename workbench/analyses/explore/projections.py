"""All attributes flattened to a few axes, without a look at the class."""

import io
import re
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.data.sampling import some_rows
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Progress, Scheme, apply_filter
from workbench.plugins.encoding import encoded_width
from workbench.wording import listed

MOST_TSNE_ROWS = 3_000
_MOST_CELLS, _MOST_LABELS = 40_000_000, 50
_SHOWN_COMPONENTS, _TSNE_COMPONENTS = 10, 50
_TSNE_ROUNDS, _FEWEST_TSNE_ROWS = 750, 5


@dataclass(frozen=True, eq=False)
class Projection:
    """`scores` has a row for each axis in `names`, and a column for each of the positions `rows`.

    For principal components, `shares` are percentages of the variance, and `leaders` the attributes
    that count most in each.
    """

    rows: Array
    names: list[str]
    scores: Array
    notes: list[str]
    shares: tuple[float, ...] = ()
    leaders: tuple[list[str], ...] = ()


def projectable(data: Dataset) -> list[int]:
    """The attributes that take part, or an error if there are too few."""
    schema = data.schema
    indices = [j for j in schema.inputs if schema[j].is_numeric or 0 < len(schema[j].labels) <= _MOST_LABELS]
    if len(indices) < 2:
        raise WorkbenchError(
            tr("A projection needs two attributes of numbers or labels besides the class."),
            tr(
                "Turn text into numbers with StringToWordVector on the Preprocess tab, or use the scatter plot."
            ),
        )
    return indices


def principal_components(data: Dataset, standardise: bool, progress: Progress) -> Projection:
    projection = _components(data, standardise, _SHOWN_COMPONENTS, len(data), progress)
    if len(projection.names) < 2:
        raise WorkbenchError(
            tr("The instances all lie on one line."), tr("The scatter matrix shows all there is.")
        )
    return projection


def tsne(data: Dataset, standardise: bool, perplexity: float, seed: int, progress: Progress) -> Projection:
    """van der Maaten and Hinton (2008), on the leading principal components, as they advise."""
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    if len(data) < _FEWEST_TSNE_ROWS:
        raise WorkbenchError(
            tr("t-SNE needs at least {fewest_tsne_rows} instances.", fewest_tsne_rows=_FEWEST_TSNE_ROWS),
            tr("Try PCA instead."),
        )
    start = _components(data, standardise, _TSNE_COMPONENTS, MOST_TSNE_ROWS, progress.between(0, 0.05))
    notes, highest = start.notes, max(1, (len(start.rows) - 1) // 3)
    if perplexity > highest:
        notes = [*notes, tr("With so few instances the perplexity is lowered to {highest}.", highest=highest)]
    # A start that follows the components keeps the overall layout, and the noise lets the seed matter.
    scores = start.scores.T / start.scores[0].std()
    first = np.random.default_rng(seed).normal(0, 0.3, (len(scores), 2))
    first[:, : scores.shape[1]] += scores[:, :2]
    method = TSNE(
        perplexity=min(perplexity, highest),
        init=first * 1e-4,
        max_iter=_TSNE_ROUNDS,
        random_state=seed,
        verbose=2,
    )
    # On more threads it gains little, and crawls when another job takes a core.
    with threadpool_limits(1), redirect_stdout(_RoundCounter(progress.between(0.05, 1))):
        places = method.fit_transform(np.pad(scores, ((0, 0), (0, int(scores.shape[1] == 1)))))
    names = [tr("t-SNE {number}", number=number) for number in (1, 2)]
    return Projection(start.rows, names, places.T.astype(float), notes)


def _components(
    data: Dataset, standardise: bool, most: int, most_rows: int, progress: Progress
) -> Projection:
    indices = projectable(data)
    inputs = data.select(_presence(data, j) if len(data.schema[j].labels) == 1 else j for j in indices)
    rows = some_rows(len(data), min(most_rows, max(100, _MOST_CELLS // encoded_width(inputs.schema))))
    scheme = Scheme.of("attribute.PrincipalComponents", variance=1, most=most, centre_only=not standardise)
    progress(0, tr("Finding the principal components"))
    outcome = apply_filter(scheme, inputs if len(rows) == len(data) else inputs.take(rows), progress)
    fitted: Any = outcome[0]
    notes = []
    if left_out := sorted(set(data.schema.inputs) - set(indices)):
        names = [data.schema.names[j] for j in left_out]
        notes.append(
            tr(
                "Left out, as text or with over {most_labels} labels: {names}.",
                most_labels=_MOST_LABELS,
                names=listed(names, 3),
            )
        )
    if len(rows) < len(data):
        notes.append(
            tr(
                "It shows a random {count:,} of {total:,} instances.",
                count=len(rows),
                total=len(data),
            )
        )
    sizes = np.abs(fitted.loadings).T
    strongest = [
        [j for j in np.argsort(-size, kind="stable")[:3] if size[j] >= size.max() / 10] for size in sizes
    ]
    return Projection(
        rows,
        fitted.names,
        np.array([outcome[1].column(name) for name in fitted.names]),
        notes,
        shares=tuple((100 * fitted.variances / fitted.variances.sum())[: len(fitted.names)].tolist()),
        leaders=tuple([fitted.encoder.names[j] for j in leading] for leading in strongest),
    )


def _presence(data: Dataset, index: int) -> Column:
    """With one label, as in a shopping basket, all that varies is whether the value is there."""
    return Column(Attribute(data.schema.names[index]), (data.column(index) >= 0).astype(float))


class _RoundCounter(io.TextIOBase):
    """scikit-learn's t-SNE tells how far it is only by printing."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def write(self, text: str) -> int:
        if found := re.search(r"Iteration (\d+)", text):
            self._progress(
                int(found[1]) / _TSNE_ROUNDS,
                tr("Round {found} of {tsne_rounds}", found=found[1], tsne_rounds=_TSNE_ROUNDS),
            )
        return len(text)
