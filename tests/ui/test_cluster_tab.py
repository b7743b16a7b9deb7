import numpy as np
import pytest
from PySide6.QtWidgets import QPlainTextEdit, QTableView

from tests.ui.user import cells
from ui.cluster.tab import ClusterTab
from workbench import load_model
from workbench.locations import resource


def keys(plot):
    return [entry.text for entry in plot.legend.entries]


def picked(user):
    return user.window.workspace.selection.row_ids.tolist()


def test_k_means_in_words_and_pictures(user):
    user.open_sample("iris")
    page = user.run("Cluster", "SimpleKMeans -N 3")
    assert "SimpleKMeans found 3 clusters" in user.text(page)
    assert "Cluster 0 has 61 instances (41%)" in user.text(page)

    plot = user.tab("Plot")
    assert keys(plot) == [
        "Cluster 0 (61)",
        "Cluster 1 (50)",
        "Cluster 2 (39)",
        "centre",
        "2 standard deviations",
    ]
    assert plot.outlines[1].centre == pytest.approx([1.464, 0.244])
    user.choose(plot.x_box, "Principal component 1 (84%")
    assert plot.x_values.mean() == pytest.approx(0)
    assert plot.outlines[1].centre[0] == pytest.approx(plot.x_values[:50].mean())
    user.choose(plot.y_box, "class")
    assert "2 standard deviations" not in keys(plot)

    user.tab("Traits")
    assert ["1", "50", "low petallength", "1.46", "3.76", "-1.3"] in cells(user.find(QTableView, page))
    assert user.tab("Heat map").canvas.view.values[2, 1] == -1.3

    silhouettes = user.tab("Silhouettes")
    assert "mean of all: 0.5" in keys(silhouettes)
    user.click_at(silhouettes.canvas.viewport(), silhouettes.canvas.place_of(62, 0.3))
    assert picked(user) == list(range(50))


def test_a_dragged_cut_becomes_a_result(user):
    user.open_sample("iris")
    user.run("Cluster", "HierarchicalClusterer -N 2 -L AVERAGE")
    plot = user.tab("Dendrogram")
    chart, viewport = plot.canvas, plot.canvas.viewport()
    assert not plot.use_button.isEnabled()
    start = chart.place_of(70, plot.cut.value())
    user.qtbot.mouseMove(viewport, start.toPoint())
    user.drag(viewport, start, chart.place_of(70, 0.522))
    assert keys(plot) == ["Cluster 0 (50)", "Cluster 1 (67)", "Cluster 2 (33)"]
    user.click_at(viewport, chart.place_of(plot._drawing.x[-2, 0], 0.8))
    assert picked(user) == list(range(50))
    user.click("Use this cut")
    assert "found 3 clusters" in user.text()
    assert user.find(ClusterTab).results.current.result.sizes.tolist() == [50, 67, 33]


def test_scores_against_the_number_of_clusters(user):
    user.open_sample("iris")
    user.run("Cluster", "SimpleKMeans -N 4")
    page = user.tab("How many?")
    user.click("Try them")
    assert "It is best with 2 clusters." in user.text(page)
    user.choose(page.score_box, "Squared error")
    assert page.holder.content.view.series[0].y[2] == pytest.approx(6.998114)
    user.choose(page.score_box, "Silhouette")
    user.click("Use 2")
    assert "found 2 clusters" in user.text()


def test_trying_numbers_can_be_stopped(user):
    user.open_sample("segment-challenge")
    user.run("Cluster", "EM -N 1 -K 1000")
    page = user.tab("How many?")
    user.click("Try them", wait=False)
    user.until(lambda: "of 10 tried" in user.text(page))
    user.click("Stop", page)
    assert page.run_button.isEnabled()
    assert "How many clusters are there?" in user.text(page)


def test_the_cluster_modes(user):
    user.open_sample("iris")
    tab = user.tab("Cluster")
    user.click("Classes to clusters")
    page = user.run("Cluster", "SimpleKMeans -N 3")
    assert "17 of 150 instances are not in the cluster of their class" in user.text(page)
    canvas = user.tab("Classes").canvas
    user.click_at(canvas, canvas.to_widget(canvas.cell_box(1, 2).center()))
    assert len(picked(user)) == 3

    user.click("Percentage split")
    page = user.run("Cluster")
    user.tab("Test")
    assert sum(int(row[3]) for row in cells(user.find(QTableView, page))) == 51

    user.click("Supplied test set")
    user.click("Start")
    assert "No test set is open yet" in tab.fault.text()
    user.answer_file_dialogs(resource("samples", "iris.arff"))
    tab.mode.file_button.menu().actions()[0].trigger()
    user.wait()
    page = user.run("Cluster")
    user.tab("Text report")
    assert "=== Evaluation on test set ===" in user.find(QPlainTextEdit, page).toPlainText()


def test_the_clusters_become_a_column_and_a_saved_model(user, iris, tmp_path):
    user.open_sample("iris")
    tab, workspace = user.tab("Cluster"), user.window.workspace
    user.click(tab.ignored.class_box)
    user.run("Cluster", "FarthestFirst -N 3")
    assignments = tab.results.current.result.assignments
    user.click("Add as column")
    assert "now has the column 'cluster'" in tab.fault.text()
    assert np.array_equal(workspace.state.data.column("cluster"), assignments)
    assert [step.scheme.title for step in workspace.state.prepared.recipe.steps] == ["AddCluster"]

    user.tab("Use")
    user.answer_file_dialogs(tmp_path / "iris")
    user.click("Save model…")
    assert np.array_equal(load_model(next(tmp_path.iterdir())).predict(iris), assignments)
    user.answer_file_dialogs(resource("samples", "iris.arff"))
    user.click("Predict new rows…")
    assert user.find(QTableView, tab.page).model().rowCount() == 150

    user.open_sample("glass")
    user.tab("Cluster")
    user.click_item(tab.results.list, 0)
    user.click("Add as column")
    assert "The data has changed since these clusters were found" in user.text()


def test_nothing_but_noise_says_what_to_try(user):
    user.open_sample("iris")
    page = user.run("Cluster", "DBSCAN -E 0.001")
    assert "Every instance counts as noise. Try a larger radius" in user.text(page)
    assert not page.add_button.isEnabled()
    assert "radius used (0.001)" in keys(user.tab("Choosing the radius"))
