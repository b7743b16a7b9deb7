"""What only long data sets pass through gives what the plain method does."""

from unittest import mock

import numpy as np
import pytest
from scipy import sparse

from workbench.algorithms.classifiers.bayes import estimators
from workbench.algorithms.classifiers.kernels import solver
from workbench.algorithms.clusterers import tally
from workbench.algorithms.clusterers.centres import Points
from workbench.algorithms.clusterers.scale import RangeScale
from workbench.algorithms.neighbours import search as neighbours
from workbench.algorithms.neighbours import sparse_rows
from workbench.algorithms.numerics import along_last
from workbench.data import Attribute, Column, Dataset, SparseBlock
from workbench.plugins import Progress, Scheme


def table(rows, seed=0, decimals=0, spread=2):
    """Few decimals give many ties."""
    random = np.random.default_rng(seed)
    numbers = [Column(Attribute(f"x{j}"), random.normal(0, spread, rows).round(decimals)) for j in range(4)]
    label = Column(Attribute.nominal("label", "abc"), random.integers(3, size=rows))
    return Dataset.of([label, *numbers, Column(Attribute("constant"), np.ones(rows))])


@pytest.mark.parametrize(("k", "decimals"), [(1, 0), (7, 0), (3, 6), (500, 1)])
def test_a_shortlist_keeps_every_neighbour_and_tie(k, decimals):
    stored, queries = table(2_100, 0, decimals), table(200, 1, decimals, spread=3)
    gaps = np.where(np.arange(200) % 9, queries.column("x0"), np.nan)
    queries = queries.replacing({1: [Column(Attribute("x0"), gaps)]})
    search = neighbours.NeighbourSearch(stored)
    assert (search._shortlisted(queries.matrix().T, k) is not None) == (k < 500)
    with mock.patch.object(neighbours, "_WORTH_A_SHORTLIST", np.inf):
        expected = neighbours.NeighbourSearch(stored).nearest(queries, k)
    assert all(map(np.array_equal, search.nearest(queries, k), expected))


def test_short_texts_have_the_neighbours_and_ties_of_their_dense_table(monkeypatch):
    monkeypatch.setattr(sparse_rows, "_CELLS_AT_ONCE", 20)
    counts = np.random.default_rng(0).poisson(0.06, (120, 25)).astype(float)
    words = tuple(Attribute(f"word {j}") for j in range(25))
    tables = (
        Dataset.of([SparseBlock(words, sparse.csc_array(counts))]),
        Dataset.of(map(Column, words, counts.T)),
    )
    quick, plain = (neighbours.NeighbourSearch(t.take(slice(90))).nearest(t, 3) for t in tables)
    assert len(plain.rows) > 5 * len(counts)
    for found, expected in zip(quick, plain, strict=True):
        assert found.tolist() == expected.tolist()


@pytest.mark.parametrize("name", ["x0", "constant"])
def test_the_kernel_fits_the_same_normal_curves(name):
    data = table(300, decimals=2).with_class("label").with_weights(np.arange(300) % 4 / 3)
    values = np.where(np.arange(300) % 9, data.column(name), np.nan)
    with mock.patch.object(estimators, "_WORTH_A_KERNEL", 0):
        quick = estimators.Normal.of(values, data)
    plain = estimators.Normal.of(values, data)
    assert all(map(np.array_equal, vars(quick).values(), vars(plain).values()))


@pytest.mark.parametrize("decimals", [0, 4])
def test_skipping_settled_rows_changes_no_round_of_k_means(decimals):
    data = table(1_500, decimals=decimals)
    points = Points.of(data, RangeScale.of(data))
    centres = starts = points.random_starts(8, 10)
    with mock.patch.multiple(tally, _WORTH_UPDATING=0, _FEW_MOVED=1):
        run = points.settle(starts, 500, Progress())
    for _ in range(run.iterations):
        centres = points.settle(centres, 1, Progress()).centroids
    assert run.iterations > 5 and np.array_equal(run.centroids, centres)
    assert np.array_equal(run.clusters, points.nearest(centres)[0])


def test_updated_sums_decide_no_tie_of_k_means():
    for seed in range(60):
        data = Dataset.of([Column(Attribute("x"), np.random.default_rng(seed).integers(12, size=14) / 10)])
        points = Points.of(data, RangeScale.of(data))
        starts = np.unique(points.filled)[:3, None]
        with mock.patch.multiple(tally, _WORTH_UPDATING=0, _FEW_MOVED=1):
            updated = points.settle(starts, 500, Progress())
        assert np.array_equal(updated.centroids, points.settle(starts, 500, Progress()).centroids)


@pytest.mark.parametrize(("cost", "noise"), [(1, 0), (1, 1), (0.01, 1), (50, 0.3)])
def test_the_linear_kernel_finds_the_optimum_that_libsvm_does(cost, noise):
    random = np.random.default_rng(0)
    inputs = random.random((700, 6))
    targets = np.where(inputs @ np.arange(6) + random.normal(0, noise, 700) > 8, 1.0, -1.0)
    kernel = Scheme.parse("PolyKernel", "kernel").build()
    problem = solver.Problem(kernel, inputs, targets, cost * random.integers(1, 4, 700) / 2, 1e-5)
    ours, theirs = problem._solve_narrow(), problem._libsvm({"kernel": "linear"})
    rows = np.arange(700)
    assert problem.outputs(ours, rows) == pytest.approx(problem.outputs(theirs, rows), abs=2e-3)
    assert ours.duals @ inputs[ours.support] == pytest.approx(ours.weights)
    with mock.patch.object(solver, "_STEPS_PER_ROW", 0):
        assert np.array_equal(problem.solve().weights, theirs.weights)


@pytest.mark.parametrize("width", range(1, 10))
def test_short_rows_are_summed_as_numpy_sums_them(width):
    values = np.random.default_rng(0).random((2_000, width))
    for laid_out in (values, np.asfortranarray(values), values.reshape(2, -1, width)):
        assert np.array_equal(along_last(np.add, laid_out), laid_out.sum(axis=-1))
