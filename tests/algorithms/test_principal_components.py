import pickle

import numpy as np
import pytest

from tests.tables import table
from workbench import WorkbenchError, open_sample
from workbench.plugins import apply_filter


@pytest.mark.parametrize(
    ("sample", "options", "first_row"),
    [
        ("iris", "-R 0.95 -A 5 -M -1", [2.256981, 0.504015]),
        ("iris", "-C -R 1", [2.684207, 0.326607, 0.021512, 0.001006]),
        ("iris", "-M 1", [2.256981]),
        ("weather.numeric", "", [2.271921, 0.90508, 0.063168, 0.294386, 0.560897]),
    ],
)
def test_scores_equal_wekas_but_for_their_signs(sample, options, first_row):
    data = apply_filter(f"PrincipalComponents {options}", open_sample(sample))[1]
    assert np.abs(data.matrix()[0]) == pytest.approx(first_row, abs=1e-6)
    assert (data.schema.names[0], data.schema.class_index) == ("PC1", len(first_row))


def test_more_attributes_than_rows():
    values = np.random.default_rng(0).normal(size=(6, 40))
    data = table(**{f"gene{n}": column for n, column in enumerate(values.T)}).with_class(None)
    left, sizes, _ = np.linalg.svd(values - values.mean(axis=0), full_matrices=False)
    scores = apply_filter("PrincipalComponents -C -R 1", data)[1].matrix()
    assert np.abs(scores) == pytest.approx(np.abs(left * sizes)[:, :5])


def test_a_weight_counts_as_copies(iris):
    doubled = iris.take([*range(150), *range(50)])
    weighted = iris.with_weights([2] * 50 + [1] * 100)
    first, second = (apply_filter("PrincipalComponents", data)[0] for data in (doubled, weighted))
    assert first.loadings == pytest.approx(second.loadings)
    assert first.variances == pytest.approx(second.variances)


def test_the_views(iris):
    views = pickle.loads(pickle.dumps(apply_filter("PrincipalComponents", iris)[0].views(iris)))
    scree, loadings, one, points, figures = views
    assert scree.series[0].y == pytest.approx([72.77, 23.03, 3.68, 0.52], abs=0.01)
    assert "95.8%" in scree.caption
    assert loadings.values[:, 0] == pytest.approx([0.522, -0.263, 0.581, 0.566], abs=1e-3)
    assert one.make(1).names[0] == "sepalwidth"
    assert len(points.x) == 150
    assert figures.rows[0][1] == pytest.approx(2.9108, abs=1e-4)


@pytest.mark.parametrize(
    ("cells", "cause"), [([0.1] * 3, "No attribute varies"), ([1e200, 0, 1], "too large")]
)
def test_data_without_components_gets_a_sentence(cells, cause):
    with pytest.raises(WorkbenchError, match=cause):
        apply_filter("PrincipalComponents", table(x=cells, answer="abc"))
