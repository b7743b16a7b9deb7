"""Test rows never help to prepare the rows that a learner is trained on."""

from dataclasses import replace

import numpy as np
import pytest

from tests.tables import table
from workbench import (
    CrossValidation,
    PercentageSplit,
    Scheme,
    SuppliedTest,
    TrainingSet,
    WorkbenchError,
    classify,
    load_model,
    open_sample,
    prepare,
)
from workbench.data.cells import plain_rows, plain_values
from workbench.models.recipe import Recipe
from workbench.models.refitting import Refitting

MDL = "supervised.attribute.Discretize"
OVERSAMPLE = "supervised.instance.Resample -B 1 -Z 200"


@pytest.fixture(scope="module")
def noise():
    random = np.random.default_rng(0)
    columns = {f"x{number}": random.normal(size=600) for number in range(8)}
    return table(**columns, answer=["rare" if row % 6 == 0 else "usual" for row in range(600)])


def first_fold(prepared, refit="class-aware"):
    plan = Refitting(prepared, refit)
    fold = CrossValidation().draw(plan.base)[0]
    train, test = plan.base.take(fold.train()), plan.base.take(fold.test)
    return train, test, plan.fold(train, test)


def texts(result, warning):
    return " ".join(note.text for note in result.notes if note.warning == warning)


def cells(data, name):
    return plain_values(data.schema[name], data.column(name))


@pytest.mark.parametrize(
    ("name", "honest", "leaky"), [("diabetes", 73.70, 78.26), ("ionosphere", 91.17, 89.17)]
)
def test_a_step_that_looks_at_the_class_is_fitted_in_each_fold(name, honest, leaky):
    data = open_sample(name)
    refitted, as_in_weka = (
        classify(prepare(data, [MDL]), "J48", refit=refit) for refit in ("class-aware", "none")
    )
    assert round(refitted.metrics.accuracy, 2) == honest
    assert round(as_in_weka.metrics.accuracy, 2) == leaky
    assert round(classify(data, "FilteredClassifier").metrics.accuracy, 2) == honest
    assert "ran again" in texts(refitted, warning=False)
    assert not texts(refitted, warning=True)
    assert "does not hold for new data" in texts(as_in_weka, warning=True)


@pytest.mark.parametrize("step", [OVERSAMPLE, "SMOTE -P 400", "unsupervised.instance.Resample -Z 300"])
def test_oversampling_noise_finds_nothing(noise, step):
    prepared = prepare(noise, [step])
    assert classify(prepared, "IBk").metrics.auc == pytest.approx(0.5, abs=0.08)
    assert classify(prepared, "IBk", as_weka=True).metrics.auc > 0.75


@pytest.mark.parametrize("step", [OVERSAMPLE, "SMOTE", "SpreadSubsample -M 1", "ClassBalancer"])
def test_each_row_is_tested_once_at_its_own_weight(noise, step):
    prepared = prepare(noise, [step])
    predictions = classify(prepared, "ZeroR").predictions
    assert sorted(predictions.row_ids) == list(range(600))
    assert (predictions.weights == 1).all()
    _, test, fold = first_fold(prepared)
    assert not set(fold.train.row_ids) & set(test.row_ids)


@pytest.mark.parametrize("test", [CrossValidation(), PercentageSplit(), TrainingSet()])
def test_both_counts_are_given_where_the_rows_differ(noise, test):
    said = texts(classify(prepare(noise, ["SMOTE"]), "ZeroR", test), warning=False)
    assert "700 instances" in said
    assert "600" in said


def test_steps_after_a_refitted_one_are_refitted_and_those_before_apply_as_shown(noise):
    train, _, fold = first_fold(prepare(noise, ["Center -R x0", "ClassBalancer", "Normalize -R x1"]))
    assert fold.train.column("x0") == pytest.approx(
        noise.column("x0")[train.row_ids] - noise.column("x0").mean()
    )
    own = train.column("x1")
    assert fold.train.column("x1") == pytest.approx((own - own.min()) / np.ptp(own))


def test_as_in_weka_the_figures_are_those_of_the_data_on_screen(iris):
    prepared = prepare(iris, ["unsupervised.attribute.Discretize", "Randomize", "RemovePercentage -P 20"])
    result = classify(prepared, "J48", as_weka=True)
    assert np.array_equal(
        result.predictions.output, classify(prepared.data, "J48", as_weka=True).predictions.output
    )
    assert sorted(classify(prepared, "J48").predictions.row_ids) == sorted(prepared.data.row_ids)
    assert result.notes == ()


def test_all_steps_that_learn_are_refitted(noise):
    prepared = prepare(noise, ["Center", "RemoveOutliers -M z -O 2"])
    train, test, fold = first_fold(prepared, "all")
    assert fold.test.column("x0") == pytest.approx(test.column("x0") - train.column("x0").mean())
    assert len(fold.train) < len(train)
    assert len(classify(prepared, "ZeroR").predictions.actual) == 600
    assert len(classify(prepared, "ZeroR", as_weka=True).predictions.actual) == len(prepared.data) < 600


def test_rows_that_a_learned_flag_removes_are_still_tested(noise):
    prepared = prepare(noise, ["InterquartileRange -O 1", "RemoveWithValues -C Outlier -L last"])
    assert len(prepared.data) < 600 == len(classify(prepared, "ZeroR").predictions.actual)


def test_without_a_leaky_step_there_is_no_warning_for_refitting_none(iris):
    assert classify(prepare(iris, ["Normalize"]), "J48", refit="none").notes == ()


def test_an_unknown_way_of_refitting_is_refused(iris):
    with pytest.raises(WorkbenchError, match="class-aware"):
        classify(iris, "J48", refit="some")


def test_a_row_step_that_cannot_be_refitted_is_named():
    data = table(x=range(20), answer=["rare"] * 2 + ["usual"] * 18)
    said = texts(classify(prepare(data, ["SMOTE"]), "ZeroR"), warning=True)
    assert "SMOTE could not be fitted again" in said
    assert "skipped" in said


def test_a_column_step_that_cannot_be_refitted_is_named():
    # Only the row with 19 shows that x needs a third label.
    data = table(x=[0] * 10 + [1] * 9 + [19], answer="ab" * 10)
    steps = ["ClassBalancer", "NumericToNominal -R x", "MergeTwoValues -C x -F 2 -S 3"]
    result = classify(prepare(data, steps), "J48")
    assert any("MergeTwoValues could not be fitted again" in note.text for note in result.notes)


def test_a_step_that_fails_in_a_fold_does_not_fall_back_on_the_test_rows():
    random = np.random.default_rng(0)
    data = table(**{f"x{n}": random.normal(size=40) for n in range(300)}, answer="ab" * 20)
    prepared = prepare(data, ['AttributeSelection -E CorrelationAttributeEval -S "Ranker -N 10"'])
    [stage] = prepared.stages
    failing = replace(stage, scheme=Scheme.parse("AttributeSelection -E InfoGainAttributeEval -S BestFirst"))
    result = classify(replace(prepared, stages=(failing,)), "NaiveBayes", as_weka=True, refit="all")
    assert classify(prepared, "NaiveBayes", as_weka=True).metrics.accuracy > 85
    assert "skipped" in texts(result, warning=True) and result.metrics.accuracy < 70


def test_a_supplied_test_set_passes_through_column_steps_and_no_row_steps(iris):
    steps = [OVERSAMPLE, "Normalize", "RemoveWithValues -C sepallength -S 0.2", MDL, "RemoveRows -I 0-9"]
    prepared, supplied = prepare(iris, steps), iris.take(slice(0, None, 3))
    result = classify(prepared, "J48", SuppliedTest(supplied))
    assert list(result.predictions.row_ids) == list(supplied.row_ids)
    assert result.metrics.accuracy > 85
    assert result.model.align(supplied).data.schema == prepared.data.schema
    assert np.array_equal(result.model.predict(supplied.without([4])), result.predictions.output)


def test_a_filter_tells_from_its_options_whether_it_looks_at_the_class_or_copies_rows(iris):
    def plugin(text):
        return Scheme.parse(text).build()

    assert plugin("RemoveWithValues -C class -L 1").uses_class(iris.schema)
    assert not plugin("RemoveWithValues -C 1").uses_class(iris.schema)
    assert plugin("unsupervised.instance.Resample").invents_rows(iris.schema)
    assert not plugin("unsupervised.instance.Resample -no-replacement").invents_rows(iris.schema)


def test_a_step_keeps_to_its_attributes_when_an_earlier_step_is_switched_off(iris):
    prepared = prepare(iris, ["Remove -R 1", "Remove -R 1"])
    first, second = prepared.recipe.steps
    assert str(second.scheme) == "Remove -R sepalwidth"
    changed = prepared.following(Recipe((replace(first, enabled=False), second)))
    assert changed.data.schema.names[:2] == ("sepallength", "petallength")


def test_a_name_that_a_fold_lacks_is_skipped_there():
    data = table(once=[1] + [0] * 19, x=range(20), answer="ab" * 10)
    steps = ["RemoveUseless", "Normalize -R once", "Rename -R once -N first", "Reorder -R x,first,answer"]
    result = classify(prepare(data, steps), "NaiveBayes", refit="all")
    assert len(result.predictions.actual) == 20
    assert not texts(result, warning=True)


@pytest.mark.parametrize("earlier", [[], [MDL], [OVERSAMPLE], ["SMOTE", MDL]])
@pytest.mark.parametrize(
    "removal",
    [
        "RemoveWithValues -C class -L Iris-setosa",
        "RemoveWithValues -C class -L 1 -H",
        "RemoveWithValues -C class -L 2,3 -V -H",
        "SubsetByExpression -E \"not (CLASS is 'Iris-setosa')\"",
    ],
)
def test_removing_a_class_changes_the_task(iris, earlier, removal):
    result = classify(prepare(iris, [*earlier, removal]), "J48")
    assert sorted(result.predictions.row_ids) == list(range(50, 150))
    assert result.metrics.accuracy > 85
    assert not texts(result, warning=True)


def test_removing_a_class_is_no_leak(iris):
    assert classify(prepare(iris, ["RemoveWithValues -C class -L 1"]), "J48", refit="none").notes == ()


def test_a_rule_that_drops_the_awkward_rows_of_a_class_does_not_spare_them_the_test(noise):
    rule = "SubsetByExpression -E \"(CLASS is 'rare' and x0 > 0) or (CLASS is 'usual' and x0 < 0)\""
    assert classify(prepare(noise, [rule]), "J48").metrics.auc == pytest.approx(0.5, abs=0.08)


@pytest.mark.parametrize("earlier", [[], [MDL], [OVERSAMPLE]])
def test_merging_classes_changes_the_task(iris, earlier):
    result = classify(prepare(iris, [*earlier, "MergeTwoValues -F 2 -S 3"]), "J48")
    assert result.predictions.target.labels == ("Iris-setosa", "Iris-versicolor_Iris-virginica")
    assert np.bincount(result.predictions.actual.astype(int)).tolist() == [50, 100]
    assert result.metrics.accuracy > 98
    assert not texts(result, warning=True)


@pytest.mark.parametrize(
    "conversion",
    ["NumericToNominal -R answer", "unsupervised.attribute.Discretize -B 2 -unset-class-temporarily"],
)
@pytest.mark.parametrize("refit", ["class-aware", "all"])
def test_converting_the_class_changes_the_task(conversion, refit):
    data = table(x=range(40), answer=[0] * 20 + [1] * 20)
    prepared = prepare(data, ["Normalize", "unsupervised.instance.Resample -Z 300", conversion])
    result = classify(prepared, "J48", refit=refit)
    assert result.predictions.target == prepared.data.schema.class_attribute
    assert result.metrics.accuracy >= 90
    assert not texts(result, warning=True)


@pytest.mark.parametrize("earlier", [[], ["ClassBalancer"], [OVERSAMPLE]])
def test_edits_by_hand_hold_for_tested_rows(iris, earlier):
    edits = ["EditCell -I 0 -R class -N hybrid", "EditCell -I 1 -R petalwidth -N 9", "RemoveRows -I 2-4"]
    prepared = prepare(iris, [*earlier, *edits])
    predictions = classify(prepared, "J48").predictions
    assert sorted(predictions.row_ids) == [0, 1, *range(5, 150)]
    assert predictions.target.labels[int(predictions.actual[predictions.row_ids == 0][0])] == "hybrid"
    plan = Refitting(prepared, "class-aware")
    assert plan.fold(plan.base.take(slice(2, None)), plan.base.take([1])).test.column("petalwidth")[0] == 9
    assert plan.transformed.column("petalwidth")[1] == 9


def test_duplicates_go_before_the_folds_even_after_a_refitted_step(noise):
    doubled = table(**{name: cells(noise, name) * 2 for name in noise.schema.names})
    result = classify(prepare(doubled, ["ClassBalancer", "RemoveDuplicates"]), "IBk")
    assert len(result.predictions.actual) == 600
    assert result.metrics.auc < 0.6


def test_a_shuffle_after_a_refitted_step_orders_the_folds(iris):
    base = Refitting(prepare(iris, [MDL, "Randomize"]), "class-aware").base
    assert list(base.row_ids) == list(prepare(iris, ["Randomize"]).data.row_ids)


def test_the_class_of_test_rows_is_hidden_from_the_steps(iris):
    fold = first_fold(prepare(iris, [MDL, "EditCell -I 0 -R class -N hybrid"]))[2]
    assert (fold.test.class_values == -1).all()


def test_the_class_is_followed_wherever_it_moves(iris):
    steps = [MDL, "Reorder -R last,1-4", "AddID -C last", "Rename -R class -N species", "Remove -R ID"]
    prepared = prepare(iris, steps, "class")
    assert prepared.data.schema.class_name == prepared.data.schema.names[0] == "species"
    result = classify(prepared, "J48")
    assert result.metrics.accuracy == classify(prepare(iris, [MDL]), "J48").metrics.accuracy
    assert not texts(result, warning=True)
    assert classify(prepared, "J48", SuppliedTest(iris)).metrics.accuracy > 95


def test_a_class_chosen_by_its_new_name_is_the_class_from_the_start(iris):
    prepared = prepare(iris, [MDL, "Rename -R class -N species"])
    chosen = prepared.following(replace(prepared.recipe, class_name="species"))
    assert chosen.stages[0].before.schema.class_name == "class"
    assert chosen.data.schema == prepared.data.schema
    assert prepare(iris, [MDL, "Rename -R class -N species"], "species").data.schema == prepared.data.schema


def test_the_class_may_be_made_by_a_step(iris):
    steps = ["Normalize", 'AddExpression -E "petallength * petalwidth" -N area', "Remove -R class"]
    result = classify(prepare(iris, steps, "area"), "IBk", refit="all")
    assert result.predictions.target.name == "area"
    assert result.metrics.correlation > 0.95


def test_new_rows_may_hold_values_that_only_a_step_makes_sense_of(tmp_path):
    data = table(size=["1", "2", "broken", "8", "9"], colour=["red"] * 5, answer="aaabb")
    steps = [
        "Rename -R size -N length",
        "EditCell -I 3 -R colour -N blue",
        "EditCell -I 4 -R colour -N green",
        "ChangeType -R length -T numeric -M",
    ]
    classify(prepare(data, steps), "IBk", TrainingSet()).model.save(tmp_path / "saved.model")
    alignment = load_model(tmp_path / "saved.model").align(table(size=[7.5, 1], colour=["green", "blue"]))
    assert plain_rows(alignment.data) == [[7.5, "green", None], [1, "blue", None]]
    assert alignment.notes == ()
