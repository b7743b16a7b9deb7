import numpy as np
import pytest

from tests.tables import table
from workbench import open_sample, prepare
from workbench.evaluation.health import check_health

ROWS = 300


def codes_found(data):
    return [finding for finding in check_health(data) if finding.kind == "missing_code"]


def with_code(values, code, share, random, name="x"):
    values = np.where(random.random(ROWS) < share, code, values)
    return table(**{name: values.tolist()}, y=random.choice(["a", "b"], ROWS).tolist())


def test_the_zeros_of_diabetes_are_found_and_made_missing_but_not_its_pregnancies():
    data = open_sample("diabetes")
    (finding,) = codes_found(data)
    assert finding.heading == "A code for missing: 'plas', 'pres', 'skin' and 2 more."
    fixed = prepare(data, [finding.fix]).data
    assert np.isnan(fixed.matrix()).sum(axis=0).tolist() == [0, 5, 35, 227, 374, 11, 0, 0]
    assert codes_found(fixed) == []


@pytest.mark.parametrize("seed", range(5))
def test_codes_that_lie_apart_are_found(seed):
    random = np.random.default_rng(seed)
    for values, code in [
        (random.normal(120, 15, ROWS).round(), 0),
        (random.integers(1, 6, ROWS), 99),
        (random.integers(18, 75, ROWS), 99),
        (random.integers(18, 75, ROWS), -1),
        (random.normal(0, 10, ROWS), -999),
        (random.lognormal(3, 1, ROWS), -1),
    ]:
        data = with_code(values, code, 0.08, random)
        (finding,) = codes_found(data)
        assert np.array_equal(np.isnan(prepare(data, [finding.fix]).data.column(0)), data.column(0) == code)


def test_one_column_may_have_two_codes():
    values = [*range(20, 60), -999, -999, 999]
    assert [f.button for f in codes_found(table(x=values, y=["a"] * len(values)))] == [
        "Make -999 missing",
        "Make 999 missing",
    ]


@pytest.mark.parametrize("seed", range(5))
def test_true_values_are_left_alone(seed):
    random = np.random.default_rng(seed)
    for values, code, share, name in [
        (random.poisson(4, ROWS), 0, 0.3, "x"),
        (random.lognormal(5, 0.8, ROWS), 0, 0.3, "x"),
        (random.normal(3000, 400, ROWS), 0, 0.2, "monthlySalary"),
        (random.integers(-1, 6, ROWS), -1, 0, "x"),
        (random.uniform(-1, 1, ROWS), -1, 0.1, "x"),
        (random.integers(40, 99, ROWS), 99, 0.05, "x"),
        (random.choice([9, 19, 29], ROWS), 99, 0.2, "x"),
    ]:
        assert codes_found(with_code(values, code, share, random, name)) == []
