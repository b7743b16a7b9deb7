from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from tests.tables import table
from workbench import ClassesToClusters, WorkbenchError, cluster, open_sample
from workbench.algorithms.clusterers import dbscan, hierarchical
from workbench.algorithms.clusterers.em import gaussians


def points(values):
    return table(**{f"x{j}": column for j, column in enumerate(values.T)}).with_class(None)


def without_class(name, scheme):
    data = open_sample(name)
    return cluster(data, scheme, [data.schema.names[-1]])


@pytest.mark.parametrize(
    ("name", "scheme", "sizes"),
    [
        ("iris", "SimpleKMeans -N 4 -init 1", [42, 50, 29, 29]),
        ("labor", "SimpleKMeans -N 4 -init 1", [18, 3, 23, 13]),
        ("vote", "SimpleKMeans -N 4 -init 3", [175, 171, 40, 49]),
        ("weather.numeric", "HierarchicalClusterer -N 3 -L AVERAGE", [7, 5, 2]),
        ("labor", "FarthestFirst -N 4", [18, 6, 10, 23]),
        ("glass", "FarthestFirst -N 4", [184, 2, 2, 26]),
        ("glass", "HierarchicalClusterer -N 3 -L SINGLE", [211, 1, 2]),
        ("glass", "HierarchicalClusterer -N 3 -L COMPLETE", [184, 3, 27]),
        ("glass", "HierarchicalClusterer -N 3 -L AVERAGE", [211, 1, 2]),
        ("glass", "HierarchicalClusterer -N 3 -L CENTROID", [210, 2, 2]),
    ],
)
def test_sizes_are_wekas(name, scheme, sizes):
    assert without_class(name, scheme).sizes.tolist() == sizes


@pytest.mark.parametrize(
    ("name", "scheme", "sizes", "log_likelihood"),
    [
        ("iris", "EM -N 3", [64, 50, 36], -2.055),
        ("iris", "EM", [28, 35, 42, 22, 23], -1.60803),
        ("weather.numeric", "EM -N 3", [4, 6, 4], -7.88479),
        ("vote", "EM -N 3", [103, 168, 164], -7.37161),
        ("glass", "EM -N 3", [45, 132, 37], 3.38786),
    ],
)
def test_em_gives_wekas_figures(name, scheme, sizes, log_likelihood):
    result = without_class(name, scheme)
    assert result.sizes.tolist() == sizes
    assert result.assigned.log_likelihood == pytest.approx(log_likelihood, abs=1e-5)


@pytest.mark.parametrize(
    "scheme",
    [
        "EM -I 100 -N -1 -X 10 -max -1 -ll-cv 1.0E-6 -ll-iter 1.0E-6 -M 1.0E-6 -K 10 -num-slots 1 -S 100",
        'HierarchicalClusterer -N 2 -L SINGLE -P -A "weka.core.EuclideanDistance -R first-last"',
        'DBSCAN -E 0.9 -M 6 -A "weka.core.EuclideanDistance -R first-last"',
        "FarthestFirst -N 2 -S 1",
    ],
)
def test_wekas_default_schemes_paste_in(scheme, weather):
    assert cluster(weather, f"weka.clusterers.{scheme}").scheme.changed == ()


@pytest.mark.parametrize("covariance", ["diagonal", "full"])
@pytest.mark.parametrize("count", [1, 2, 3, 5, 7])
def test_bic_finds_the_number_of_well_separated_gaussians(count, covariance):
    random, groups = np.random.default_rng(count), np.arange(80 * count) % count
    angles = 2 * np.pi * groups / count
    centres = 15 * np.column_stack([np.cos(angles), np.sin(angles), groups % 2])
    values = centres + random.normal(size=centres.shape) * random.uniform(0.5, 1.5, (count, 3))[groups]
    result = cluster(points(values), f"EM -choose-by BIC -covariance {covariance}")
    assert result.sizes.tolist() == [80] * count


def test_only_full_covariance_sees_a_tilted_cloud_as_one_even_with_gaps():
    random, truth = np.random.default_rng(0), np.array([[1, 0.9], [0.9, 1]])
    values = random.multivariate_normal([0, 5], truth, 500)
    assert cluster(points(values), "EM -choose-by AIC -max 3").cluster_count == 3
    values[values[:, 0] > 0.5, 1] = np.nan
    learner = cluster(points(values), "EM -choose-by BIC -covariance full -skip-missing -max 2").learner
    assert learner.centres() == pytest.approx(np.array([[0, 5]]), abs=0.12)
    assert learner.covariances(0, 1)[0] == pytest.approx(truth, abs=0.15)


def test_the_density_of_a_row_with_gaps_is_the_marginal():
    mean, covariance = np.array([1.0, 2, 3]), np.array([[2, 0.5, 0.3], [0.5, 1, -0.2], [0.3, -0.2, 3]])
    rows = np.array([[0, 1, 5], [np.nan, 1, 5], [0, np.nan, np.nan]])
    expected = [
        multivariate_normal(mean[known], covariance[np.ix_(known, known)]).logpdf(row[known])
        for row, known in zip(rows, ~np.isnan(rows), strict=True)
    ]
    assert gaussians.log_densities(rows, mean, covariance) == pytest.approx(expected)


def test_dbscan_follows_rings_and_leaves_strays_out():
    turn = np.linspace(0, 2 * np.pi, 100, endpoint=False)
    ring = np.column_stack([np.cos(turn), np.sin(turn)])
    result = cluster(points(np.vstack([ring, 3 * ring, [[0, 0]]])), "DBSCAN -E 0.08 -M 3")
    assert result.assignments.tolist() == [0] * 100 + [1] * 100 + [-1]
    assert result.model.predict(points(np.array([[0, 3.1], [1.1, 0], [2, 0]]))).tolist() == [1, 0, -1]


def test_noise_counts_as_wrongly_clustered():
    data = table(x=[0, 0.1, 0.2, 5, 9.8, 9.9, 10], kind="aaaabbb")
    match = cluster(data, "DBSCAN -E 0.05 -M 3", test=ClassesToClusters()).class_match
    assert (match.counts.tolist(), match.incorrect) == ([[3, 0, 1], [0, 3, 0]], 1)


def test_training_instances_stay_in_their_branch_despite_missing_values():
    result = without_class("labor", "HierarchicalClusterer -N 4 -L COMPLETE")
    assert np.array_equal(result.assignments, result.learner.hierarchy().cut(4))


def test_a_new_row_goes_to_the_branch_of_the_nearest_instance():
    model = cluster(table(x=[0, 1, 2, 3, 10]), "HierarchicalClusterer").model
    assert model.predict(table(x=[6, 7, -50])).tolist() == [0, 1, 0]


def test_a_saved_tree_with_a_loop_is_refused():
    tree = cluster(table(x=[0, 1, 5]), "HierarchicalClusterer").learner.hierarchy()
    with pytest.raises(ValueError, match="tree"):
        replace(tree, pairs=np.array([[0, 4], [2, 3]])).check()


def test_quadratic_work_has_limits(iris, monkeypatch):
    monkeypatch.setattr(hierarchical, "MOST_INSTANCES", 100)
    monkeypatch.setattr(dbscan, "MOST_PAIRS", 5_000)
    with pytest.raises(WorkbenchError, match="at most 100"):
        cluster(iris, "HierarchicalClusterer")
    with pytest.raises(WorkbenchError, match="Try a smaller radius") as refusal:
        cluster(iris, "DBSCAN")
    radius = refusal.value.advice.split()[-1].rstrip(".")
    assert cluster(iris, f"DBSCAN -E {radius}").cluster_count == 2
