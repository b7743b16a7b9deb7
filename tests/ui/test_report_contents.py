"""A report holds what was found out after the run, and the plots of Visualize."""

from tests.sharing.test_reports import Page
from tests.ui.test_sharing import share
from tests.ui.test_visualize import view


def saved(user, path):
    user.answer_file_dialogs(path)
    user.click("Save as HTML…")
    user.click("Close")
    return Page(path)


def test_costs_and_the_diagnostics_that_were_run(user, tmp_path):
    user.open_sample("weather.nominal")
    user.run("Classify", "ZeroR")
    user.tab("Confusion matrix")
    user.click("Costs…")
    user.front.grid.item(1, 0).setText("5")
    user.click("OK")
    user.tab("Diagnose")
    user.tab("Learning curve")
    user.click("Run")
    (_, finding) = user.window.classify.context.findings(user.window.classify.results.current)
    assert finding.reading in user.text()
    share(user, "Export a report…")
    page = saved(user, tmp_path / "report.html")
    assert "Predicted yes | Predicted no | yes | 0 | 1 | no | 5 | 0" in page.text
    # ZeroR calls all five days of "no" a "yes".
    assert "Total cost 25, " in page.text
    assert finding.reading in page.text and [*page.pictures][-1] == finding.view.title


def test_the_plots_that_were_opened_in_visualize_as_they_are_set(user, tmp_path):
    user.open_sample("iris")
    view(user, "PCA")
    view(user, "Missing values")  # Iris has none, so there is no plot to offer.
    view(user, "Box plots")
    user.choose(user.field("Attribute"), "sepalwidth")
    user.press("Ctrl+E")
    assert [plot.key for plot in user.front.chosen()] == ["boxes"]
    first = saved(user, tmp_path / "first.html")
    assert "Plots of iris" in first.text and [*first.pictures] == ["Box plots"]
    user.choose(user.field("Attribute"), "petalwidth")
    user.press("Ctrl+E")
    user.click("All")
    second = saved(user, tmp_path / "second.html")
    assert [*second.pictures] == ["Scatter matrix", "Box plots", "PCA"]
    assert second.pictures["Box plots"] != first.pictures["Box plots"]


def test_a_matrix_that_is_too_large_for_the_page_says_so(user, tmp_path):
    user.open_sample("credit-g")
    view(user, "Scatter matrix")
    view(user, "Mosaic")
    user.press("Ctrl+E")
    user.click("All")
    page = saved(user, tmp_path / "report.html")
    assert [*page.pictures] == ["Scatter matrix", "Telling attributes", "Mosaic"]
    assert page.text.count("Only the first tiles fit on the page.") == 1
