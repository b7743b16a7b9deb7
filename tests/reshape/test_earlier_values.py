"""Earlier values never look ahead, and a model that uses them refuses what it cannot see."""

import numpy as np
import pandas as pd
import pytest

from tests.reshape.tables import column, walk
from workbench import Column, Dataset, WorkbenchError, classify, load_model, prepare, text_report
from workbench.analyses.classify.json_figures import figures_of
from workbench.evaluation.honesty import plan_test
from workbench.evaluation.metrics import measure


def shops():
    days = pd.date_range("2024-01-01", periods=30)
    frame = pd.DataFrame({"date": days.repeat(3), "shop": ["a", "b", "c"] * 30})
    frame["sales"] = np.random.default_rng(0).normal(size=90)
    return frame.sample(frac=1, random_state=0).reset_index(drop=True)


def test_they_are_those_of_pandas_within_each_group_in_any_order_of_rows():
    frame, scheme = shops(), "EarlierValues -T date -G shop -ahead 2 -lags 2 -mean 4 -change"
    made = prepare(Dataset.from_pandas(frame), [scheme]).data
    past = frame.sort_values("date").groupby("shop")["sales"]
    expected = {
        "sales_lag2": past.shift(2),
        "sales_lag3": past.shift(3),
        "sales_change": past.shift(2) - past.shift(3),
        "sales_mean4": past.transform(lambda sales: sales.rolling(4).mean().shift(2)),
    }
    for name, values in expected.items():
        assert np.allclose(made.column(name), values.sort_index(), equal_nan=True)


@pytest.mark.parametrize("ahead", [1, 5])
def test_no_input_moves_with_the_present_or_the_future(ahead):
    data, scheme = walk(), f"EarlierValues -R twice,level -ahead {ahead} -mean 7 -change"
    later = 100.0 * (np.arange(len(data)) > 200 - ahead)
    changed = data.replacing({j: [Column(data.schema[j], data.column(j) + later)] for j in (1, 2)})
    first, second = (prepare(rows, [scheme]).data.matrix() for rows in (data, changed))
    assert np.array_equal(first[:201], second[:201], equal_nan=True)
    assert not np.array_equal(first[201], second[201])


@pytest.mark.parametrize("ahead", [1, 9])
@pytest.mark.parametrize("after", [[], ["ReplaceMissingValues"]])
def test_a_random_walk_is_foreseen_as_well_as_by_its_last_value_and_no_better(ahead, after):
    data = walk(1000)
    result = classify(prepare(data, [f"EarlierValues -ahead {ahead} -mean 7", *after]), "LinearRegression")
    rows, levels = result.predictions.row_ids, data.class_values
    last = np.abs(levels[rows] - levels[rows - ahead]).mean()
    assert measure(result.predictions.repeating_last()).mae == pytest.approx(last)
    assert 0.95 * last < result.metrics.mae < 1.4 * last


def test_a_fold_learns_only_from_what_was_known_when_its_first_forecast_was_made():
    plan = plan_test(prepare(walk(), ["EarlierValues -T date -ahead 7"], roles={"date": "input"}))
    assert {fold.test.min() - fold.train().max() for fold in plan.folds()} == {7}


def rising(start, months, known=None):
    dates = pd.date_range(start, periods=months, freq="MS")
    levels = np.array((dates.year - 2020) * 12 + dates.month, float)
    levels[months if known is None else known :] = np.nan
    return Dataset.from_pandas(pd.DataFrame({"date": dates, "level": levels}))


@pytest.fixture(scope="module")
def result():
    steps = [
        "EarlierValues -ahead 2 -lags 1",
        "Remove -R date",
        'SubsetByExpression -E "not ismissing(level_lag2)"',
    ]
    return classify(prepare(rising("2020-01-01", 48), steps), "LinearRegression")


def test_the_forecast_and_the_chart_go_on_by_the_calendar(result):
    assert column(result.forecast, "date") == ["2024-01-01T00:00:00", "2024-02-01T00:00:00"]
    assert np.allclose(result.forecast.class_values, [49, 50])
    assert figures_of(result)["forecast"][0] == {"date": "2024-01-01T00:00:00", "level": pytest.approx(49)}
    last_lines = [line.split() for line in text_report(result).splitlines()[-2:]]
    assert last_lines == [["2024-01-01", "49", "49", "49"], ["2024-02-01", "50", "50", "50"]]
    actual, predicted, forecast = result.over_time.series
    assert result.over_time.x_is_date and actual.x[-1] == predicted.x[-1] < forecast.x[0]
    assert np.allclose(predicted.y, actual.y[-len(predicted.y) :])


def test_a_saved_model_sees_as_far_as_was_chosen_and_refuses_the_rest(result, tmp_path):
    result.model.save(tmp_path / "m.model")
    model = load_model(tmp_path / "m.model")
    assert np.allclose(model.predict(rising("2024-01-01", 2, known=0)), [49, 50])
    assert np.allclose(model.predict(rising("2024-01-01", 5, known=3)), [49, 50, 51, 52, 53])
    with pytest.raises(WorkbenchError, match="2024-03-01' lies too far beyond"):
        model.predict(rising("2024-01-01", 3, known=0))
    with pytest.raises(WorkbenchError, match="enough rows before") as refusal:
        model.predict(rising("2025-01-01", 1, known=0))
    assert "up to 2023-12-01, and sees 2 steps" in refusal.value.advice
    later = model.align(rising("2025-01-01", 4, known=2))
    assert (
        np.allclose(model.predict_aligned(later.data), [63, 64])
        and "2 rows have too few" in later.notes[0].text
    )


def test_each_series_is_forecast_and_continued_from_its_own_past():
    frame = shops().assign(
        sales=lambda frame: frame["shop"].map({"a": 1, "b": 50, "c": 900}) + frame["date"].dt.day
    )
    prepared = prepare(
        Dataset.from_pandas(frame),
        ["EarlierValues -T date -G shop -lags 1", "RemoveWithValues -C sales_lag1 -S 0 -M"],
    )
    result = classify(prepared, "LinearRegression")
    found = dict(zip(column(result.forecast, "shop"), result.forecast.class_values.round(3), strict=True))
    assert found == {"a": 32, "b": 81, "c": 931}
    new = pd.DataFrame({"shop": ["new", "c", "a"], "date": pd.Timestamp("2024-01-31")})
    rows = result.model.align(Dataset.from_pandas(new)).shaped
    assert (column(rows, "shop"), column(rows, "sales_lag1")) == (["c", "a"], [930, 31])


def test_a_role_that_the_step_gave_is_not_called_a_guess():
    prepared = prepare(walk(), ["EarlierValues"])
    assert prepared.data.schema.role("twice") == "carried" and "twice" not in prepared.guessed_names


def test_two_rows_at_one_moment_are_refused():
    with pytest.raises(WorkbenchError, match="Several rows are for '2024-01-01'"):
        prepare(Dataset.from_pandas(shops()), ["EarlierValues -T date"])


def test_it_cannot_be_part_of_a_learner():
    with pytest.raises(WorkbenchError, match="cannot be part of a learner"):
        classify(walk(), "FilteredClassifier -F EarlierValues -W LinearRegression")
