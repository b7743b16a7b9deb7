"""Whatever is typed or built marks the project, and is there again after a crash."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QTableView

from tests.ui.projects.acts import crash_and_recover, is_marked, question, save
from tests.ui.user import cells
from ui.networks.editor import NetworkEditor
from ui.widgets.run_frame import RunFrame
from ui.widgets.schemes.tables_field import TablesDialog

pytestmark = pytest.mark.usefixtures("copies")


def test_looking_at_every_tab_of_any_data_is_no_work_and_no_timer_asks(user, monkeypatch):
    for sample in ("umbrella", "weather.nominal", "iris"):
        user.open_sample(sample, afresh=False)
        for index in range(user.window.tabs.count()):
            user.window.show_tab(index)
        assert user.window.workspace.state.origin.title == sample and not is_marked(user)
    user.window.show_tab(0)
    user.wait()
    monkeypatch.setattr(RunFrame, "keep", lambda _: pytest.fail("A tab was asked with nothing changed"))
    user.qtbot.wait(1100)
    monkeypatch.undo()


@pytest.mark.parametrize("is_finished", [True, False])
def test_the_tables_of_a_hidden_markov_model(user, is_finished):
    user.open_sample("iris")
    user.tab("Sequences")
    user.click("Type in a model")
    user.click("Edit tables…")
    for column, text in enumerate(["0.9", "0.1" if is_finished else "0.x"], 1):
        user.front.moves.item(0, column).setText(text)
    typed = cells(user.front.moves)
    user.click("OK")
    assert isinstance(user.front, TablesDialog) != is_finished
    crash_and_recover(user)
    user.click("Edit tables…")
    assert cells(user.front.moves) == typed
    user.click("Cancel")
    assert "not finished" not in user.text()
    user.open_sample("casino")
    assert user.tab("Sequences").editor.scheme().title == "TypedHMM"


def test_trying_another_algorithm_keeps_what_was_typed_for_the_first(user):
    user.open_sample("iris")
    editor = user.tab("Classify").editor
    user.type(editor.text, "J48 -C 0.1 -M 7")
    for name in ("weka.classifiers.rules.OneR", "weka.classifiers.trees.J48"):
        editor.form.chooser.chosen.emit(name)
        assert editor.text.text().startswith(name.rpartition(".")[2])
    assert editor.text.text() == "J48 -C 0.1 -M 7"


def test_a_network_built_by_hand(user, tmp_path):
    user.click("Build a Bayesian network…")
    user.click("Burglary example")
    assert not is_marked(user)
    user.click("Add node")
    user.type(user.field("Name"), "Half typed", enter=False)
    user.front.close()
    crash_and_recover(user)
    editor = user.find(NetworkEditor, user.window)
    assert editor.viewer.network.names[-1] == "Half typed"
    editor.close()
    user.window.close()
    assert question(user)
    user.answer_file_dialogs(tmp_path / "net.workbench")
    user.click("Cancel")
    save(user, tmp_path / "net.workbench")
    user.press("Ctrl+N")
    user.open_file(tmp_path / "net.workbench")
    assert len(user.find(NetworkEditor, user.window).viewer.network.nodes) == 6 and not is_marked(user)


@pytest.mark.parametrize("tab", ["Classify", "Cluster", "Associate", "Select attributes", "Sequences"])
def test_scheme_text_that_makes_no_sense_yet(user, tab):
    user.open_sample("weather.nominal")
    editor = user.tab(tab).editor
    user.type(editor.text, "Half -way 'there", enter=False)
    crash_and_recover(user)
    assert editor.text.text() == "Half -way 'there" and editor.valid_scheme() is None


def test_a_nested_form_with_a_field_that_makes_no_sense_yet(user):
    user.open_sample("iris")
    editor = user.tab("Classify").editor
    user.type(editor.text, "CostSensitiveClassifier -W J48")

    def fields():
        return [each for each in user.visible(QLineEdit, editor.form.options) if each.accessibleName()][:2]

    for field, text in zip(fields(), ["[0 1 5; 1 0", "0.11"], strict=True):
        user.type(field, text)
    crash_and_recover(user)
    assert [field.text() for field in fields()] == ["[0 1 5; 1 0", "0.11"]


def test_the_lists_of_compare(user):
    user.open_sample("iris")
    user.tab("Compare")
    user.click("Try the usual learners")
    schemes = user.window.compare.bench.setup.schemes
    crash_and_recover(user)
    setup = user.window.compare.bench.setup
    assert schemes and setup.schemes == schemes and len(setup.data) == 1


def test_costs_and_new_rows_each_mark_a_saved_project(user, tmp_path):
    def saved_again():
        assert is_marked(user)
        save(user, tmp_path / "work.workbench")
        assert not is_marked(user)

    user.open_sample("weather.numeric")
    user.run("Classify", "NaiveBayes")
    saved_again()
    user.tab("Confusion matrix")
    user.click("Costs…")
    user.front.grid.item(0, 1).setText("7")
    user.click("OK")
    saved_again()
    user.tab("Curves")
    user.tab("Threshold")
    user.type(user.field("A false alarm costs"), "3")
    saved_again()
    user.tab("Use")
    QGuiApplication.clipboard().setText("outlook,temperature,humidity,windy\nsunny,61,62,TRUE\n")
    user.click("Paste rows")
    saved_again()
    user.tab("What if")
    user.choose(user.field("outlook"), "rainy")
    user.type(user.field("humidity"), "9x")
    crash_and_recover(user)
    assert "61" in cells(user.find(QTableView))[0]
    user.tab("What if")
    assert (user.field("outlook").currentText(), user.field("humidity").text()) == ("rainy", "9x")
    user.tab("Curves")
    assert user.field("A false alarm costs").value() == 3
    assert [costs[0][1] for costs in user.window.classify.keep()["costs"].values()] == [7]
