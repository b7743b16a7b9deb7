"""Learners that work on the stored values alone find what they find on the same cells held densely."""

import numpy as np
import pytest
from scipy import sparse

from workbench import Attribute, Column, Dataset, cluster
from workbench.data import SparseBlock
from workbench.plugins import Encoder, encoding, train


def both_ways(weighted, jitter=0):
    """With negative values, a column without zeros, one without values, gaps, a far number and a label."""
    random = np.random.default_rng(3)
    cells = random.integers(-2, 6, (400, 30)) * (random.random((400, 30)) < np.linspace(0.9, 0, 30)) / 4
    cells[:, 1] += 10 + jitter * random.random(400)
    score = cells[:, [0, 3, 8, 15]] @ [1, -1, 1, 2] + random.normal(size=400) / 3
    cells[::9, 3] = np.nan
    words = tuple(Attribute(f"w{j}") for j in range(30))
    others = [
        Column(Attribute.nominal("shop", "abc"), random.integers(-1, 3, 400)),
        Column(Attribute("day"), 1e9 + random.integers(0, 9, 400)),
        Column(Attribute.nominal("class", "pqr"), np.digitize(score, [0, 0.7])),
    ]
    weights = 0.5 + random.random(400) if weighted else None
    blocks = ([SparseBlock(words, sparse.csc_array(cells))], map(Column, words, cells.T))
    return [
        Dataset.of([others[0], *block, *others[1:]], weights=weights).with_class("class") for block in blocks
    ]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(
    "scheme", ["J48", "J48 -U -J -M 1", "J48 -R", "PART", "PART -R", "OneR -B 3", "NaiveBayes"]
)
def test_a_learner_finds_the_same_model(scheme, weighted):
    packed, plain = both_ways(weighted)
    found, expected = train(scheme, packed), train(scheme, plain)
    assert found.describe() == expected.describe()
    assert found.predict(packed) == pytest.approx(expected.predict(plain))


@pytest.mark.parametrize("weighted", [False, True])
def test_k_means_finds_the_same_clusters(weighted):
    # Without ties, which rounding settles in dense data.
    tables = both_ways(weighted, jitter=0.1)
    found, expected = (cluster(data, "SimpleKMeans -N 4", include_class=True) for data in tables)
    assert found.sizes.tolist() == expected.sizes.tolist()
    assert found.figures == pytest.approx(expected.figures)


@pytest.mark.parametrize("scheme", ["Logistic -R 1", "SMO -K RBFKernel"])
def test_an_input_with_many_labels_stays_sparse_and_gives_the_same_model(scheme, monkeypatch):
    random = np.random.default_rng(0)
    towns, x = random.integers(0, 60, 200) * 20, random.normal(size=200)
    data = Dataset.of([
        Column(Attribute.nominal("town", map(str, range(1200))), towns),
        Column(Attribute("x"), x + 5),
        Column(Attribute.nominal("class", "pq"), x + towns % 3 > 1),
    ]).with_class("class")  # fmt: skip
    assert sparse.issparse(Encoder.of(data, "standard", keep_zeros=True).matrix(data))
    found = train(scheme, data).predict(data)
    monkeypatch.setattr(encoding, "has_many_labels", lambda *_: False)
    assert found == pytest.approx(train(scheme, data).predict(data), abs=1e-3)
