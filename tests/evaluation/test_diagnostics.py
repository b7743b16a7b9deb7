import numpy as np
import pytest

from tests.tables import arff, table
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.evaluation.diagnostics import (
    Study,
    bias_and_variance,
    decision_surface,
    decompose,
    learning_curve,
    option_curve,
    partial_dependence,
    permutation_importance,
)
from workbench.evaluation.diagnostics.attributes import axis_names
from workbench.evaluation.diagnostics.bias_variance import _zero_one
from workbench.evaluation.diagnostics.knobs import knobs_of
from workbench.evaluation.test_options import CrossValidation, PercentageSplit, TrainingSet
from workbench.models.recipe import prepare
from workbench.models.threshold import Threshold, WithThreshold
from workbench.plugins import Progress, train
from workbench.project.diagnosing import diagnose

ALL = [
    option_curve,
    learning_curve,
    bias_and_variance,
    decision_surface,
    permutation_importance,
    partial_dependence,
]
DISCRETIZE = "supervised.attribute.Discretize"


def study(data, scheme, filters=(), **settings):
    return Study(prepare(data, filters), Scheme.parse(scheme), **settings)


def said(found):
    return " ".join(note.text for note in found.notes)


@pytest.fixture(scope="module")
def plane():
    """y = 3a - b exactly, and c plays no part."""
    a, b, c = np.random.default_rng(1).normal(size=(3, 600))
    return table(a=a, b=b, c=c, y=3 * a - b)


@pytest.mark.parametrize("refit", ["class-aware", "none"])
@pytest.mark.parametrize("test", [CrossValidation(5, 7), PercentageSplit(50)])
def test_each_point_of_a_curve_is_the_evaluation_of_that_setting(test, refit):
    subject = study(open_sample("glass"), "J48", [DISCRETIZE], test=test, refit=refit)
    errors = [100 - classify(subject.prepared, f"J48 -M {m}", test, refit).metrics.accuracy for m in (2, 20)]
    found = option_curve(subject, "M", "20,2")
    assert found.columns["test_error"] == pytest.approx(errors)
    assert learning_curve(subject, 2).columns["test_error"][-1] == pytest.approx(errors[0])
    assert permutation_importance(subject, 1).figures["error"] == pytest.approx(errors[0])
    assert ("does not hold" in said(found)) == (refit == "none")


def test_a_step_that_copies_rows_leaks_into_no_diagnostic():
    random = np.random.default_rng(0)
    noise = table(a=random.random(200), b=random.random(200), y=random.choice(["p", "q"], 200).tolist())
    honest, leaky = (
        study(noise, "IBk", ["unsupervised.instance.Resample -Z 500"], as_weka=as_weka)
        for as_weka in (False, True)
    )
    assert decompose(honest, 3).error > 0.4 > 0.15 > decompose(leaky, 3).error
    assert permutation_importance(honest).columns["rise"].max() < 8
    assert permutation_importance(leaky).columns["rise"].min() > 30


def test_a_nested_option_of_a_regression():
    cpu, scheme = open_sample("cpu"), "Bagging -I 2 -W lazy.IBk"
    found = option_curve(study(cpu, scheme, test=CrossValidation(3)), "W.K", "1 9 3")
    assert (found.columns["value"], found.view.x_label) == ([1, 5, 9], "IBk: Neighbours (k)")
    expected = classify(cpu, f"{scheme} -- -K 9", CrossValidation(3)).metrics.rmse
    assert found.columns["test_error"][2] == pytest.approx(expected)


def test_training_error_is_on_the_rows_learned_from():
    found = option_curve(study(open_sample("diabetes"), "IBk", test=CrossValidation(3)), "K", "1,21")
    assert found.columns["training_error"][0] == 0 and found.columns["training_error"][1] > 15
    assert "With Neighbours (k) = 1 the model overfits: 0.0% on its training rows" in found.reading


def test_suggested_values_hold_the_schemes_own_and_span_enough():
    assert knobs_of(Scheme.parse("IBk -K 7"))[0].suggestion() == "1,2,5,7,10,20,50"
    assert knobs_of(Scheme.parse("Logistic"))[0].suggestion().endswith("1,10,100,1000")
    assert knobs_of(Scheme.parse("NaiveBayes"))[0].suggestion() == "normal curve,kernel estimate,bins"
    assert knobs_of(Scheme.parse("SMO"))[0].key == "C"


def test_a_learning_curve_says_whether_more_data_helps(plane):
    rising = learning_curve(study(plane, "IBk", test=CrossValidation(3)), 4)
    assert rising.columns["instances"].tolist() == [100, 200, 300, 400]
    assert "more data would probably help" in rising.reading
    assert "little or no gain" in learning_curve(study(plane, "ZeroR"), 4).reading


def test_a_size_that_the_learner_refuses_is_left_out(weather, monkeypatch):
    def choosy(scheme, data, progress):
        if len(data) < 5:
            raise WorkbenchError("Too few.")
        return train(scheme, data, progress)

    monkeypatch.setattr("workbench.evaluation.testing.train", choosy)
    found = learning_curve(study(weather, "J48", test=CrossValidation(2)), 2)
    assert np.isnan(found.columns["test_error"]).tolist() == [True, False]
    assert "Left out: 4 instances. Too few." in said(found)


@pytest.fixture(scope="module")
def parabola():
    random = np.random.default_rng(2)
    x = random.uniform(-1, 1, 6_000)
    return table(x=x, y=x**2 + random.normal(0, 0.3, len(x)))


@pytest.mark.parametrize(
    ("scheme", "bias", "variance"),
    # A line misses x² by its variance, 4/45. One neighbour copies the noise, and k of them average it.
    [("LinearRegression", 4 / 45, 0), ("IBk", None, None), ("IBk -K 30", 0, 0)],
)
def test_bias_variance_and_noise_add_up_to_the_mean_squared_error(parabola, scheme, bias, variance):
    parts = decompose(study(parabola, scheme), 6, truth=lambda rows: rows.column("x") ** 2)
    assert parts.bias + parts.variance + parts.noise == pytest.approx(parts.error, rel=0.03)
    assert parts.noise == pytest.approx(0.09, rel=0.05)
    if bias is None:
        assert parts.bias + parts.variance == pytest.approx(0.09, rel=0.05) and parts.variance > 0.04
    else:
        assert (parts.bias, parts.variance) == pytest.approx((bias, variance), abs=0.005)


def test_without_the_true_function_noise_is_counted_with_bias(parabola):
    found = bias_and_variance(study(parabola, "LinearRegression"), 3)
    parts = found.figures
    assert parts["bias"] + parts["variance"] == pytest.approx(parts["error"])
    assert parts["bias"] == pytest.approx(4 / 45 + 0.09, rel=0.05) and np.isnan(parts["noise"])
    assert "is counted with bias" in found.reading


def test_domingos_parts_on_a_case_worked_by_hand():
    # A column per row: usually right; usually wrong, once right; and usually right, but with a noisy label.
    answers = np.array([[0, 1, 0], [0, 1, 0], [0, 2, 0], [1, 0, 1]], dtype=float)
    parts = _zero_one(answers, actual=np.array([0, 0, 1]), best=np.zeros(3))
    assert np.array(parts).T.tolist() == [
        [0.25, 0, 0.25, 0, 0],
        [0.75, 1, 0, 0.25, 0],
        [0.75, 0, 0.25, 0, 0.5],
    ]


def test_domingos_parts_add_up_and_tell_a_stump_from_a_tree():
    glass = open_sample("glass")
    stump, tree = (decompose(study(glass, scheme), 8) for scheme in ("DecisionStump", "RandomTree"))
    for parts in (stump, tree):
        assert parts.bias + parts.variance - parts.helpful_variance == pytest.approx(parts.error)
    assert stump.bias > 1.5 * tree.bias and tree.variance > 1.5 * stump.variance


def test_importance_follows_the_coefficients(plane):
    found = permutation_importance(study(plane, "LinearRegression"))
    assert found.columns["attribute"] == ["a", "b", "c"]
    spreads = [3 * plane.column("a").std(), plane.column("b").std(), 0]
    assert found.columns["rise"] == pytest.approx(np.sqrt(2) * np.array(spreads), rel=0.05, abs=1e-6)
    assert found.columns["beyond_chance"][:2].all()


def test_importance_finds_the_one_attribute_among_very_many():
    columns = {f"a{n}": values for n, values in enumerate(np.random.default_rng(3).normal(size=(150, 60)))}
    wide = table(**columns, y=np.where(columns["a140"] > 0, "p", "q").tolist())
    found = permutation_importance(study(wide, "DecisionStump", test=CrossValidation(2)))
    assert found.columns["attribute"][0] == "a140" and "each fold tried the 100" in said(found)


def test_dependence_of_a_linear_model_is_its_line(plane):
    found = partial_dependence(study(plane, "LinearRegression"), "b")
    expected = 3 * plane.column("a").mean() - found.columns["value"]
    assert found.columns["mean y"] == pytest.approx(expected, abs=1e-5)
    assert "falls as the attribute grows" in found.reading
    assert partial_dependence(study(plane, "LinearRegression")).figures["attribute"] == "a"


def test_dependence_on_labels_passes_through_the_recipe(weather):
    found = partial_dependence(
        study(weather, "J48", ["Normalize", "NominalToBinary"], refit="all"), "outlook"
    )
    assert found.view.x_ticks == ["sunny", "overcast", "rainy"]
    assert found.columns["mean yes"].argmax() == 1 and "before 'Normalize'" in said(found)


def test_a_surface_is_the_models_answer_with_the_others_at_their_mean(plane):
    found = decision_surface(study(plane, "LinearRegression"), ["a", "c"], steps=10)
    view = found.view
    assert view.answers == pytest.approx(np.tile(3 * view.x - plane.column("b").mean(), (10, 1)), abs=1e-5)
    assert "1 other attribute is held at the mean" in found.reading


def test_a_retrained_surface_sees_only_its_axes():
    a, c = np.random.default_rng(4).normal(size=(2, 100))
    twins = study(table(hidden=a, near=a + c / 10, c=c, y=a), "LinearRegression -S 1 -C")
    view = decision_surface(twins, ["near", "c"], retrain=True, steps=10).view
    assert view.answers == pytest.approx(view.x - view.y[:, None] / 10, abs=1e-5)


def test_components_are_those_of_scikit_learn(iris):
    from sklearn.decomposition import PCA
    from sklearn.preprocessing import scale

    found = decision_surface(study(iris, "Logistic"), components=True)
    expected = PCA(2).fit_transform(scale(iris.matrix()))
    assert np.abs(found.view.points.matrix()) == pytest.approx(np.abs(expected))
    assert "keep 96%" in found.reading and set(np.unique(found.view.answers)) == {0, 1, 2}


def test_pictures_of_a_text_model_are_over_its_words():
    subject = study(open_sample("spam"), "NaiveBayesMultinomial", ["StringToWordVector"], refit="all")
    assert "free" in axis_names(subject)
    spam = partial_dependence(subject, "free").columns["mean spam"]
    assert spam[-1] > spam[0]


@pytest.mark.parametrize("diagnostic", ALL)
def test_gaps_dates_text_and_weights_give_the_same_picture_on_any_number_of_threads(diagnostic, monkeypatch):
    lines = [
        f"2024-01-{n + 1:02},{'?' if n % 5 == 0 else n % 7},t{n},1,{'?' if n == 3 else 'pq'[n > 11]},{{{n % 3}}}"
        for n in range(24)
    ]
    data = arff(
        "@relation r\n@attribute day date yyyy-MM-dd\n@attribute x numeric\n@attribute t string\n"
        "@attribute same numeric\n@attribute y {p,q,never}\n@data\n" + "\n".join(lines)
    )
    shares = []
    first = diagnostic(
        study(data, "J48", test=CrossValidation(3)), progress=Progress(lambda s, _: shares.append(s))
    )
    monkeypatch.setenv("WORKBENCH_THREADS", "1")
    second = diagnostic(study(data, "J48", test=CrossValidation(3)))
    assert first.reading == second.reading and "nan" not in first.reading and max(shares) > 0.8
    np.testing.assert_equal(dict(first.columns), dict(second.columns))


def test_work_is_bounded_and_says_so(parabola):
    found = learning_curve(study(parabola, "ZeroR", test=CrossValidation(None), most_rows=100), 2)
    assert found.columns["instances"].tolist() == [40, 80]
    assert "a random 100 of the 6,000 instances" in said(found) and "5-fold cross-validation" in said(found)


def test_a_result_on_the_training_set_is_diagnosed_on_held_out_rows(iris):
    found = permutation_importance(study(iris, "J48", test=TrainingSet()))
    assert found.figures["error"] == pytest.approx(4) and "10-fold cross-validation" in said(found)


@pytest.mark.parametrize(
    ("diagnostic", "settings", "message"),
    [
        (option_curve, ("Q",), "no number or choice 'Q'"),
        (option_curve, ("C", "0.1,7"), "must be a number"),
        (option_curve, ("M", "1 100 100"), "from 2 to 30"),
        (option_curve, ("M", "1,2; C 0.1,0.2"), "varies one option"),
        (bias_and_variance, (10**9,), "from 2 to 200"),
        (decision_surface, (["petalwidth", "petalwidth"],), "two different attributes"),
        (partial_dependence, ("class",), "is the class"),
    ],
)
def test_bad_settings_are_refused_by_name(iris, diagnostic, settings, message):
    with pytest.raises(WorkbenchError, match=message):
        diagnostic(study(iris, "J48"), *settings)


def test_a_kept_threshold_is_said_to_play_no_part(iris):
    learner = WithThreshold(iris.schema, train("J48", iris), Threshold(0, 0.9))
    assert "keeps a threshold" in said(
        diagnose(study(iris, "J48", learner=learner), "surface", {}, Progress())
    )


def test_too_little_data_is_refused():
    with pytest.raises(WorkbenchError, match="at least 4 instances"):
        learning_curve(study(table(x=[1, 2], y=["p", "q"]), "J48"))
