"""The Select attributes tab."""

import pytest
from PySide6.QtWidgets import QTableView

from tests.tables import SHARED
from tests.ui.user import cells
from ui.plots.bars import BarsPlot


def pick(user, kind, name):
    chooser = user.field(f"Choose the {kind}")
    user.click_at(chooser, chooser.rect().center())
    user.type(chooser.popup.list.search, name)


@pytest.mark.skipif(not SHARED.exists(), reason="leukemia-train.arff is not at hand")
def test_the_leukemia_experiment_by_clicks(user):
    user.open_file(SHARED / "data" / "leukemia-train.arff")
    user.tab("Classify")
    pick(user, "classifier", "IBk")
    user.click("Start")
    assert "correctly for 34 of 38" in user.text()
    user.tab("Select attributes")
    user.click("Start")
    assert "CfsSubsetEval keeps 36 of 7,129 attributes" in user.text()
    user.click("Add to the recipe")
    assert "36 attributes are left" in user.text()
    user.tab("Classify")
    user.click("Start")
    assert "correctly for 36 of 38" in user.text()
    assert "too good" not in user.text()
    user.choose(user.field("Refit in each fold"), "none")
    user.click("Start")
    assert "correctly for 38 of 38" in user.text()
    assert "'AttributeSelection' saw the test rows" in user.text()


def test_an_evaluator_brings_its_search_and_the_head_of_a_ranking_goes_into_the_recipe(user):
    user.open_sample("iris")
    user.tab("Select attributes")
    pick(user, "evaluator", "InfoGain")
    assert user.field("Choose the search").currentText() == "Ranker"
    user.click("Start")
    assert "'petallength' ranks first of 4 attributes" in user.text()
    assert user.find(BarsPlot).view.values.round(3).tolist() == [1.418, 1.378, 0.698, 0.376]
    user.type(user.field("Attributes to keep"), "3")
    user.click("Add to the recipe")
    assert "3 attributes are left" in user.text()
    assert user.window.workspace.schema().names == ("petallength", "petalwidth", "sepallength", "class")
    user.press("Ctrl+Z")
    assert "selects anew in each fold" in user.text()
    user.open_sample("glass")
    user.tab("Select attributes")
    assert "No result for this data yet" in user.text() and "petallength" not in user.text()


def test_cross_validation_shows_how_often_each_attribute_is_chosen(user):
    user.open_sample("glass")
    tab = user.tab("Select attributes")
    user.click("Cross-validation")
    user.click("Start")
    user.tab("Folds")
    bars = user.find(BarsPlot).view
    assert list(zip(bars.names, bars.values, strict=True))[-2:] == [("Na", 6), ("Fe", 2)]
    user.tab("Attributes")
    assert cells(user.find(QTableView))[-1] == ["5", "Si", "no", "", "0"]
    pick(user, "search", "Ranker")
    assert "Choose the search BestFirst" in user.text()
    assert not tab.start_button.isEnabled()
    user.click("Reuse")
    assert tab.start_button.isEnabled()


def test_a_nested_evaluator_brings_its_search_too(user):
    user.open_sample("iris")
    tab = user.tab("Classify")
    pick(user, "classifier", "AttributeSelected")
    pick(user, "evaluator", "GainRatio")
    assert tab.editor.scheme().value("search").title == "Ranker"
