import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from tests.ui.user import cells, headers
from ui.networks.editor import NetworkEditor
from ui.networks.viewer import NetworkViewer
from ui.plots.curves import CurvesPlot
from ui.widgets.table import Table
from workbench.bayesnets.xmlbif import open_network

Answers = QMessageBox.StandardButton


@pytest.fixture
def answers(monkeypatch):
    """The answers that questions will get. Each is used once."""
    waiting = []
    monkeypatch.setattr(QMessageBox, "question", lambda *_: waiting.pop(0) if waiting else Answers.Discard)
    return waiting


@pytest.fixture
def editor(answers, user):
    user.click("Build a Bayesian network…")
    return user.find(NetworkEditor, user.window)


def click_card(user, viewer, name, value=None):
    canvas, node = viewer.canvas, viewer.network.index(name)
    point = canvas.places.boxes[node].topLeft() + QPointF(30, 8)
    if value is not None:
        point = canvas.places.row(node, viewer.network.nodes[node].values.index(value)).center()
    user.click_at(canvas, canvas.to_widget(point))


def hover(viewer, node, value):
    return viewer.canvas.describe_at(viewer.canvas.places.row(node, value).center()).splitlines()[0]


def type_in_cell(user, row, column, text):
    table = user.find(Table)
    user.click_item(table, row, column)
    user.qtbot.keyClick(table, Qt.Key.Key_F2)
    user.type(user.find(QLineEdit, table), text)


def test_evidence_moves_the_bars_exactly_and_by_sampling(user, editor):
    viewer = editor.viewer
    user.click("Burglary example")
    for name in ("JohnCalls", "MaryCalls"):
        click_card(user, viewer, name, "true")
    assert hover(viewer, 0, 0) == "Burglary = true: 0.2842"
    assert "Exact, by variable elimination." in user.text()
    user.choose(viewer.method, "Gibbs")
    assert "Estimated from 20,000 Gibbs samples." in user.text()
    assert user.find(CurvesPlot).view.series[0].y[-1] == pytest.approx(0.284, abs=0.02)
    user.choose(viewer.method, "Exact")
    user.click("Clear evidence")
    assert hover(viewer, 0, 0) == "Burglary = true: 0.001"
    assert user.visible(CurvesPlot) == []


def test_building_saving_sampling_and_learning(user, editor, tmp_path):
    viewer = editor.viewer
    for name in ("Rain", "<b>Wet"):
        user.click("Add node")
        user.type(user.field("Name"), name)
    user.click("Add arrow")
    click_card(user, viewer, "Rain")
    click_card(user, viewer, "<b>Wet", "true")
    type_in_cell(user, 0, 1, "100%")
    type_in_cell(user, 1, 1, "1/5")
    type_in_cell(user, 1, 1, "7")
    assert "'7' is not a probability" in user.text()
    assert cells(user.find(Table)) == [["true", "1", "0"], ["false", "0.2", "0.8"]]
    assert hover(viewer, 1, 0) == "<b>Wet = true: 0.6"

    click_card(user, viewer, "Rain", "true")
    click_card(user, viewer, "<b>Wet", "false")
    assert "This evidence is impossible" in user.text()
    click_card(user, viewer, "Rain", "true")
    assert hover(viewer, 0, 0) == "Rain = true: 0"

    click_card(user, viewer, "Rain")
    user.click_item(user.field("Parents"), 1, tick=True)
    assert "would form a cycle" in user.text()
    assert user.field("Parents").item(1).checkState() == Qt.CheckState.Unchecked
    user.click("Add value")
    user.type(user.find(QLineEdit, user.field("Values")), "drizzle")
    user.until(lambda: headers(user.find(Table)) == ["P(true)", "P(false)", "P(drizzle)"])
    user.click("Delete node")
    assert viewer.network.names == ("<b>Wet",)
    editor.activateWindow()
    user.until(editor.isActiveWindow)
    user.qtbot.keySequence(QApplication.focusWidget() or editor, "Ctrl+Z")
    assert viewer.network.names == ("Rain", "<b>Wet")

    user.answer_file_dialogs(tmp_path / "rain.xml")
    user.click("Save network…")
    assert open_network(tmp_path / "rain.xml").nodes[1].parents == (0,)
    user.click("New")
    user.click("Open network…")
    user.click("Sample data")
    data = user.window.workspace.state.data
    assert (len(data), data.schema.names) == (1000, ("Rain", "<b>Wet"))
    assert user.window.preprocess.isVisible()
    user.click("Learn tables from the open data")
    assert "learned from 1,000 instances" in user.text()
    assert 0 < viewer.network.nodes[1].table[0, 1] < 0.01


def test_unsaved_work_is_asked_about(user, editor, answers, tmp_path):
    user.click("Add node")
    answers.append(Answers.Cancel)
    user.click("Burglary example")
    assert answers == [] and editor.viewer.network.names == ("Node 1",)
    user.type(user.field("Name"), "Half typed", enter=False)
    answers.append(Answers.Save)
    user.answer_file_dialogs(tmp_path / "kept.xml")
    user.click("New")
    assert open_network(tmp_path / "kept.xml").names == ("Half typed",)


def test_a_learned_network_opens_its_tables_and_the_editor(answers, user):
    user.open_sample("weather.nominal")
    user.run("Classify", "BayesNet")
    user.tab("Network")
    viewer = user.find(NetworkViewer)
    click_card(user, viewer, "outlook", "overcast")
    assert hover(viewer, 4, 0) == "play = yes: 0.9059"
    click_card(user, viewer, "windy")
    assert cells(user.find(Table, viewer)) == [["yes", "0.35", "0.65"], ["no", "0.5833", "0.4167"]]
    user.click("Open in editor")
    user.window.menus.network_editor.trigger()
    assert user.find(NetworkEditor, user.window).viewer.network.names == viewer.network.names
