"""The views of a classifier's result, by clicks and keys."""

import pytest
from PySide6.QtCore import Qt

from tests.ui.user import cells, headers
from ui import tasks
from ui.classify.side_by_side import SideBySide
from ui.plots.confusion import ConfusionPlot
from ui.widgets.summary import FigureCard
from ui.widgets.table import Table
from workbench import save_table
from workbench.models.threshold import WithThreshold


def click_cell(user, actual, predicted):
    canvas = user.find(ConfusionPlot).canvas
    user.click_at(canvas, canvas.to_widget(canvas.cell_box(actual, predicted).center()))


def legend(plot):
    return [entry.text for entry in plot.legend.entries]


def overlay(user, page, start):
    page.menu.popup(page.overlay_button.mapToGlobal(page.overlay_button.rect().bottomLeft()))
    action = next(action for action in page.menu.actions() if action.text().startswith(start))
    user.click_at(page.menu, page.menu.actionGeometry(action).center())


@pytest.fixture
def credit(user):
    user.open_sample("credit-g")
    return user.run("Classify", "NaiveBayes")


def test_classes_costs_and_the_rows_of_a_cell(user, credit):
    assert credit.tabBar().sizeHint().width() <= credit.width()
    click_cell(user, 1, 0)
    assert "Really 'bad', predicted 'good'" in user.text() and "151 rows" in user.text()
    rows = user.find(Table)
    assert headers(rows)[:4] == ["actual", "predicted", "probability", "checking_status"]
    assert rows.model().index(150, 0).data() == "bad"
    user.click("Close")
    assert not user.visible(Table)

    text = user.find(ConfusionPlot).canvas.cell_text
    assert text(1, 0) == "151"
    user.choose(user.field("Show"), "% of actual")
    assert text(1, 0) == "50.3%"
    user.choose(user.field("Show"), "% of predicted")
    assert text(1, 0) == "20%"
    user.click("Costs…")
    user.front.grid.item(1, 0).setText("5")
    user.click("OK")
    user.choose(user.field("Show"), "Costs")
    assert text(1, 0) == "755" and "Total cost 850, or 0.85 each (best guessing: 700)" in user.text()

    table = user.tab("By class").table
    assert cells(table)[1] == [
        "bad",
        "300",
        *["0.497", "0.136", "0.503", "0.611", "0.497", "0.548", "0.385", "0.787", "0.577"],
    ]
    hovers = [table.model().index(1, column).data(Qt.ItemDataRole.ToolTipRole) for column in range(2, 11)]
    numbers = [
        "found 149",
        "took 95",
        "missed 151",
        "244 instances",
        "49.7%",
        "0.611",
        "605",
        "78.7%",
        "30.0%",
    ]
    assert all(number in hover for number, hover in zip(numbers, hovers, strict=True))
    user.click_item(table, 1, 4)
    assert "Of 300 instances of 'bad', the model missed 151" in user.text()
    user.tab("Curves")
    assert user.tab("Threshold").form.stakes.miss == 5


def test_curves_overlay_other_results_and_the_table_lists_them(user, credit):
    user.run("Classify", "ZeroR")
    page = user.tab("Curves").shown
    assert legend(page.plot) == ["bad (0.500)", "guessing"]
    overlay(user, page, "NaiveBayes")
    assert legend(page.plot) == ["NaiveBayes (0.787)", "ZeroR (0.500)", "guessing"]
    for title, guessing in {"Precision": 0.3, "Lift": 1, "Gains": 0.1, "Calibration": 0.21}.items():
        assert legend(user.tab(title).plot)[1] == f"ZeroR ({guessing:.3f})"
    assert "different" not in user.text()

    user.click("Percentage split")
    user.run("Classify", "OneR")
    overlay(user, user.tab("Curves").shown, "All")
    assert "tested on different folds or splits" in user.text()
    user.click("Side by side")
    dialog = user.find(SideBySide, user.window)
    assert [row[:4] for row in cells(user.find(Table))][1:] == [
        ["ZeroR", "B", "10 folds, seed 1", "70"],
        ["NaiveBayes", "B", "10 folds, seed 1", "75.4"],
    ]
    user.click("Delete", user.window.classify.results)
    assert len(cells(user.find(Table))) == 2 and "different" not in user.text(dialog)
    user.click("Close")


def test_the_slider_moves_the_matrix_and_the_model_keeps_the_threshold(user, credit):
    user.tab("Curves")
    page = user.tab("Threshold")
    assert page.matrix.counts.tolist() == [[605, 95], [151, 149]]
    user.qtbot.keyClick(page.slider, Qt.Key.Key_Home)
    assert page.matrix.counts.tolist() == [[0, 700], [0, 300]]
    user.type(user.field("A miss costs"), "2,5")
    x, y = page.roc.line.getData()
    assert (y[1] - y[0]) / (x[1] - x[0]) == pytest.approx(0.7 / (0.3 * 2.5))
    user.click("Go to the cheapest")
    assert "No threshold is cheaper" in user.text()
    assert page.roc.chosen.getData() == page.roc.best.getData()

    counts, results = page.matrix.counts.tolist(), user.window.classify.results
    user.click("Keep this threshold")
    (run,) = results.runs
    assert isinstance(run.result.model.learner, WithThreshold) and "threshold" in results.list.topLevelItem(
        0
    ).text(0)
    assert "No threshold is cheaper" in user.text() and "chosen without it" in user.text()
    user.tab("Summary")
    assert user.find(ConfusionPlot).counts.tolist() == run.result.metrics.confusion.tolist() != counts
    assert run.result.miss_cost == 2.5 and "chosen without it" in user.text()
    user.tab("Curves")
    user.click("Forget it")
    assert results.list.topLevelItem(0).text(1) == "75.4%"


def test_many_classes_open_on_their_commonest_mistakes(user):
    user.open_sample("soybean")
    user.run("Classify", "J48")
    assert cells(user.find(Table))[0] == ["frog-eye-leaf-spot", "alternarialeaf-spot", "20", "22"]
    user.click_item(user.find(Table), 0)
    assert "20 rows" in user.text()
    user.click("Back to the matrix")
    assert user.find(ConfusionPlot).canvas.scale > 0.9
    user.tab("Curves")
    assert user.tab("Threshold").matrix.counts.shape == (2, 2)


def test_errors_are_plotted_on_any_two_attributes(user, iris, tmp_path):
    user.open_sample("iris")
    user.run("Classify", "J48")
    plot = user.tab("Errors")
    assert (plot.x_box.currentText(), plot.y_box.currentText()) == ("petallength", "petalwidth")
    assert sum(plot.describe_row(row).count("missed") for row in range(150)) == 6
    user.choose(plot.x_box, "sepalwidth")
    assert sorted(plot.x_values) == sorted(iris.column("sepalwidth"))

    save_table(iris.take(slice(20)), tmp_path / "one.arff")
    user.open_file(tmp_path / "one.arff")
    user.run("Classify", "ZeroR")
    assert legend(user.tab("Errors")) == ["right"]
    assert cells(user.tab("By class").table)[1][2] == "–"
    user.tab("Curves")
    assert "No curve to draw" in user.text()


def test_a_numeric_class_has_residuals_and_r_squared(user):
    user.open_sample("cpu")
    user.run("Classify", "LinearRegression")
    assert {card.figure.name: card.figure.value for card in user.visible(FigureCard)}["R²"] == "0.812"
    against = user.tab("Errors").shown
    assert "MSE is 4,838," in user.text()
    assert (user.tab("Residuals").y_values == against.x_values - against.y_values).all()
    assert legend(user.tab("On two"))[0] == "within 41.1"


def test_pages_that_are_worked_out_on_a_thread_show_the_same(user, credit, monkeypatch):
    monkeypatch.setattr(tasks, "_QUICK_CELLS", 0)
    assert cells(user.tab("By class").findChild(Table))[1][:3] == ["bad", "300", "0.497"]
    user.tab("Curves")
    page = user.tab("Threshold")
    assert page.isEnabled() and page.matrix.counts.tolist() == [[605, 95], [151, 149]]
    assert len(user.tab("Errors").drawn) == 1000
    assert "1,000 rows" in user.text(user.tab("Predictions"))
