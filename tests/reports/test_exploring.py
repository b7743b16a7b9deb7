"""The figures behind the Visualize tab, against textbooks and other libraries."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats
from sklearn.decomposition import PCA
from sklearn.manifold import trustworthiness
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.neighbors import KNeighborsRegressor

from tests.tables import arff, shared_data, table
from workbench import Attribute, Dataset, WorkbenchError, open_sample
from workbench.analyses.explore import runs
from workbench.analyses.explore.correlations import correlations
from workbench.analyses.explore.crosstab import Crosstab
from workbench.analyses.explore.gaps import gaps_of
from workbench.analyses.explore.lines import Lines
from workbench.analyses.explore.pairs import telling_pairs
from workbench.analyses.explore.plane import Grid
from workbench.analyses.explore.projections import principal_components, tsne
from workbench.analyses.explore.relevance import most_relevant, relevance
from workbench.analyses.explore.spreads import grouped_bars, spreads_of
from workbench.data import SparseBlock
from workbench.data.outlines import inside_outline
from workbench.plugins import Progress
from workbench.plugins.progress import SILENT

POINTS = np.random.default_rng(0).uniform(0, 3, (4, 5_000))


def test_a_grid_counts_as_a_two_dimensional_histogram_does():
    x, y, codes = POINTS[0], POINTS[1], (POINTS[2] > 1).astype(int)
    grid = Grid((0.5, 2), (1, 2.5), 7, 4)
    seen = grid.inside(x, y)
    counts = grid.count(grid.cells(x[seen], y[seen]), codes[seen], 2)
    expected = np.histogram2d(y[codes == 1], x[codes == 1], (4, 7), ((1, 2.5), (0.5, 2)))[0]
    assert np.array_equal(counts[..., 1], expected)


def test_an_outline_may_be_hollow_on_one_side():
    x, y = np.append(POINTS[0], np.nan), np.append(POINTS[1], 1)
    letter_u = np.array([(0, 0), (3, 0), (3, 3), (2, 3), (1.5, 1), (1, 3), (0, 3)])
    assert np.array_equal(inside_outline(x, y, letter_u), np.flatnonzero(y < 1 + 4 * np.abs(x - 1.5)))


def test_a_box_plot_has_the_usual_figures_for_iris(iris):
    virginica = spreads_of(iris, 0, iris.class_values)[2]
    assert virginica.marks == pytest.approx((5.6, 6.225, 6.5, 6.9, 7.9))
    assert virginica.rows[virginica.outliers].tolist() == [106]
    assert (virginica.mean, virginica.deviation) == pytest.approx((6.588, 0.6359), abs=1e-4)


def test_a_normal_curve_is_scaled_to_its_bars(iris):
    found = grouped_bars(iris, 0, iris.class_values)
    setosa = iris.column(0)[:50]
    assert np.array_equal(found.heights[0], np.histogram(setosa, found.edges)[0])
    x, y = found.spreads[0].normal_curve(0.5)
    assert y == pytest.approx(50 * 0.5 * stats.norm.pdf(x, setosa.mean(), setosa.std(ddof=1)))
    assert spreads_of(table(x=[0.1] * 3), 0, np.zeros(3, int))[0].normal_curve(1) is None


def test_joint_and_conditional_tables_of_the_weather(weather):
    found = Crosstab.of(weather.column("outlook"), weather.class_values, (3, 2))
    assert found.figures("counts").tolist() == [[2, 3, 5], [4, 0, 4], [3, 2, 5], [9, 5, 14]]
    assert found.figures("joint")[0, 0] == pytest.approx(200 / 14)
    assert found.figures("given row")[0].tolist() == [40, 60, 100]
    assert found.figures("given column")[:, 0] == pytest.approx(np.array([2, 4, 3, 9]) / 0.09)


@pytest.mark.parametrize(("name", "method"), [("labor", "pearson"), ("glass", "spearman")])
def test_correlations_equal_those_of_pandas(name, method):
    data = open_sample(name)
    numeric = [index for index, attribute in enumerate(data.schema) if attribute.is_numeric]
    found = correlations(data, numeric, 50, by_rank=method == "spearman", grouped=True)
    assert sorted(found.indices) == numeric
    expected = pd.DataFrame(data.matrix(found.indices)).corr(method).to_numpy()
    assert found.values == pytest.approx(expected, nan_ok=True)


def test_a_weight_counts_as_copies_in_a_correlation_and_a_constant_has_none():
    found = correlations(table([1, 3, 1], a=[1, 2, 4], b=[2, 1, 5], c=[0.1] * 3), [0, 1, 2], 3)
    assert found.values[0, 1] == pytest.approx(np.corrcoef([1, 2, 2, 2, 4], [2, 1, 1, 1, 5])[0, 1])
    assert np.isnan(found.values[2]).all()


def test_the_most_relevant_attributes_have_the_highest_f_ratio_and_are_no_identifiers():
    wine = open_sample("wine")
    ratios = stats.f_oneway(*(wine.matrix()[wine.class_values == code] for code in range(3))).statistic
    assert most_relevant(wine, wine.schema.inputs, 4) == sorted(np.argsort(-ratios)[:4])
    data = table(name=map(str, range(40)), hint="a" * 25 + "b" * 15, answer="y" * 20 + "n" * 20)
    assert most_relevant(data, [0, 1], 1) == [1]


def test_a_pair_that_tells_only_together_comes_first():
    a, b, c, d = POINTS[:, :400]
    found = telling_pairs(table(a=a, b=b, c=c, d=d, answer=np.where((b > 1.5) ^ (d > 1.5), "y", "n")), SILENT)
    assert found.scores[0][:2] == (1, 3)
    assert found.scores[0][2] > 90 > 60 > found.scores[1][2]


def test_a_pairs_score_is_that_of_ten_neighbours_left_out_in_turn():
    a, b, noise = POINTS[:3, :100]
    target, places = a * b + noise, np.column_stack([a / np.ptp(a), b / np.ptp(b)])
    errors = cross_val_score(
        KNeighborsRegressor(10), places, target, cv=LeaveOneOut(), scoring="neg_mean_squared_error"
    )
    score = telling_pairs(table(a=a, b=b, target=target), SILENT).scores[0][2]
    assert score == pytest.approx(100 + 100 * errors.mean() / target.var())


def test_gaps_are_counted_as_the_votes_description_gives_them():
    vote = open_sample("vote")
    gaps = gaps_of(vote, vote.class_values)
    assert (gaps.missing, gaps.rows_with_gaps, gaps.counts[:2].tolist()) == (392, 203, [104, 48])
    assert np.array_equal(gaps.shares.sum(axis=1), gaps.counts)


def test_gaps_in_a_long_sparse_table_are_shown_in_bands():
    values = np.zeros((1_401, 3))
    values[[0, 1_400], 2] = np.nan
    gaps = gaps_of(Dataset.of([SparseBlock(tuple(map(Attribute, "abc")), sparse.csc_array(values))]))
    assert (gaps.indices.tolist(), gaps.band, gaps.rows_with_gaps) == ([2], 3, 2)
    assert gaps.shares[0, [0, 1, -1]] == pytest.approx([1 / 3, 0, 1 / 3])


@pytest.mark.parametrize("standardise", [True, False])
def test_principal_components_equal_those_of_scikit_learn(iris, standardise):
    values = stats.zscore(iris.matrix(), ddof=1) if standardise else iris.matrix()
    found, expected = principal_components(iris, standardise, SILENT), PCA().fit(values)
    assert found.shares == pytest.approx(100 * expected.explained_variance_ratio_)
    assert np.abs(found.scores.T) == pytest.approx(np.abs(expected.transform(values)))
    assert found.leaders[0][0] == "petallength"


def test_baskets_are_projected_by_what_is_in_them():
    data = table(milk=["t", None, "t", None], eggs=["t", "t", None, None], answer="abab")
    assert principal_components(data, True, SILENT).shares == pytest.approx((50, 50))


def test_tsne_keeps_neighbours_and_reports_its_rounds(iris):
    data, shares = iris.take(np.arange(0, 150, 3)), []
    found = tsne(
        data, False, 30, 1, Progress(lambda share, text: shares.append(share) if "Round" in text else None)
    )
    assert trustworthiness(data.matrix(), found.scores.T) > 0.95
    assert found.notes == ["With so few instances the perplexity is lowered to 16."]
    assert len(shares) > 5 and shares == sorted(shares)


def test_a_run_of_pixels_leaves_out_an_id_and_its_width_comes_from_the_names():
    pixels = {f"p{row}_{column}": [1] for row in range(2) for column in range(8)}
    schema = table(id=[1], **pixels, answer="a").schema
    assert runs.likely_run(schema) == list(range(1, 17))
    assert runs.picture_width(list(pixels)) == 8
    assert [runs.picture_width([f"pixel{n}" for n in range(count)]) for count in (784, 60)] == [28, None]


def test_nested_series_of_different_lengths_become_columns():
    data = arff(
        "@relation r\n@attribute s relational\n@attribute v numeric\n@end s\n@attribute c {a}\n"
        "@data\n'1\\n2\\n3',a\n'4',a\n?,a"
    )
    steps, longest = runs.unnested(data, *runs.nested_series(data.schema)[0])
    assert longest == 3
    assert np.nan_to_num(steps.matrix(), nan=-1).tolist() == [[1, 2, 3], [4, -1, -1], [-1, -1, -1]]
    with pytest.raises(WorkbenchError, match="two or more steps"):
        runs.unnested(data.take([1, 2]), 0, 0)


def test_lines_cross_a_box_between_their_steps_too():
    lines = Lines(table(a=[0, 0, 10, 5], b=[10, 1, 0, None]))
    assert lines.crossing((0.4, 0.6), (4.9, 5.1)).tolist() == [True, False, True, False]
    assert lines.crossing((0.9, 3), (-1, 1)).tolist() == [False, True, True, False]
    assert lines.means(np.array([0, 0, 1, 1]), 2).tolist() == [[0, 5.5], [7.5, 0]]


def test_the_search_for_pairs_is_bounded_on_thousands_of_genes():
    found = telling_pairs(shared_data("leukemia-train.arff"), SILENT)
    assert (found.tried, found.candidates, len(found.scores)) == (40, 7_129, 780)


@pytest.mark.parametrize("sample", ["glass", "cpu", "labor"])
def test_columns_weighed_at_once_get_the_relevance_that_each_gets_alone(sample, monkeypatch):
    data = open_sample(sample)
    at_once = relevance(data, data.schema.inputs)
    monkeypatch.setattr("workbench.analyses.explore.relevance._shared_by_complete", lambda *_: np.nan)
    assert at_once == pytest.approx(relevance(data, data.schema.inputs), abs=1e-12)
