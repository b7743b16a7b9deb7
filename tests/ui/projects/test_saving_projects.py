import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox

from tests.saved.projects import AWKWARD, awkward_table, facts_of
from tests.ui.projects.acts import is_marked, save
from tests.ui.user import cells
from ui.classify.using.opened import ModelWindow
from workbench import classify, open_project, open_table, save_table
from workbench.models.threshold import Threshold


def on_show(user):
    """Each running tab's list, form and chosen result, as they read."""
    shown = {}
    for title in ("Classify", "Cluster", "Associate", "Select attributes", "Sequences"):
        frame = user.tab(title)
        facts = [facts_of(run) for run in frame.results.runs]
        shown[title] = cells(frame.results.list), frame.editor.text.text(), user.text(frame), facts
    return shown


def test_a_project_with_a_result_on_every_tab_opens_identical_without_its_files(user, tmp_path):
    window, source, held_out = user.window, tmp_path / "a & b.arff", tmp_path / "t.arff"
    save_table(awkward_table(), source)
    save_table(awkward_table(seed=2), held_out)
    new_rows = open_table(held_out).data
    user.open_sample("weather.nominal")
    user.run("Associate")
    user.open_file(source)
    user.run("Classify", "RandomForest -I 3")
    window.classify.context.keep_threshold(window.classify.results.current, Threshold(1, 0.3))
    user.wait()
    user.tab("Associate")
    user.click("Apply Discretize")
    user.tab("Classify")
    user.answer_file_dialogs(held_out)
    window.classify.options.file_button.menu().actions()[0].trigger()
    user.wait()
    user.run("Classify", "J48 -M 3")
    user.tab("Diagnose")
    user.tab("Importance")
    user.click("Run")
    user.tab("Cluster")
    user.click("Classes to clusters")
    user.run("Cluster", "SimpleKMeans -N 3")
    user.tab("Select attributes")
    user.click("Cross-validation")
    user.type(user.field("Folds"), "3")
    user.run("Select attributes", "InfoGainAttributeEval")
    user.tab("Sequences")
    window.sequences.begin_typing()
    user.click("Start")
    user.tab("Visualize")
    window.visualize.open_view("scatter")
    user.choose(user.field("Colour"), AWKWARD[1][:8])
    before, answers = on_show(user), [r.result.model.predict(new_rows) for r in window.classify.results.runs]
    assert [len(facts) for *_, facts in before.values()] == [2, 1, 1, 1, 1]
    user.tab("Cluster")
    assert is_marked(user)
    save(user, tmp_path / "work")
    assert not is_marked(user) and window.windowTitle().startswith("work[*] – ")

    source.unlink(), held_out.unlink()
    user.press("Ctrl+N")
    assert window.welcome.isVisible() and window.workspace.state is None and not window.classify.results.runs
    assert (
        window.classify.options.tests.way().name == "cross-validation"
        and window.cluster.editor.text.text().count("-N 2")
    )
    user.click("work.workbench")
    assert window.cluster.isVisible() and not window.banner.text()
    np.testing.assert_equal(on_show(user), before)
    for run, expected in zip(window.classify.results.runs, answers, strict=True):
        np.testing.assert_array_equal(run.result.model.predict(new_rows), expected)
    assert window.classify.results.runs[1].result.model.learner.threshold == Threshold(1, 0.3)
    assert window.cluster.mode.tests.way().name == "classes" and window.select.mode.test().folds == 3
    assert window.sequences.form.typed.toPlainText() == "yes yes no yes yes"
    user.tab("Visualize")
    assert user.field("Colour").currentText().startswith(AWKWARD[1][:8])
    user.tab("Preprocess")
    assert "Discretize" in cells(window.preprocess.recipe.list)[0][0]
    assert not is_marked(user)
    user.run("Classify")
    again, first = window.classify.results.runs[:2]
    assert again.reading == first.reading and "supplied test set" in again.report and is_marked(user)


def test_only_work_brings_the_question_and_each_answer_is_obeyed(user, tmp_path):
    window = user.window
    user.open_sample("iris")
    for title in ("Visualize", "Sequences", "Classify"):
        user.tab(title)
    assert not is_marked(user) and not window.projects.would_lose_work()
    user.run("Classify", "OneR")
    window.close()
    assert "Save your work on 'iris'?" in user.find(QMessageBox, window).text()
    user.click("Cancel")
    assert window.isVisible() and window.classify.results.runs
    for place in ("", tmp_path / "absent" / "work"):
        user.answer_file_dialogs(place)
        window.close()
        user.click("Save")
        assert window.isVisible() and is_marked(user)
    assert "could not be saved" in window.banner.text()

    user.answer_file_dialogs(tmp_path / "work")
    user.press("Ctrl+N")
    user.click("Save")
    assert window.workspace.state is None and len(open_project(tmp_path / "work.workbench").results) == 1
    user.open_file(tmp_path / "work.workbench")
    for title in ("Sequences", "Visualize", "Classify"):
        user.tab(title)
    assert not is_marked(user)
    user.type(user.field("Seed"), "7")
    user.until(window.isWindowModified)
    user.open_file(tmp_path / "work.workbench")
    user.click("Don't save")
    assert window.classify.options.tests.fields["seed"].value() == 1
    user.click("Delete")
    window.close()
    user.click("Don't save")
    assert not window.isVisible() and len(open_project(tmp_path / "work.workbench").results) == 1


def test_typed_sequences_and_opened_models_need_no_data(user, tmp_path, iris):
    window, path = user.window, tmp_path / "typed.workbench"
    classify(iris, "OneR").model.save(tmp_path / "one.model")
    user.click("Type in sequences…")
    user.click("Start")
    before = facts_of(window.sequences.results.current)
    user.open_file(tmp_path / "one.model")
    save(user, path)
    (tmp_path / "one.model").unlink()
    user.press("Ctrl+N")
    assert not user.visible(ModelWindow, window)
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(str(path))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, carried, *buttons))
    user.wait()
    assert window.sequences.isVisible() and window.sequences.start_button.isEnabled()
    np.testing.assert_equal(facts_of(window.sequences.results.current), before)
    assert "petalwidth" in user.find(ModelWindow, window).opened.text and not is_marked(user)


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short"])
def test_a_bad_file_leaves_the_open_data_as_it_is(user, tmp_path, content):
    user.open_sample("iris")
    (tmp_path / "bad.workbench").write_bytes(content)
    user.open_file(tmp_path / "bad.workbench")
    assert user.window.banner.text().startswith("bad.workbench: It is ")
    assert len(user.window.workspace.state.data) == 150 and user.window.projects.path is None
