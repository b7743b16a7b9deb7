from dataclasses import replace

import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

from tests.tables import table
from workbench import Column, open_sample
from workbench.algorithms.classifiers.meta.gradient_boosting.bins import Bins
from workbench.algorithms.classifiers.meta.gradient_boosting.trees import Inputs
from workbench.plugins import train


def awkward(target, rows=900):
    """Numbers before labels, an unused class, more labels than bins, and missing values that tell."""
    random = np.random.default_rng(0)
    x, town, gap = (
        random.normal(size=rows),
        random.integers(0, 300, rows) // random.choice([1, 30], rows),
        random.random(rows) < 0.3,
    )
    y = x + town % 3 + 2 * gap
    answers = {
        "number": y,
        "two": np.where(y > 1, "p", "q").tolist(),
        "many": [f"c{v:.0f}" for v in y.clip(0, 3)],
    }
    data = table(
        x=x,
        blank=[None] * rows,
        told=np.where(gap, np.nan, 1),
        town=[None if t == 7 else f"t{t}" for t in town],
        y=answers[target],
    )
    return data.take(data.class_values != 0) if target == "many" else data


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("target", ["number", "two", "many"])
def test_it_predicts_as_scikit_learn_does(target, weighted):
    # Few distinct numbers, since scikit-learn's quantiles differ between its versions.
    data = awkward(target)
    data = data.replacing({0: [Column(data.schema[0], data.column(0).round(1))]})
    data = data.with_weights(1 + weighted * np.random.default_rng(1).random(len(data)))
    fitted = train("GradientBoosting -I 8 -M 15 -R 0.5 -leaves 8", data)
    values = fitted.inputs.matrix(data)
    theirs = (HistGradientBoostingRegressor if target == "number" else HistGradientBoostingClassifier)(
        max_iter=8, min_samples_leaf=15, l2_regularization=0.5, max_leaf_nodes=8, categorical_features=[0]
    ).fit(values, data.class_values, data.weights if weighted else None)
    assert (fitted.trees.label_set >= 0).any()
    if target == "number":
        assert fitted.predict(data) == pytest.approx(theirs.predict(values), abs=1e-6)
    else:
        assert fitted.predict(data)[:, theirs.classes_] == pytest.approx(
            theirs.predict_proba(values), abs=1e-6
        )


def test_many_numbers_get_bins_of_equal_weight():
    data = table(x=np.arange(1020.0), y=np.arange(1020.0))
    bins = Bins.of(Inputs.of(data), data)
    assert bins.cuts[:2].tolist() == [3.5, 7.5]
    assert set(np.bincount(bins.codes[0, :, 0])) == {4}
    heavy = data.with_weights(np.where(data.column(0) < 510, 3, 1))
    assert Bins.of(Inputs.of(heavy), heavy).cuts[[0, 253]].tolist() == [2, 1011.5]


def test_a_tree_reads_as_the_correction_that_it_makes():
    data = table(colour=["red", "red", "blue", "blue", None, None] * 10, y=[0, 0, 3, 3, 3, 3] * 10)
    tree = train("GradientBoosting -I 1 -L 1 -M 1 -leaves 2", data).views(data)[2].make(0)
    assert dict(zip(tree.branch_texts, tree.node_texts, strict=True)) == {
        "": "colour",
        "'red'": "-2",
        "'blue' or missing": "+1",
    }


def test_a_validation_set_cuts_off_the_rounds_that_overfit():
    data = open_sample("diabetes")
    fitted = train("GradientBoosting -I 40 -L 0.5 -V 30", data)
    curves, importances, _ = fitted.views(data)
    assert [len(series.x) for series in curves.series] == [fitted.rounds, 40]
    assert fitted.rounds < 15
    assert importances.names[0] == "plas"


@pytest.mark.parametrize("field", ["roots", "column", "label_set", "right"])
def test_trees_that_point_outside_their_arrays_do_not_load(field):
    fitted = train("GradientBoosting -I 2", awkward("two"))
    fitted.check()
    broken = replace(fitted.trees, **{field: getattr(fitted.trees, field) + 1000})
    with pytest.raises(ValueError, match="trees"):
        replace(fitted, trees=broken).check()
