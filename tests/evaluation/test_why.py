"""What matters, which way and for whom, on tables whose truth is known."""

import re

import numpy as np
import pytest

from tests.tables import shared_data, table
from workbench import Attribute, Column, Dataset, Kind, SuppliedTest, TrainingSet, classify, prepare
from workbench.analyses.classify import why as why_module
from workbench.analyses.classify.why import study_for
from workbench.evaluation.diagnostics import say_why
from workbench.models.row_reasons import model_reasons
from workbench.models.together import moving_together
from workbench.plugins.progress import SILENT


def why(data, scheme, test=None, **settings):
    prepared = prepare(data) if isinstance(data, Dataset) else data
    return say_why(study_for(classify(prepared, scheme, test, **settings), prepared))


def customers(seed=0, count=900):
    """Those with a dear plan leave, and the bill follows the plan. Within a plan, a higher bill keeps them."""
    random = np.random.default_rng(seed)
    plan, wobble, age = random.integers(3, size=count), random.normal(size=count), random.normal(size=count)
    leaves = random.random(count) < 1 / (1 + np.exp(3 - 1.8 * plan + 0.4 * wobble + age))
    return table(
        plan=np.array(["basic", "plus", "top"])[plan],
        bill=(20 + 30 * plan + 3 * wobble).round(2),
        age=(40 + 10 * age).round(),
        shoe=random.normal(size=count).round(3),
        left=np.where(leaves, "yes", "no"),
    )


@pytest.mark.parametrize("scheme", ["Logistic", "J48", "NaiveBayes"])
def test_attributes_that_move_together_are_one_reason_that_points_the_true_way(scheme):
    found = why(customers(), scheme)
    assert found.figures["together"] == [["plan", "bill"]]
    assert found.columns["attributes"][:2] == ["plan, bill", "age"]
    assert found.columns["beyond_chance"] == [True, True, False]
    assert "'left = yes' rises with 'bill'" in found.reading
    assert "'left = yes' falls as 'age' rises" in found.reading
    assert "collinear" in found.reading


def test_the_rates_are_those_of_the_rows_that_the_sentence_names():
    data = customers()
    frame, found = data.to_pandas(), why(data, "Logistic")
    rate = (frame.left[frame.plan == "top"] == "yes").mean()
    assert f"comes to {rate:.0%} where 'plan' is 'top'" in found.reading
    assert found.view.values[0] == pytest.approx(100 * (rate - (frame.left == "yes").mean()))


def test_it_speaks_of_the_outcome_that_matters():
    assert "'left = no' falls as 'bill' rises" in why(customers(), "Logistic", label="no").reading


def test_it_speaks_of_the_columns_before_the_steps():
    prepared = prepare(customers(), ["PrincipalComponents"])
    assert why(prepared, "Logistic", as_weka=True).columns["attributes"][0] == "plan, bill"


def test_a_model_that_learned_noise_by_heart_has_no_reasons():
    random = np.random.default_rng(3)
    data = table(**{f"x{j}": random.normal(size=300) for j in range(8)}, y=random.choice(["a", "b"], 300))
    found = why(data, "IBk", TrainingSet())
    assert not any(found.columns["beyond_chance"])
    assert "no single attribute matters" in found.reading
    assert "cross-validation of the training data" in found.notes[0].text


def test_a_supplied_test_set_is_what_it_is_measured_on():
    tested = customers(seed=1, count=500)
    rate = (tested.to_pandas().left == "yes").mean()
    found = why(customers(), "Logistic", SuppliedTest(tested))
    assert f"against {rate:.0%} overall" in found.reading and not found.notes


def test_what_matters_only_with_another_gets_no_direction():
    a, b = np.random.default_rng(0).normal(size=(2, 600))
    reading = why(table(a=a, b=b, y=np.where(a * b > 0, "same", "other")), "IBk").reading
    assert "'a' matters, but shows no one direction" in reading


def test_a_direction_that_turns_round_among_like_rows_is_told():
    size, other, noise = np.random.default_rng(0).normal(size=(3, 800))
    rooms = 0.6 * size + 0.8 * other
    reading = why(
        table(size=size, rooms=rooms, price=3 * size - rooms + noise / 3), "LinearRegression"
    ).reading
    [line] = [line for line in reading.splitlines() if line.startswith("'price' rises with 'rooms'")]
    assert "otherwise alike, the model finds the opposite" in line


def test_a_total_goes_with_its_parts():
    a, b, c, d = np.random.default_rng(0).normal(size=(4, 300))
    assert moving_together(table(a=a, b=b, d=d, c=c, total=a + b + c), range(5)) == [[0, 1, 3, 4], [2]]


def test_on_churn_higher_charges_go_with_leaving():
    reading = why(shared_data("churn.csv"), "Logistic").reading
    assert "'Churn = Yes' rises with 'MonthlyCharges'" in reading and "collinear" in reading
    assert "most likely where 'Contract' is 'Month-to-month'" in reading


def test_cuts_are_round_and_the_rates_are_of_the_rows_within_them():
    x, noise = np.random.default_rng(0).uniform(size=(2, 800))
    reading = why(table(x=x, y=1000 + 900 * x + noise), "LinearRegression").reading
    low, high = (1000 + 900 * x + noise)[x <= 0.3].mean(), (1000 + 900 * x + noise)[x > 0.8].mean()
    assert f"{low:,.0f} where that is up to 0.3, and {high:,.0f} where it is over 0.8." in reading
    assert "in all test rows" in reading


def test_a_range_of_one_count_is_told_as_that_count():
    calls = np.random.default_rng(0).poisson(0.9, 600)
    reading = why(table(calls=calls, y=np.where(calls == 1, "yes", "no")), "J48").reading
    assert "100% where 'calls' is 1, and 0% where it is 0." in reading


def test_a_bin_is_told_in_words():
    bins = np.random.default_rng(0).choice(["'(-inf-2.5]'", "'(2.5-inf)'"], 200)
    reading = why(table(size=bins, y=np.where(bins == "'(2.5-inf)'", "yes", "no")), "J48").reading
    assert "where 'size' is over 2.5, and 0% where it is up to 2.5" in reading and "inf" not in reading


def test_a_rows_reasons_name_the_values_that_go_that_way():
    data = customers()
    model = classify(data, "Logistic").model
    rows = table(plan=["top", "basic"], bill=[85, 18], age=[40, 62], shoe=[0, 0])
    dear, cheap = model_reasons(model, model.align(rows).before_steps, SILENT).texts()
    assert re.fullmatch(r"\+\d+ points for yes: (plan = top, bill = 85|bill = 85, plan = top)", dear[0])
    assert {text[0] for text in cheap[:2]} == {"−"}


def test_a_numbers_reason_is_its_distance_from_usual():
    a, b = np.random.default_rng(0).uniform(0, 10, (2, 2000))
    model = classify(table(a=a, b=b, y=3 * a - b), "LinearRegression").model
    found = model_reasons(model, model.align(table(a=[9], b=[7])).before_steps, SILENT)
    assert found.changes[0] == pytest.approx([12, -2], abs=0.4)


@pytest.mark.parametrize("test", [None, TrainingSet(), SuppliedTest(customers(1, 50))])
def test_each_tested_row_gets_its_own_reasons(test):
    prepared = prepare(customers(count=200))
    result = classify(prepared, "Logistic", test)
    plans = result.test_data.take(result.test_positions).to_pandas().plan
    for plan, texts in zip(plans, why_module.tested_reasons(result, prepared, SILENT), strict=True):
        assert plan == "plus" or f"plan = {plan}" in " ".join(texts)


def test_of_text_it_names_the_words():
    words = np.random.default_rng(0).choice(["tea", "cup", "prize", "sun", "rain", "home"], (200, 3))
    texts = Column(Attribute("text", Kind.STRING), [" ".join(row) for row in words])
    data = table(y=["spam" if "prize" in row else "ham" for row in words]).appending([texts])
    assert "most likely where 'prize' is 1" in why(prepare(data, ["StringToWordVector"]), "J48").reading
