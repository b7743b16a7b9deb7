"""From the welcome page to a tree, as a newcomer gets there."""

import pytest

from tests.tables import SHARED
from ui.plots.confusion import ConfusionPlot
from ui.plots.tree.viewer import TreeViewer
from workbench import save_table


def test_from_the_welcome_page_to_the_tree_by_clicks(user):
    assert "New to machine learning?" in user.text()
    user.click(user.window.welcome.tiles["iris"])
    assert "iris: 150 instances, 5 attributes" in user.text()
    user.tab("Classify")
    assert "No result yet" in user.text()
    user.click("Start")
    assert "J48 got 96% right" in user.text()
    assert user.find(ConfusionPlot).counts.tolist() == [[49, 1, 0], [0, 47, 3], [0, 2, 48]]
    user.tab("Tree")
    tree = user.find(TreeViewer)
    assert "9 nodes, 5 leaves" in user.text()
    assert [tree.view.node_texts[node] for node in tree.canvas.nodes[:2]] == ["petalwidth", "Iris-setosa"]


def test_a_csv_gives_the_same_result_and_is_remembered(user, iris, tmp_path):
    save_table(iris, tmp_path / "flowers.csv")
    user.answer_file_dialogs(tmp_path / "flowers.csv")
    user.click("Open a file…")
    user.run("Classify")
    assert "J48 got 96% right" in user.text()
    user.open_sample("cpu")
    user.press("Ctrl+Shift+H")
    user.click("flowers.csv")
    assert "flowers.csv: 150 instances" in user.text()


@pytest.mark.skipif(not SHARED.exists(), reason="titanic.csv is not at hand")
def test_titanic_goes_from_opening_to_a_sensible_tree_by_clicks(user):
    user.open_file(SHARED / "data" / "titanic.csv")
    assert "'PassengerId' and 'Name' seem to name the rows" in user.text()
    user.choose(user.field("Class"), "Survived")
    user.tab("Health check")
    user.click("Make nominal")
    user.run("Classify")
    result = user.window.classify.results.current.result
    assert 78 < result.metrics.accuracy < 85
    assert "'Ticket' and 'Cabin' were left out" in user.text()
    user.tab("Tree")
    assert user.find(TreeViewer).view.node_texts[0] == "Sex"
