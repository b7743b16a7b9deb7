from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QLineEdit

from tests.ui.user import cells, headers
from ui.plots.histogram import HistogramPlot
from ui.preprocess.filter_dialog import FilterDialog
from ui.widgets.notice import EmptyPane
from ui.widgets.table import Table
from workbench import open_table


def names(user):
    return [row[0] for row in cells(user.window.preprocess.attributes.view)]


def steps(user):
    return [row[0] for row in cells(user.window.preprocess.recipe.list)]


def is_waiting(user, dialog):
    """Whether it says what the filter needs."""
    return any("Pick a filter" not in pane.title.text() for pane in user.visible(EmptyPane, dialog))


def pick_filter(user, words):
    user.click("Add a filter…")
    dialog = user.front
    user.type(dialog.filters.search, words, enter=False)
    user.until(lambda: dialog.accept_button.isEnabled() or dialog.fault.text() or is_waiting(user, dialog))
    return dialog


def test_an_attribute_shows_its_statistics_and_its_histogram_by_class(user):
    user.open_sample("iris")
    user.click_item(user.window.preprocess.attributes.view, 2)
    assert cells(user.find(Table)) == [
        ["Minimum", "1"],
        ["Maximum", "6.9"],
        ["Mean", "3.759"],
        ["Standard deviation", "1.764"],
    ]
    assert "Distinct: 43" in user.text()
    plot = user.find(HistogramPlot)
    assert [entry.text for entry in plot.legend.entries] == [
        "Iris-setosa",
        "Iris-versicolor",
        "Iris-virginica",
    ]
    assert "Iris-setosa: 23" in plot.canvas.describe_at(1.2, 1)


def test_a_small_histogram_opens_its_attribute(user):
    user.open_sample("iris")
    tiles = user.tab("All histograms").canvas
    user.click_at(tiles.viewport(), tiles.tile_box(0, 1).center())
    assert user.field("Name").text() == "sepalwidth"


def test_removing_attributes_undo_and_redo(user):
    user.open_sample("iris")
    for row in (0, 4):
        user.click_item(user.window.preprocess.attributes.view, row, tick=True)
    user.click("Remove 2 ticked")
    assert names(user) == ["sepalwidth", "petallength", "petalwidth"]
    assert steps(user) == ["1. Remove -R sepallength,class"]
    assert user.field("Class").currentText().startswith("petalwidth")
    user.press("Ctrl+Z")
    assert len(names(user)) == 5
    assert user.field("Class").currentText().startswith("class")
    user.click("Redo")
    assert len(names(user)) == 3


def test_removing_everything_is_refused_and_nothing_is_lost(user):
    user.open_sample("iris")
    user.click("All")
    user.click("Remove 5 ticked")
    assert "would leave no attributes" in user.text()
    assert len(names(user)) == 5


def test_renaming_and_changing_a_type(user):
    user.open_sample("cpu")
    user.type(user.field("Name"), "cycle <b>time</b>")
    user.choose(user.field("Type"), "nominal")
    assert cells(user.window.preprocess.attributes.view)[0] == ["cycle <b>time</b>", "nominal"]
    assert headers(user.find(Table)) == ["Label", "Count"]


def test_a_filter_is_previewed_applied_edited_switched_off_and_deleted(user):
    user.open_sample("iris")
    dialog = pick_filter(user, "discretize unsupervised")
    assert "Changes 'sepallength'" in user.text()
    user.tab("Tables")
    before, after = (cells(table)[0][0] for table in user.visible(Table))
    assert (before, after) == ("5.1", "5.02 to 5.38")
    user.click("Apply")
    assert user.field("Type").currentText() == "nominal"
    user.click("Edit…")
    dialog = user.find(FilterDialog, user.window)
    user.type(dialog.editor.text, "unsupervised.attribute.Discretize -B 3")
    user.until(dialog.accept_button.isEnabled)
    user.click("Apply")
    assert len(cells(user.find(Table))) == 3
    user.click_item(user.window.preprocess.recipe.list, 0, tick=True)
    assert user.field("Type").currentText() == "numeric"
    user.click("Delete")
    assert steps(user) == ["Each change to the data is listed here."]


def test_a_filter_that_cannot_run_says_why_and_cannot_be_applied(user):
    user.open_sample("cpu")
    dialog = pick_filter(user, "SMOTE")
    assert "is numeric" in user.text()
    assert not dialog.accept_button.isEnabled()
    user.click("Cancel")
    assert not user.window.preprocess.undo_button.isEnabled()


def test_a_leaky_step_is_refitted_unless_the_user_says_no(user):
    user.open_sample("diabetes")
    user.click("Add a filter…")
    user.front.filters.go_to("Discretize (supervised)")
    user.until(lambda: "could leak" in user.text())
    user.click("Apply")
    user.run("Classify")
    assert "73.7% right" in user.text()
    user.choose(user.field("Refit in each fold"), "none")
    user.click("Start")
    assert "78.3% right" in user.text() and "does not hold for new data" in user.text()


def test_the_table_sorts_searches_edits_and_removes(user):
    user.open_sample("weather.numeric")
    page = user.tab("Table")
    header = page.table.horizontalHeader()
    user.click_at(header.viewport(), QPointF(header.sectionViewportPosition(1) + 20, 8))
    assert [row[1] for row in cells(page.table)[:3]] == ["64", "65", "68"]
    assert not page.picked_only.isEnabled() and not len(page.table.selected_rows())
    user.type(page.search, "overc", enter=False)
    user.until(lambda: "4 of 14 rows" in user.text())
    user.click_item(page.table, 0, 2)
    user.qtbot.keyClick(page.table, Qt.Key.Key_F2)
    user.type(page.table.findChild(QLineEdit), "42")
    user.until(lambda: cells(page.table)[0] == ["overcast", "64", "42", "TRUE", "yes"])
    user.click("Remove picked rows")
    assert "13 instances" in user.text()
    assert [step.split()[1] for step in steps(user)] == ["EditCell", "RemoveRows"]


def test_a_bar_picks_its_rows_in_the_table(user):
    user.open_sample("weather.nominal")
    chart = user.find(HistogramPlot).canvas
    user.click_at(chart.viewport(), chart.place_of(1, 1))
    assert "4 instances picked" in user.text()
    page = user.tab("Table")
    user.click("Picked only")
    assert {row[0] for row in cells(page.table)} == {"overcast"}


def test_a_bad_file_names_its_fault_and_the_open_data_stays(user, tmp_path):
    (tmp_path / "bad.arff").write_text("@relation r\n@attribute size numeric\n@data\n1\nbig\n")
    user.open_sample("iris")
    user.open_file(tmp_path / "bad.arff")
    assert "bad.arff: line 5, column 1 ('size'): 'big' is not a number." in user.text()
    assert len(names(user)) == 5


def test_guesses_are_noted_and_the_import_preview_overrules_them(user, tmp_path):
    (tmp_path / "tanks.csv").write_text("filled;litres;code\n01/02/2024;12,5;1\n03/04/2024;7,25;2\n")
    user.open_file(tmp_path / "tanks.csv")
    assert "semicolons" in user.text()
    user.click("Review…")
    user.choose(user.field("01/02 is"), "January 2")
    user.choose(user.field("Column"), "code")
    user.choose(user.field("Type"), "nominal")
    assert headers(user.front.table) == ["filled (date)", "litres (numeric)", "code (nominal)"]
    user.click("Open")
    assert cells(user.tab("Table").table)[0] == ["2024-01-02", "12.5", "1"]


def test_a_refused_table_can_be_mended_in_the_import_preview(user, tmp_path):
    (tmp_path / "notes.csv").write_text("a,b\n1,2\n3,4\n5,6,7\n8,9\n")
    user.open_file(tmp_path / "notes.csv")
    assert "line 4" in user.text()
    user.click("Import settings…")
    assert "line 4" in user.front.fault.text()
    assert cells(user.find(Table))[3] == ["4", "5,6,7"]
    user.choose(user.field("Separator"), "bar")
    user.click("Open")
    assert "4 instances, 1 attribute" in user.text()


def test_pasting_dropping_and_generating(user, tmp_path):
    QGuiApplication.clipboard().setText("size\tripe\n1\tyes\n2\tno\n")
    user.click("Paste a table from a spreadsheet")
    assert names(user) == ["size", "ripe"]
    (tmp_path / "dropped.csv").write_text("x,y\n1,2\n")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "dropped.csv")])
    user.window.dropEvent(
        QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            dropped,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    user.wait()
    assert names(user) == ["x", "y"]
    user.click("Samples")
    user.click("Generate data…")
    user.type(user.front.editor.text, "Moons")
    user.click("Open")
    assert "Moons (generated)" in user.text()


def test_a_folder_of_texts_opens_with_a_class_per_sub_folder(user, tmp_path):
    for label in ("cats", "dogs"):
        (tmp_path / label).mkdir()
        (tmp_path / label / "one.txt").write_text(f"about {label}")
    user.answer_file_dialogs(tmp_path)
    user.click("Open a folder of text files…")
    assert [row[-1] for row in cells(user.tab("Table").table)] == ["cats", "dogs"]


def test_saving_and_exporting_keep_the_values_and_make_no_formula(user, tmp_path):
    (tmp_path / "odd.arff").write_text(
        "@relation r\n@attribute sum {=1+1,b}\n@attribute n real\n@data\n=1+1,-2\nb,?\n"
    )
    user.open_file(tmp_path / "odd.arff")
    page = user.tab("Table")
    user.click("Copy", page)
    assert QGuiApplication.clipboard().text().splitlines() == ["sum\tn", "'=1+1\t-2", "b\t"]
    user.answer_file_dialogs(tmp_path / "export.csv")
    user.click("Export…")
    assert (tmp_path / "export.csv").read_text().splitlines()[1] == "'=1+1,-2"
    user.answer_file_dialogs(tmp_path / "saved")
    user.press("Ctrl+Shift+D")
    assert "Saved saved.arff" in user.text()
    assert open_table(tmp_path / "saved.arff").data.equals(user.window.workspace.state.data)


def test_filters_by_keyboard_and_a_step_that_loses_its_attribute(user, qtbot):
    user.open_sample("iris")
    dialog = pick_filter(user, "AddID")
    stops = []
    while dialog.filters.search not in stops:
        assert len(stops) < 40, stops
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        stops.append(dialog.focusWidget())
    assert stops[:2] == [dialog.filters.tree, dialog.editor.text]
    assert {stop.text() for stop in stops[-3:-1]} == {"Cancel", "Apply"}
    qtbot.keyClick(dialog.filters.search, Qt.Key.Key_Return)
    user.wait()
    assert names(user)[0] == "ID"

    dialog = pick_filter(user, "Normalize")
    (cancel,) = [stop for stop in user.visible(type(dialog.accept_button)) if stop.text() == "Cancel"]
    cancel.setFocus()
    qtbot.keyClick(cancel, Qt.Key.Key_Return)
    user.wait()
    assert user.front is user.window and len(steps(user)) == 1

    tab = user.window.preprocess
    user.click_item(tab.attributes.view, 0, tick=True)
    user.click(tab.attributes.remove_button)
    user.click_item(tab.recipe.list, 0, tick=True)
    assert "Step 2 (Remove) skips 'ID'" in user.text() and "⚠" in steps(user)[1]


def test_labels_are_renamed_in_a_table_and_the_form_opens_without_an_error(user, qtbot):
    user.open_sample("weather.nominal")
    dialog = pick_filter(user, "RenameNominalValues")
    assert not dialog.fault.text() and "nothing to rename" in user.text()
    user.type(user.field("Attributes"), "outlook", enter=False)
    table = user.field("New labels")
    user.qtbot.wait(200)
    user.wait()
    assert not dialog.fault.text()
    assert cells(table) == [["sunny", ""], ["overcast", ""], ["rainy", ""]]
    user.click_item(table, 1, 1)
    user.type(table.focusWidget(), "grey, dull")
    user.until(dialog.accept_button.isEnabled)
    user.click("Apply")
    assert [row[0] for row in cells(user.find(Table))] == ["sunny", "grey, dull", "rainy"]


def test_a_search_without_a_match_shows_no_filter(user):
    user.open_sample("iris")
    dialog = pick_filter(user, "Normalize")
    user.type(dialog.filters.search, "Normalizeq", enter=False)
    assert "Pick a filter on the left" in user.text() and "Rescales" not in user.text()
    assert not dialog.accept_button.isEnabled()
    user.click("Cancel")


def test_the_preview_shows_the_columns_that_were_stacked(user):
    user.open_sample("labor")
    dialog = pick_filter(user, "WideToLong")
    user.type(user.field("Columns to stack"), "2-4", enter=False)
    user.until(dialog.accept_button.isEnabled)
    after = user.visible(Table)[1]
    user.until(
        lambda: after.columnViewportPosition(after.source.headers.index("name")) in range(after.width())
    )
    user.click("Cancel")
