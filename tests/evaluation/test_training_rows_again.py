import numpy as np
import pytest

import workbench as wb
from tests.tables import table
from workbench.analyses.classify.reading import read_classification
from workbench.formats import ImportSettings
from workbench.models.model import load_model
from workbench.plugins.progress import SILENT
from workbench.project.using import Extras, predict_source


def reading(training, test, scheme="J48"):
    return read_classification(wb.classify(training, scheme, wb.SuppliedTest(test)))


def says_training_set(found):
    return "test on the training set" in found.headline


@pytest.mark.parametrize(("name", "scheme"), [("iris", "J48"), ("cpu", "LinearRegression")])
def test_a_test_set_of_mostly_training_rows_promises_nothing(name, scheme):
    data = wb.open_sample(name)
    rows = np.random.default_rng(0).permutation(len(data))
    training = data.take(rows[:100])
    again, fresh = (
        reading(training, data.take(rows[30:115]), scheme),
        reading(training, data.take(rows[100:]), scheme),
    )
    assert says_training_set(again)
    assert "expect" not in repr(again)
    assert "something real" not in repr(again)
    assert not says_training_set(fresh)
    assert "On new data" in repr(fresh)


@pytest.mark.parametrize("columns", [2, 4, 6, 8, 10])
@pytest.mark.parametrize("size", [15, 60, 400])
def test_where_few_rows_are_possible_only_the_very_same_table_counts(columns, size):
    random = np.random.default_rng(size + columns)
    cells = (random.random((columns, 2 * size)) < 0.3).astype(int)
    data = table(**{f"x{j}": each for j, each in enumerate(cells)}, y=["ab"[cell] for cell in cells[0]])
    training = data.take(slice(size))
    assert not says_training_set(reading(training, data.take(slice(size, None)), "ZeroR"))
    assert says_training_set(reading(training, training.take(random.permutation(size)), "ZeroR"))


def test_the_same_inputs_with_new_outcomes_are_new_rows():
    random = np.random.default_rng(0)
    first, second = (table(dose=range(50), effect=random.normal(size=50)) for _ in range(2))
    assert not says_training_set(reading(first, second, "LinearRegression"))


def test_rows_that_a_step_removed_are_not_training_rows():
    data = wb.open_sample("diabetes")
    assert not says_training_set(reading(wb.prepare(data, ["RemovePercentage -P 30"]), data.take(slice(200))))


def test_a_saved_model_knows_its_rows_in_another_format_and_without_their_class(tmp_path):
    data = wb.open_sample("diabetes")
    wb.classify(data.take(slice(500)), "NaiveBayes", wb.TrainingSet()).model.save(tmp_path / "a.model")
    found = []
    for rows in (slice(100, 200), slice(500, None)):
        wb.save_table(data.take(rows).without([8]), tmp_path / "a.xlsx")
        found.append(
            predict_source(
                load_model(tmp_path / "a.model"), tmp_path / "a.xlsx", ImportSettings(), Extras(), SILENT
            )
        )
    assert [each.training_rows for each in found] == [100, 0]
    assert "test on the training set" in found[0].notes[0].text


def test_the_digest_that_saved_models_hold_never_changes():
    data = table(x=[1.5, None, 0], kind=["a", "b", "a"], y=["p", "q", "q"])
    assert wb.classify(data, "ZeroR", wb.TrainingSet()).model.digests[1].checksum == "3:8b5b591677238567"
