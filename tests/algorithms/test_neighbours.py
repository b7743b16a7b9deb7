import numpy as np
import pytest

from tests.tables import table
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.neighbours import search as neighbours
from workbench.plugins import train


def weka_search(distance, search="LinearNNSearch"):
    return f'IBk -K 1 -W 0 -A "weka.core.neighboursearch.{search} -A \\"weka.core.{distance}\\""'


@pytest.mark.parametrize("metric", ["Euclidean", "Manhattan", "Chebyshev"])
def test_wekas_search_strings_paste_in(metric):
    assert Scheme.parse(weka_search(f"{metric}Distance -R first-last")).value("metric") == metric
    assert Scheme.parse(weka_search(f"{metric}Distance", "KDTree")) == Scheme.parse(f"IBk -A {metric}")


@pytest.mark.parametrize(
    "distance", ["EuclideanDistance -V", "EuclideanDistance -R 1-2", "MinkowskiDistance"]
)
def test_what_would_change_the_neighbours_is_refused(distance):
    with pytest.raises(WorkbenchError, match=r"cannot honour|Minkowski"):
        Scheme.parse(weka_search(distance))


@pytest.mark.parametrize(
    ("sample", "scheme", "mae"),
    [
        ("vote", "IBk -K 10 -X -I", 0.08),
        ("cpu", "IBk -K 10 -X -E", 32.7281),
        ("glass", "IBk -K 3 -I -A Manhattan", 0.0868),
    ],
)
def test_wekas_figures(sample, scheme, mae):
    assert classify(open_sample(sample), scheme).metrics.mae == pytest.approx(mae, abs=1e-4)


def test_the_curve_equals_leaving_each_row_out(monkeypatch):
    data = open_sample("contact-lenses")
    monkeypatch.setattr(neighbours, "_PAIRS_AT_ONCE", 200)
    model = train("IBk -K 8 -X", data)

    def wrong(k, row):
        others = data.take(np.arange(len(data)) != row)
        return train(f"IBk -K {k}", others).predict(data.take([row])).argmax() != data.class_values[row]

    expected = [100 * np.mean([wrong(k, row) for row in range(len(data))]) for k in range(1, 9)]
    assert model.views(data)[0].series[0].y == pytest.approx(expected)
    assert model.k == np.argmin(expected) + 1


@pytest.mark.parametrize(("metric", "distance"), [("Euclidean", 0.5), ("Manhattan", 0.7), ("Chebyshev", 0.4)])
def test_a_rows_neighbours_are_shown(metric, distance):
    data = table(x=[0, 10, 3], y=[0, 100, 40], answer="aba")
    view = train(f"IBk -A {metric}", data).views(data)[0].make(0)
    assert view.headers == ["Instance", "Distance", "answer", "x", "y"]
    assert view.rows == [[1, 0, "a", 0, 0], [3, pytest.approx(distance), "a", 3, 40]]
