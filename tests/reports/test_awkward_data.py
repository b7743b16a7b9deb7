"""What results say about empty and constant columns, one class, text and long names."""

import numpy as np
import pytest

from workbench import classify, cluster, open_table, prepare
from workbench.analyses.classify import what_if
from workbench.analyses.classify.reading import read_classification
from workbench.analyses.cluster.cluster_map import cluster_map
from workbench.analyses.cluster.traits import Profile
from workbench.analyses.explore.projections import principal_components
from workbench.analyses.explore.runs import likely_run
from workbench.plugins.progress import SILENT


@pytest.fixture
def opened(tmp_path):
    def write(columns):
        rows = [columns, *zip(*columns.values(), strict=True)]
        (path := tmp_path / "data.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
        return open_table(path).data

    return write


X, Z = np.random.default_rng(0).normal(size=(2, 60)).round(3)
Y = np.where(X > 0, "yes", "no")
GAPS = {"x": X, "empty": [""] * 60, "side": ["left", "right"] * 30, "z": Z, "y": Y}


def headline(model):
    return what_if.answer(model, what_if.typical_row(model), {}, False, SILENT).headline


def test_an_empty_column_has_no_centroid(opened):
    rows = {row[0]: row[1:] for row in cluster(opened(GAPS), "SimpleKMeans").views[0].rows}
    assert rows["empty"] == ["?"] * 3
    assert rows["x"][0] == pytest.approx(X.mean())


def test_no_component_leans_on_an_empty_column(opened):
    data = opened({name: GAPS[name] for name in ("x", "empty", "z", "y")})
    assert [sorted(names) for names in principal_components(data, True, SILENT).leaders] == [["x", "z"]] * 2


def test_clusters_that_a_label_parts_open_on_components(opened):
    result = cluster(opened({"x": X, "z": Z, "side": GAPS["side"], "y": Y}), "SimpleKMeans", ["y"])
    found = cluster_map(result, Profile(result))
    assert found.data.schema.names[found.pair[0]].startswith("Principal component")


def test_numbers_that_lie_apart_still_make_a_series(opened):
    assert likely_run(opened(GAPS).schema) == [0, 1, 3]


def test_one_class_promises_nothing(opened):
    text = read_classification(classify(opened({"x": X, "y": ["yes"] * 60}), "ZeroR")).text
    assert "only one label" in text and "expect" not in text


def test_a_long_class_name_leaves_room_for_the_answer(opened):
    assert headline(classify(opened({"x": X, "y" * 60: Y}), "ZeroR").model) in ("yes", "no")


def test_a_row_in_no_cluster_is_called_noise(opened):
    assert "noise" in headline(cluster(opened({"x": X, "z": Z}), "DBSCAN -E 0.0001").model)


@pytest.mark.parametrize(
    ("step", "asked"), [("unsupervised.attribute.Normalize", ["x"]), ("StringToWordVector", ["x", "note"])]
)
def test_text_is_asked_for_only_where_a_step_reads_it(opened, step, asked):
    data = opened({"x": X, "note": [f"a few words of free text {n}" for n in range(60)], "y": Y})
    model = classify(prepare(data, [step]), "NaiveBayes").model
    assert model.asked_names == asked
    assert model.predict(data.select(map(data.schema.index, asked))) == pytest.approx(model.predict(data))
