"""The Diagnose sub-tab, by clicks."""

import gc

import pytest

from ui.classify.diagnostics.tasks import DiagnosticTask
from ui.plots.bars import BarsPlot
from ui.plots.colours import class_colour
from ui.plots.curves import CurvesPlot
from ui.plots.surface import SurfacePlot
from ui.widgets.busy import Busy


def diagnose(user, sample, scheme, title):
    user.open_sample(sample)
    user.run("Classify", scheme)
    user.tab("Diagnose")
    return user.tab(title)


def test_error_against_an_option_and_a_slip_in_its_values(user):
    panel = diagnose(user, "iris", "J48", "Complexity")
    assert "does it overfit?" in user.text()
    user.choose(user.field("Option", panel), "Least per leaf")
    assert user.field("Values").text() == "1, 2, 4, 10, 20, 50"
    user.type(user.field("Values"), "2, 60")
    view = user.find(CurvesPlot).view
    assert list(view.x_ticks) == ["2", "60"] and view.series[0].y[0] == pytest.approx(4)
    assert "This result's Least per leaf = 2 gives the lowest test error, 4.0%" in user.text()
    user.type(user.field("Values"), "2, many")
    assert "not 'many'" in user.text() and user.find(CurvesPlot).view is view


def test_a_learning_curve_uses_the_data_of_its_result_and_stays(user):
    diagnose(user, "iris", "J48", "Learning curve")
    user.open_sample("cpu")
    user.click_item(user.tab("Classify").results.list, 0)
    user.tab("Diagnose")
    user.tab("Learning curve")
    user.type(user.field("Sizes"), "3")
    assert user.find(CurvesPlot).view.series[0].x.tolist() == [45, 90, 135]
    user.run("Classify", "ZeroR")
    user.tab("Diagnose")
    assert "ZeroR has no option to vary" in user.text()
    user.click_item(user.window.classify.results.list, 1)
    assert "With 135 instances to learn from, the test error is 4.0%" in user.text()
    assert user.field("Sizes").value() == 3


def test_bias_importance_and_dependence_of_a_regression(user):
    diagnose(user, "cpu", "LinearRegression", "Bias and variance")
    user.click("Run")
    bias, variance, total = user.find(BarsPlot).view.values
    assert bias + variance == pytest.approx(total) and "is counted with bias" in user.text()
    user.tab("Importance")
    user.click("Run")
    assert user.find(BarsPlot).view.names[0] == "MMAX" and "relies most on 'MMAX'" in user.text()
    user.tab("Dependence")
    user.choose(user.field("Attribute"), "CACH")
    user.click("Run")
    assert user.find(CurvesPlot).view.x_label == "CACH" and "it rises" in user.text()


def test_the_decision_surface_shows_regions_and_shares_its_points(user):
    diagnose(user, "iris", "J48", "Decision surface")
    user.choose(user.field("X axis"), "petallength")
    user.choose(user.field("Y axis"), "petalwidth")
    user.click("Run")
    plot = user.find(SurfacePlot)
    assert "2 other attributes are held at the mean" in user.text() and len(plot.drawn) == 150
    picture = plot.canvas.grab().toImage()
    for x, y, code in ((6, 0.2, 0), (2, 1.2, 1), (2, 2.3, 2)):
        shade = picture.pixelColor(plot.canvas.place_of(x, y).toPoint())
        assert shade.hue() == pytest.approx(class_colour(code).hue(), abs=8)
    assert "The model answers Iris-setosa (100%)" in plot.canvas.describe_at(6, 0.2)
    user.click_at(plot.canvas.viewport(), plot.canvas.place_of(6.9, 2.3))
    assert user.window.workspace.selection.row_ids.tolist() == [118]
    user.choose(user.field("Draw over"), "Components")
    user.choose(user.field("Other attributes"), "Left out")
    user.click("Run")
    assert user.find(SurfacePlot).view.points.schema.names[0] == "Component 1 (73% of the spread)"
    assert "not the result's model but a new one" in user.text()


def test_a_long_diagnostic_outlasts_its_page_and_stops(user):
    user.open_sample("iris")
    user.run("Classify", "ZeroR")
    user.run("Classify", "Bagging -I 2")
    user.tab("Diagnose")
    user.choose(user.field("Option"), "Members")
    user.field("Values").setText("9000, 10000")
    user.click("Run", wait=False)
    results = user.window.classify.results
    for position in (1, 0):
        results.list.setCurrentItem(results.list.topLevelItem(position))
    panel = user.window.classify.page.content.shown.shown
    user.until(lambda: "models done" in user.text(panel))
    assert not panel.run_button.isEnabled()
    user.click("Stop", panel)
    assert panel.run_button.isEnabled() and not user.visible(Busy, panel) and not user.visible(CurvesPlot)


def test_a_deleted_result_takes_its_diagnostics_along(user):
    diagnose(user, "iris", "ZeroR", "Importance")
    assert user.window.findChildren(DiagnosticTask)
    user.click("Delete")
    user.run("Classify")
    user.until(lambda: gc.collect() < 0 or not user.window.findChildren(DiagnosticTask))
