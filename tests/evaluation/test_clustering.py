import re

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score, silhouette_samples

from tests.tables import table
from workbench import (
    ClassesToClusters,
    PercentageSplit,
    SuppliedTest,
    TrainingSet,
    WorkbenchError,
    classify,
    cluster,
    open_sample,
    prepare,
    text_report,
)
from workbench.analyses.cluster.cluster_map import outlines
from workbench.analyses.cluster.column import column_step
from workbench.analyses.cluster.counts import score_counts
from workbench.analyses.cluster.dendrogram import MOST_LEAVES, dendrogram
from workbench.analyses.cluster.traits import Profile
from workbench.evaluation.distances import distance_encoder, principal_components


def scaled(iris):
    values = iris.matrix(range(4))
    return (values - values.min(axis=0)) / np.ptp(values, axis=0)


def test_classes_to_clusters_reads_as_in_weka(iris):
    result = cluster(iris, "SimpleKMeans -N 4 -init 1", test=ClassesToClusters("class"))
    report = text_report(result)
    assert "  0  1  2  3  <-- assigned to cluster\n  0 50  0  0 | Iris-setosa\n" in report
    assert "Cluster 0 <-- No class\nCluster 1 <-- Iris-setosa\n" in report
    assert "Incorrectly clustered instances :\t44.0\t 29.3333 %" in report
    expected = adjusted_rand_score(iris.column("class"), result.assignments)
    assert result.class_match.adjusted_rand == pytest.approx(expected)
    with pytest.raises(WorkbenchError, match="only be compared with labels"):
        cluster(iris, "SimpleKMeans", test=ClassesToClusters("petalwidth"))


def test_a_step_that_saw_the_class_is_named_beside_the_match(iris):
    prepared = prepare(iris, ["supervised.attribute.Discretize"], "class")
    (note,) = cluster(prepared, "SimpleKMeans", test=ClassesToClusters()).notes
    assert "'Discretize' looked at the class" in note.text


def test_silhouettes_and_components_agree_with_scikit_learn(iris):
    result = cluster(iris, "SimpleKMeans -N 3", ["class"])
    expected = silhouette_samples(scaled(iris), result.assignments)
    assert result.assigned.silhouettes == pytest.approx(expected, abs=1e-6)
    places, shares = principal_components(result.clustered, 2)
    peer = PCA(2).fit(scaled(iris))
    assert shares == pytest.approx(peer.explained_variance_ratio_)
    assert np.abs(places) == pytest.approx(np.abs(peer.transform(scaled(iris))))


def test_different_labels_lie_one_apart_however_many_there_are():
    data = table(two="abb", three="xxy", four=["p", "q", "r"]).with_class(None)
    first, second, third = distance_encoder(data).encode(data)
    assert [np.square(first - other).sum() for other in (second, third)] == pytest.approx([2, 3])


def test_a_split_is_judged_by_a_model_that_never_saw_the_test_rows():
    data = table(x=[0, 1, 10, 11, 1000, 1001]).with_class(None)
    result = cluster(data, "SimpleKMeans", test=PercentageSplit(66, shuffle=False))
    assert sorted(result.held_out.learner.centres().ravel()) == [0.5, 10.5]
    assert sorted(result.held_out.tested.sizes) == [0, 2]
    assert sorted(result.sizes) == [2, 4]


def test_a_supplied_test_set_passes_through_the_steps(iris):
    prepared = prepare(iris, ["Standardize"], "class")
    result = cluster(prepared, "EM -N 3", ["class"], SuppliedTest(iris.select([3, 2, 1, 0]).take(slice(60))))
    assert np.array_equal(result.held_out.tested.clusters, result.assignments[:60])
    assert "=== Evaluation on test set ===" in text_report(result)


@pytest.mark.parametrize("scheme", ["SimpleKMeans", "HierarchicalClusterer -L WARD"])
def test_each_count_scores_as_a_run_of_its_own(iris, scheme):
    found = score_counts(cluster(iris, scheme, ["class"]), 4)
    assert found.counts.tolist() == [1, 2, 3, 4]
    assert found.scores["silhouette"][2] == cluster(iris, f"{scheme} -N 3", ["class"]).assigned.silhouette


def test_traits_name_numbers_and_labels():
    data = table(age=[20, 21, 22, 60, 61, 62], pet=["cat"] * 3 + ["dog"] * 3, noise=[1, 2, 3] * 2)
    rows = Profile(cluster(data, "HierarchicalClusterer")).table().rows
    assert [row[2:5] for row in rows if row[0] == 1] == [
        ["more often pet = dog", "100%", "50%"],
        ["high age", "61", "41"],
    ]


def test_an_ellipse_lies_two_deviations_from_the_centre(iris):
    result = cluster(iris, "SimpleKMeans", ["class"])
    for outline in outlines(iris, result.assignments, result.learner, 0, 2):
        members, gaps = (
            iris.matrix([0, 2])[result.assignments == outline.cluster],
            outline.ellipse - outline.centre,
        )
        assert ((gaps @ np.linalg.inv(np.cov(members.T, bias=True))) * gaps).sum(axis=1) == pytest.approx(4)


def test_a_large_dendrogram_shows_its_top_with_every_instance_under_a_leaf():
    result = cluster(open_sample("diabetes"), "HierarchicalClusterer -N 3 -L WARD", ["class"])
    drawing = dendrogram(result.learner.hierarchy())
    assert drawing.leaf_count == len(set(drawing.leaves)) == MOST_LEAVES
    for branch, number in enumerate(drawing.branch_clusters(3)):
        found = set(result.assignments[drawing.members(branch)])
        assert found == {number} if number >= 0 else len(found) > 1


def test_an_identifier_stays_out_and_as_in_weka_is_pointed_out():
    data = table(id=range(12), size=[1, 2, 1, 9, 8, 9] * 2).with_class(None)
    assert cluster(data, "SimpleKMeans").learner.schema.names == ("size",)
    (note,) = cluster(data, "SimpleKMeans", as_weka=True).notes
    assert note.warning and "'id' took part" in note.text
    assert cluster(data, "SimpleKMeans", ignore=["id"]).notes == ()


def test_baskets_get_advice_that_works():
    data = table(bread=["t", "t", None, None], beer=[None, None, "t", "t"]).with_class(None)
    assert "ReplaceMissingWithUserConstant" in cluster(data, "SimpleKMeans").notes[0].text
    assert cluster(
        prepare(data, ["ReplaceMissingWithUserConstant -N no"]), "SimpleKMeans"
    ).sizes.tolist() == [2, 2]


def test_a_cluster_keeps_its_name_as_a_column(iris):
    result = cluster(iris, "SimpleKMeans -N 3", ["class"])
    data = prepare(iris, [column_step(result, iris)]).data
    assert list(data.schema["cluster"].labels) == result.learner.views(result.clustered)[0].headers[2:]
    assert np.array_equal(data.column("cluster"), result.assignments)


@pytest.mark.parametrize("scheme", ["SimpleKMeans", "EM -N 2"])
def test_a_cluster_has_one_mean_where_values_are_missing(scheme):
    result = cluster(open_sample("labor"), scheme)
    numbers = [trait for trait in Profile(result).traits if trait.label is None]
    rows = result.learner.views(result.clustered)[0].rows
    shown = {row[0]: row[2:] for row in rows if scheme == "SimpleKMeans" or row[1] == "mean"}
    assert len(numbers) == 8
    assert all(trait.inside.tolist() == shown[trait.name] for trait in numbers)


@pytest.mark.parametrize(
    ("scheme", "line"),
    [("SimpleKMeans", r"blank +\? +\? +\?"), ("FarthestFirst", r"1 \?"), ("EM -N 2", r"mean +\? +\?")],
)
def test_an_empty_column_has_no_mean_in_the_text(scheme, line):
    data = table(size=[1, 2, 8, 9], blank=[np.nan] * 4).with_class(None)
    assert re.search(line, cluster(data, scheme).learner.describe())


def test_add_cluster_leaves_the_class_out_and_warns_when_its_column_is_the_class(iris):
    step = 'AddCluster -W "SimpleKMeans -N 3"'
    data = prepare(iris, [step], "class").data
    assert data.schema["cluster"].labels == ("cluster1", "cluster2", "cluster3")
    assert np.array_equal(data.column("cluster"), cluster(iris, "SimpleKMeans -N 3", ["class"]).assignments)
    notes = classify(prepare(iris, [step], "cluster"), "ZeroR", TrainingSet()).notes
    assert any("retraces the clusters" in note.text for note in notes)
