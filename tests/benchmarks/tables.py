"""The made-up tables on which every scheme is timed. Each is a variant of one, for schemes that need it."""

from pathlib import Path

import numpy as np
from scipy import sparse

import workbench as wb
from workbench.data import SparseBlock

ROWS, WARM_UP_ROWS = 10_000, 300
_OTHER_SIZES = {"short": 300, "long": 20_000, "longest": 100_000, "longest-numbers": 100_000}
GENERAL = ("mixed", "number", "labels")
"""A scheme gets the first of these that it has no objection to."""
TITLES = {
    "long": "20,000 rows",
    "short": "300 rows",
    "many-labels": "an input with 5,000 labels",
    "words": "1,000 × 50,000 sparse words",
    "number": "numeric class",
}


def _nominal(name, codes, count):
    return wb.Column(wb.Attribute.nominal(name, [f"v{code}" for code in range(count)]), codes)


def _numeric(values):
    return [wb.Column(wb.Attribute(f"x{j}"), column) for j, column in enumerate(values.T)]


def _words(random, rows, width):
    """About 100 words in each text, by Zipf's law. The class shifts the commoner ones."""
    classes = np.arange(rows) % 2
    words = (width ** random.random((rows, 130))).astype(int) - 1
    words += classes[:, None] * (random.random(words.shape) < 0.3) * (words % 2 == 0)
    counts = sparse.coo_array(
        (np.ones(words.size), (np.arange(rows).repeat(130), words.ravel())), (rows, width)
    )
    return [
        SparseBlock(tuple(wb.Attribute(f"w{j}") for j in range(width)), counts),
        _nominal("class", classes, 2),
    ]


def _columns(name, rows):
    random = np.random.default_rng(7)
    x, codes = random.normal(size=(rows, 15)).round(4), random.integers(0, 4, (rows, 5))
    score = x[:, 0] * x[:, 1] + np.sin(2 * x[:, 2]) + x[:, 3] + 0.5 * x[:, 4]
    score += (codes[:, 0] == 1) * 1.0 - (codes[:, 1] == 2) + random.normal(scale=0.5, size=rows)
    labels = [_nominal(f"c{j}", column, 4) for j, column in enumerate(codes.T)]
    three, two = _nominal("class", np.digitize(score, [-0.7, 0.7]), 3), _nominal("class", score > 0, 2)
    number = wb.Column(wb.Attribute("class"), score.round(4))
    # Neighbours go together, so that there are rules to find.
    linked = x + 3 * x[:, np.arange(15) // 3 * 3]
    match name:
        case "number":
            return [*_numeric(x), *labels, number]
        case "numbers" | "longest-numbers":
            return [*_numeric(x), number]
        case "two-classes":
            return [*_numeric(x), *labels, two]
        case "counts":
            return [*_numeric(np.abs(3 * x + 1).round()), three]
        case "gaps":
            return [*_numeric(np.where(random.random(x.shape) < 0.1, np.nan, x)), *labels, three]
        case "labels":
            return [
                *(_nominal(f"x{j}", np.digitize(v, [-2, 2]), 3) for j, v in enumerate(linked.T)),
                *labels,
                three,
            ]
        case "baskets":
            return [_nominal(f"x{j}", values > 1.5, 2) for j, values in enumerate(linked.T)]
        case "texts":
            words = (2000 ** random.random((rows, 20))).astype(int) + (score > 0)[:, None]
            texts = [" ".join(f"w{word}" for word in row) for row in words]
            return [wb.Column(wb.Attribute("text", wb.Kind.STRING), texts), two]
        case "many-labels":
            return [
                *_numeric(x),
                *labels,
                _nominal("town", random.integers(0, rows // 2, rows), rows // 2),
                three,
            ]
        case "words":
            return _words(random, rows // 10, rows * 5)
    return [*_numeric(x), *labels, three]


def table_path(folder: Path, name: str, small: bool = False) -> Path:
    """Written when it is first needed. On the `small` one a program compiles or loads its code."""
    rows = WARM_UP_ROWS if small else _OTHER_SIZES.get(name, ROWS)
    path = folder / f"every-{name}-{rows}.arff"
    if not path.exists():
        wb.save_table(wb.Dataset.of(_columns(name, rows), name), path)
    return path
