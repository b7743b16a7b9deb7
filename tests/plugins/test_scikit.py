"""The adapter, used as a stranger would: from a file in the plugin folder."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import sklearn
import skops.io
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from tests.tables import table
from workbench import WorkbenchError, classify, extensions, load_model
from workbench.checks import check_plugin
from workbench.evaluation.test_options import TrainingSet
from workbench.plugins import registry as registry_module
from workbench.plugins import train

PAGE = Path(__file__).parents[2] / "docs" / "plugins.md"
OTHERS = """
from workbench.plugins import Capabilities, Kind, ScikitClassifier

class Discriminant(ScikitClassifier):
    name, group, summary = "mine.Discriminant", "Linear", "Takes no weights."

    def estimator(self, nominal_class):
        from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
        return LinearDiscriminantAnalysis()

class RidgeVote(ScikitClassifier):
    name, group, summary = "mine.RidgeVote", "Linear", "Gives no probabilities."
    capabilities = Capabilities(classes=[Kind.NOMINAL], sparse=True)

    def estimator(self, nominal_class):
        from sklearn.linear_model import RidgeClassifier
        return RidgeClassifier()
"""


@pytest.fixture(scope="module", autouse=True)
def plugin_folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_HOME", str(home))
        folder = extensions.plugin_folder()
        folder.mkdir(parents=True)
        (folder / "extra_trees.py").write_text(
            re.search(r"## Wrapping.*?```python\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1]
        )
        (folder / "others.py").write_text(OTHERS)
        registry_module.registry.cache_clear()
        assert registry_module.registry().faults == []
        yield
    registry_module.registry.cache_clear()


SCHEMES = pytest.mark.parametrize("text", ["mine.ExtraTrees -I 3", "Discriminant", "RidgeVote"])


@SCHEMES
def test_it_keeps_the_promises_of_every_plugin(text):
    reason = "Rounding decides between equally good splits of a few rows." if "Trees" in text else ""
    check_plugin(text, needs_units=reason)


def test_a_tiny_class_is_learned_as_well_as_an_ordinary_one():
    x = np.arange(60) / 7
    for unit in (1, 1e-9):
        data = table(x=x, y=unit * x)
        assert train("mine.ExtraTrees -I 3", data).predict(data) / unit == pytest.approx(x, abs=0.2)


def test_it_gives_the_estimators_own_probabilities_even_where_a_class_is_absent(iris):
    rows = iris.take(iris.class_values > 0)
    expected = LinearDiscriminantAnalysis().fit(rows.matrix(), rows.class_values).predict_proba(rows.matrix())
    probabilities = train("Discriminant", rows).predict(rows)
    assert not probabilities[:, 0].any()
    assert np.allclose(probabilities[:, 1:], expected)


def saved_and_loaded(text, data, folder):
    model = classify(data, text, TrainingSet()).model
    model.save(folder / "saved.model")
    return model.learner, load_model(folder / "saved.model").learner


def test_the_same_version_loads_and_another_fits_again(iris, tmp_path, monkeypatch):
    original, loaded = saved_and_loaded("Discriminant", iris, tmp_path)
    fits, fit = [], LinearDiscriminantAnalysis.fit
    monkeypatch.setattr(LinearDiscriminantAnalysis, "fit", lambda *given: fits.append(1) or fit(*given))
    assert np.array_equal(loaded.predict(iris), original.predict(iris))
    assert not fits
    assert np.allclose(replace(loaded, version="0.1").predict(iris), original.predict(iris))
    assert fits == [1]
    assert "holds its 150 training instances" in loaded.describe()


def test_trees_and_damaged_bytes_are_never_loaded(iris, tmp_path):
    original, loaded = saved_and_loaded("mine.ExtraTrees -I 3", iris, tmp_path)
    assert loaded.saved is None
    other = train("mine.ExtraTrees -I 1", iris.take(slice(0, 60))).estimator
    for content in (skops.io.dumps(other), b"not a model"):
        altered = replace(loaded, saved=np.frombuffer(content, np.uint8), version=sklearn.__version__)
        assert np.array_equal(altered.predict(iris), original.predict(iris))


def test_importances_are_by_attribute(weather):
    (view,) = train("mine.ExtraTrees -I 5", weather).views(weather)
    assert set(view.names) == {"outlook", "temperature", "humidity", "windy"}
    assert view.values.sum() == pytest.approx(1)


def test_the_estimators_complaint_becomes_a_message(iris):
    with pytest.raises(
        WorkbenchError, match=r"Discriminant could not learn from this data\. scikit-learn says"
    ):
        train("Discriminant", iris.take([0, 50]))
