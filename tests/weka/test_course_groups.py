"""What Weka 3.9.7 printed on the samples for the clusterers, evaluators and associators of its courses."""

import numpy as np
import pytest
from scipy import sparse
from scipy.cluster.hierarchy import linkage

import workbench as wb
from workbench.analyses.cluster.analysis import ClusterAnalysis
from workbench.plugins import Attribute, Column, Dataset, Kind, Scheme, SparseBlock

KMEANS = (
    "weka.clusterers.SimpleKMeans -- -init 0 -max-candidates 100 -periodic-pruning 10000 -min-density 2.0 -t1 -1.25 "
    '-t2 -1.0 -N 2 -A "weka.core.EuclideanDistance -R first-last" -I 500 -num-slots 1 -S 10'
)
COBWEB = "weka.clusterers.Cobweb -A 1.0 -C 0.0028209479177387815 -S 42"
CANOPY = "Canopy -N -1 -max-candidates 100 -periodic-pruning 10000 -min-density 2.0 -t2 -1.0 -t1 -1.25 -S 1"


def numbers(values):
    return Dataset.of([Column(Attribute(f"a{j}"), column) for j, column in enumerate(values.T)]).with_class(
        None
    )


@pytest.mark.parametrize(
    ("sample", "scheme", "sizes"),
    [
        ("iris", COBWEB, [100, 50]),
        ("labor", COBWEB, [1, 2, 1, 4, 2, 1, 1, 1, 1, 3, 1, 1, 2, 3, 6, 4, 9, 8, 5, 1]),
        ("iris", CANOPY, [72, 50, 28]),
        ("labor", CANOPY, [8, 16, 9, 2, 2, 8, 7, 2, 3]),
        ("iris", "Canopy -N 2", [100, 50]),
        ("labor", "EM -N 3", [10, 38, 9]),
        ("weather.numeric", f"MakeDensityBasedClusterer -M 1.0E-6 -W {KMEANS}", [9, 5]),
        ("weather.numeric", f'FilteredClusterer -F "weka.filters.AllFilter " -W {KMEANS}', [9, 5]),
        ("iris", 'SimpleKMeans -N 3 -A "weka.core.ManhattanDistance -R first-last"', [62, 50, 38]),
        ("labor", "HierarchicalClusterer -N 3 -L COMPLETE", [12, 30, 15]),
        ("labor", "HierarchicalClusterer -N 3 -L WARD", [19, 28, 10]),
    ],
)
def test_cluster_sizes(sample, scheme, sizes):
    data = wb.open_sample(sample)
    found = wb.cluster(data, scheme, [data.schema.names[-1]], as_weka=True)
    assert sorted(found.sizes) == sorted(sizes)


def test_likelihood_of_wrapped_clusters():
    found = wb.cluster(wb.open_sample("weather.numeric"), "MakeDensityBasedClusterer")
    assert found.assigned.log_likelihood == pytest.approx(-8.604647970435495)


@pytest.mark.parametrize(
    ("link", "heights"),
    [
        ("WARD -weka-way", [0.025, 0.05833, 0.14167, 0.355, 1.07]),
        ("MEAN", [0.025, 0.05, 0.09583, 0.18, 0.41]),
        ("ADJCOMPLETE", [0.025, 0.05, 0.1, 0.2, 0.625]),
    ],
)
def test_heights_of_links(link, heights):
    data = numbers(np.array([[0.0], [1], [3], [7], [15], [40]]))
    tree = wb.cluster(data, f"HierarchicalClusterer -L {link}").learner.hierarchy()
    assert tree.heights == pytest.approx(heights, abs=1e-5)


def test_the_single_link_is_scipys():
    values = np.vstack([np.random.default_rng(0).random((600, 3)), [[0, 0, 0], [1, 1, 1]]])
    tree, joins = wb.cluster(numbers(values), "HierarchicalClusterer").learner.hierarchy(), linkage(values)
    assert tree.heights == pytest.approx(joins[:, 2]) and (tree.pairs == joins[:, :2]).all()


@pytest.mark.parametrize("start", [0, 1])
def test_k_means_is_the_same_on_sparse_words(start):
    words = sparse.random_array((80, 60), density=0.1, rng=np.random.default_rng(0), format="csc").ceil()
    block = Dataset.of([SparseBlock(tuple(Attribute(f"a{j}") for j in range(60)), words)]).with_class(None)
    ours, dense = (
        wb.cluster(d, f"SimpleKMeans -N 4 -init {start}") for d in (block, numbers(words.toarray()))
    )
    assert ours.assignments.tolist() == dense.assignments.tolist()
    assert ours.assigned.silhouette == pytest.approx(dense.assigned.silhouette)


@pytest.mark.parametrize("count", [2, 3, 5])
def test_x_means_finds_the_number_of_blobs(count):
    corners = np.array([[0, 0], [9, 9], [0, 11], [12, 1], [22, 20]])[:count]
    values = corners.repeat(60, axis=0) + np.random.default_rng(0).normal(size=(60 * count, 2))
    scheme = 'XMeans -I 5 -M 1000 -J 1000 -L 2 -H 9 -B 1.0 -C 0.5 -D "weka.core.EuclideanDistance -R first-last" -S 10'
    assert wb.cluster(numbers(values), scheme).sizes.tolist() == [60] * count


def test_a_filter_lets_texts_be_clustered():
    texts = np.array(["red apple pie", "red apple tart", "fast blue car", "fast blue van"] * 3, dtype=object)
    data = Dataset.of([Column(Attribute("text", Kind.STRING), texts)]).with_class(None)
    found = wb.cluster(
        data, "FilteredClusterer -F StringToWordVector -W SimpleKMeans -- -init 3", as_weka=True
    )
    assert found.assignments[0] == found.assignments[1] != found.assignments[2]
    assert "apple" in wb.text_report(found)
    assert len(ClusterAnalysis(found).map.pair) == 2


def test_rules_about_what_is_present():
    found = wb.associate(
        wb.open_sample("vote"), "FPGrowth -P 2 -I -1 -N 10 -T 0 -C 0.9 -D 0.05 -U 1.0 -M 0.1"
    ).found
    assert found.description == "FPGrowth found 41 rules (displaying top 10)"
    assert [(rule.premise_count, rule.count) for rule in found.rules[:3]] == [
        (157, 156),
        (158, 155),
        (160, 156),
    ]


def test_filtered_rules_are_about_the_filtered_table():
    scheme = (
        'FilteredAssociator -F "weka.filters.supervised.attribute.Discretize -R first-last -precision 6" -c -1 '
        "-W weka.associations.Apriori -- -N 10 -T 0 -C 0.9 -D 0.05 -U 1.0 -M 0.1 -S -1.0 -c -1"
    )
    result = wb.associate(wb.open_sample("iris"), scheme)
    assert [rule.rows(result.data)[0].sum() for rule in result.found.rules[:2]] == [50, 50]


def test_evaluators_that_try_a_classifier():
    iris = wb.open_sample("iris")
    one = "ClassifierAttributeEval -execution-slots 1 -B weka.classifiers.trees.J48 -F 5 -T 0.01 -R 1 -E DEFAULT --"
    assert list(wb.select_attributes(iris, one).scores.values()) == pytest.approx(
        [0.613, 0.604, 0.36, 0.205], abs=1e-3
    )
    sets = 'ClassifierSubsetEval -B J48 -T -H "Click to set hold out or test instances" -E DEFAULT -- -C 0.25 -M 2'
    assert wb.select_attributes(iris, sets).selected == ["petallength", "petalwidth"]


def test_principal_components_are_ranked_and_become_a_step():
    result = wb.select_attributes(
        wb.open_sample("iris"), "weka.attributeSelection.PrincipalComponents -R 0.95 -A 5"
    )
    assert result.scores == pytest.approx({"PC1": 0.2723, "PC2": 0.042}, abs=1e-4)
    assert result.as_filter() == Scheme.parse("PrincipalComponents -M 2")


def test_cobwebs_branches_say_what_is_typical_and_lone_instances_share_a_sentence():
    def branches(result, data):
        (tree,) = result.learner.views(data.without([len(data.schema) - 1]))
        return [text for text, parent in zip(tree.branch_texts, tree.parents, strict=True) if parent == 0]

    iris, weather = wb.open_sample("iris"), wb.open_sample("weather.nominal")
    assert sorted(branches(wb.cluster(iris, "Cobweb"), iris)) == ["high petallength", "low petallength"]
    result = wb.cluster(weather, "Cobweb")
    assert all(text.partition(": ")[0] in weather.schema for text in branches(result, weather))
    text = ClusterAnalysis(result).reading.text
    assert "clusters have a single instance." in text and "has 1 instance" not in text


def test_canopys_centres_count_all_the_data_though_small_canopies_are_dropped():
    glass = wb.open_sample("glass")
    (table,) = wb.cluster(glass, "Canopy").learner.views(glass.without([9]))
    assert table.rows[0][1:] == [214, 168, 32, 7, 2]
