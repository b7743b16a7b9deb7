import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from tests.ui.projects.acts import add_steps, is_marked, question, save, steps
from ui.projects.other_data_dialog import OtherDataDialog
from workbench import open_project
from workbench.data import Note
from workbench.lessons.lesson import Example
from workbench.models.threshold import Threshold
from workbench.project import editing
from workbench.project.steps import edit_cell

REMOVED = [("Remove", True)]


def table(rows=20, first="yes", second="no"):
    lines = (
        f"{n % 7},{n % 3},{n * 7 % 5},{(first, second)[n % 2]},{'uv'[n % 4 == 0]}\n" for n in range(rows)
    )
    return "a,b,c,sold,shop\n" + "".join(lines)


@pytest.fixture
def files(user, tmp_path):
    """May is open, with a step. June is not."""
    may, june = tmp_path / "may.csv", tmp_path / "june.csv"
    may.write_text(table())
    june.write_text(table(30, "no", "yes"))
    user.open_file(may)
    add_steps(user, "Remove -R 2,3")
    return may, june


def by_opening(user, path):
    user.open_file(path, afresh=False)


def by_recent_files(user, path):
    user.window.workspace.settings.remember_file(path)
    user.window.menus.recent.aboutToShow.emit()
    user.window.menus.recent.actions()[0].trigger()


def by_dropping(user, path):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(str(path))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, carried, *buttons))


def by_a_sample(user, path):
    user.open_sample("iris", afresh=False)


def by_pasting(user, path):
    QGuiApplication.clipboard().setText(path.read_text())
    user.window.menus.paste.trigger()


def by_generating(user, path):
    user.window.files.generate()
    user.wait()
    user.click("Open")


def by_the_walk(user, path):
    user.window.start_walk()
    user.click("Do it for me")


def by_generated_sequences(user, path):
    user.tab("Sequences")
    user.window.sequences.begin_typing()
    user.click("Start")
    user.tab("Use")
    user.click("Open as data")


def by_a_network(user, path):
    user.window.menus.network_editor.trigger()
    user.click("Burglary example")
    user.click("Sample data")


def by_the_settings_of_a_refused_file(user, path):
    path.write_text('a,b\n1,2\n3,4,5,6\n"7')
    user.open_file(path, afresh=False)
    assert user.window.banner.text() and user.front is user.window
    path.write_text(table())
    user.click("Import settings…", user.window.banner)
    user.click("Open")


WAYS = [way for name, way in dict(globals()).items() if name.startswith("by_")]


@pytest.mark.parametrize("way", WAYS)
def test_no_way_in_drops_the_steps_unasked(user, files, way):
    before = user.window.workspace.state
    way(user, files[1])
    user.wait()
    assert isinstance(user.front, OtherDataDialog) and user.window.workspace.state is before
    user.click("Start afresh")
    assert question(user) == "Save your work on 'may.csv'?"
    user.click("Cancel")
    assert user.window.workspace.state is before and is_marked(user)


def test_the_usual_answer_is_to_start_afresh_only_where_no_column_is_shared(user, files):
    user.open_file(files[1], afresh=False)
    assert user.front.focusWidget().text() == "Use my steps on this file"
    user.click("Cancel")
    user.open_sample("iris", afresh=False)
    assert "It has none of the columns of 'may.csv'" in user.text()
    assert user.front.focusWidget().text() == "Start afresh" and user.front.focusWidget().isDefault()


def test_results_alone_raise_no_question_for_unrelated_data(user):
    user.open_sample("iris")
    user.run("Classify", "ZeroR")
    user.open_sample("weather.nominal", afresh=False)
    assert user.front is user.window and len(user.window.workspace.state.data) == 14


def test_a_lessons_example_asks_about_the_users_work_and_not_about_its_own(user, files):
    window, before = user.window, user.window.workspace.state
    example = Example("iris", "J48 -M 7", ["Normalize"])
    window.learn.example_wanted.emit(example)
    user.wait()
    assert question(user) and window.workspace.state is before
    user.click("Don't save")
    window.learn.example_wanted.emit(example)
    user.wait()
    assert not question(user) and window.workspace.state.origin.title != "may.csv"
    user.type(window.classify.editor.text, "J48 -C 0.123")
    for replace_the_form in (lambda: window.learn.example_wanted.emit(example), window.start_walk):
        replace_the_form()
        user.wait()
        user.click("Cancel")
        assert "0.123" in window.classify.editor.text.text()


def test_starting_afresh_offers_to_save_and_leaves_the_saved_project_alone(user, files, tmp_path):
    window, path = user.window, tmp_path / "work.workbench"
    save(user, path)
    add_steps(user, "Normalize")
    user.open_file(files[1], afresh=False)
    user.click("Start afresh")
    user.click("Save")
    assert steps(window.workspace.state) == [] and window.windowTitle().startswith("june.csv")
    assert not is_marked(user)
    user.press("Ctrl+Z")
    assert window.projects.path == path and not is_marked(user)
    window.menus.redo.trigger()
    save(user, tmp_path / "other.workbench")
    kept = open_project(path).state
    assert (kept.origin.title, len(steps(kept))) == ("may.csv", 2)
    assert open_project(tmp_path / "other.workbench").state.origin.title == "june.csv"


def test_the_class_the_steps_and_the_ticked_results_run_again(user, files, tmp_path):
    window, results = user.window, user.window.classify.results
    window.workspace.change(editing.choose_class, "sold")
    user.wait()
    user.run("Classify", "ZeroR")
    user.run("Classify", "NaiveBayes")
    yes = window.workspace.schema()["sold"].labels.index("yes")
    window.classify.context.keep_threshold(results.current, Threshold(yes, 0.3))
    add_steps(user, "unsupervised.attribute.Discretize")
    user.run("Cluster")
    save(user, tmp_path / "may.workbench")
    user.open_file(files[1], afresh=False)
    user.click_item(user.field("Results to run again"), 0, tick=True)
    user.click("Use my steps on this file")
    state, again = window.workspace.state, results.runs[0]
    assert (len(state.data), state.data.schema.names) == (30, ("a", "sold", "shop"))
    assert state.data.schema.class_name == "sold" and state.data.schema["a"].is_nominal
    assert [run.data_title for run in results.runs] == ["june.csv", "may.csv", "may.csv"]
    assert again.result.scheme.title == "NaiveBayes" and len(again.prepared.recipe.steps) == 1
    predictions = again.result.predictions
    assert predictions.target.labels[predictions.threshold.code] == "yes"
    assert len(window.cluster.results.current.result.data) == 30
    assert "2 results were run again." in window.banner.text()
    assert window.projects.path is None and is_marked(user)


def test_the_menu_item_names_what_no_longer_fits(user, files):
    window = user.window
    add_steps(user, edit_cell(0, "a", "99"), "AddExpression -E a1*2 -N twice", "Normalize")
    user.run("Classify", "Logistic")
    files[1].write_text("a,b,town,shop\n" + "".join(f"{'xy'[n % 2]},1,t,{n / 7}\n" for n in range(20)))
    user.answer_file_dialogs(files[1])
    window.menus.use_steps.trigger()
    assert "Start afresh" not in user.text()
    user.click("Use my steps on this file")
    assert [enabled for _, enabled in steps(window.workspace.state)] == [True, False, False, True]
    for told in (
        "No longer in the data: 'c' and 'sold'.",
        "New in the data: 'town'.",
        "Of another type now: 'a' and 'shop'.",
        "Left out 1 step of the recipe, made by hand",
        "Step 1 (Remove) skips 'c'",
        "Step 3 (AddExpression) does not fit, and is switched off.",
        "Logistic could not be run again.",
    ):
        assert told in window.banner.text()


def test_reload_follows_a_changed_file_and_keeps_the_project(user, files, tmp_path):
    window, before = user.window, user.window.workspace.state
    save(user, tmp_path / "work.workbench")
    user.press("Ctrl+R")
    assert window.banner.text() == "may.csv has not changed." and window.workspace.state is before
    files[0].write_text(table(40))
    user.press("Ctrl+R")
    assert len(window.workspace.state.data) == 40 and steps(window.workspace.state) == REMOVED
    assert window.projects.path == tmp_path / "work.workbench" and is_marked(user)


def test_import_settings_keep_the_steps_and_hold_for_the_next_file(user, files):
    window = user.window
    add_steps(user, edit_cell(1, "a", "99"))
    before = window.workspace.state
    window.menus.review.trigger()
    user.wait()
    user.click("Open")
    assert window.workspace.state is before
    window.menus.review.trigger()
    user.wait()
    user.type(user.front.form.missing, "0", enter=False)
    user.until(user.front.accept_button.isEnabled)
    user.click("Open")
    state = window.workspace.state
    assert steps(state) == steps(before) and str(state.data.column("a")[:2].tolist()) == "[nan, 99.0]"
    user.open_file(files[1], afresh=False)
    user.click("Use my steps on this file")
    assert str(window.workspace.state.data.column("a")[:2].tolist()) == "[nan, 1.0]"


def test_many_misfits_leave_room_for_the_window(user):
    banner = user.window.banner
    banner.tell([Note(f"Misfit {number}", warning=True) for number in range(30)])
    assert banner.text().count("Misfit") == 8
    user.click("22 more")
    assert user.find(QPlainTextEdit, banner).toPlainText().endswith("Misfit 29")
