import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMessageBox

import workbench as wb
from tests.ui.user import cells


def details(frame):
    items = map(frame.results.list.topLevelItem, range(len(frame.results.runs)))
    return [item.data(0, Qt.ItemDataRole.AccessibleDescriptionRole) for item in items]


@pytest.mark.parametrize(
    "title, schemes", [("Classify", ["ZeroR", "SMO", "LinearRegression"]), ("Cluster", ["EM"])]
)
def test_start_stays_where_it_is(user, title, schemes):
    user.open_sample("iris")
    frame = user.tab(title)
    place = frame.start_button.mapTo(user.window, QPoint())
    user.click("Start")
    for scheme in schemes:
        user.type(frame.editor.text, scheme)
        assert frame.start_button.mapTo(user.window, QPoint()) == place


def test_runs_are_told_apart_and_keep_their_names_in_a_project(user, tmp_path):
    user.open_sample("iris")
    user.run("Classify")
    frame = user.window.classify
    user.type(frame.options.tests.fields["seed"].box, "7")
    user.click("Start")
    assert details(frame) == ["10 folds, seed 7", "10 folds, seed 1"]
    user.click("Rename…")
    user.type(user.field("Name"), "<b>Second try", enter=False)
    user.type(user.field("Note"), "For question 3", enter=False)
    user.click("OK")
    user.tab("Text report")
    assert "<b>Second try\niris · 10 folds, seed 7\nFor question 3" in user.text(frame.title)
    user.answer_file_dialogs(tmp_path / "named.workbench")
    user.press("Ctrl+S")
    user.window.projects.open(tmp_path / "named.workbench")
    user.wait()
    assert [row[0] for row in cells(frame.results.list)] == ["<b>Second try", "J48 -C 0.25 -M 2"]
    assert frame.results.runs[0].remark == "For question 3"


def test_an_old_result_does_not_pass_for_one_of_the_new_data(user):
    user.open_sample("iris")
    user.run("Classify")
    user.open_sample("weather.nominal")
    frame = user.tab("Classify")
    assert "No result for this data yet" in user.text() and details(frame)[0].startswith("iris · ")
    user.click_item(frame.results.list, 0)
    assert "which is open now" in user.text(frame.title)
    user.press("Ctrl+Z")
    assert "which is open now" not in user.text(frame.title)
    user.choose(user.field("Class"), "sepallength")
    assert "before your latest changes" in user.text(frame.title)


@pytest.mark.parametrize("answer, results", [("Delete those results", 0), ("Keep them, with their data", 1)])
def test_an_earlier_file_gets_into_a_project_only_on_request(user, tmp_path, answer, results):
    wb.save_table(wb.open_sample("weather.nominal"), tmp_path / "salaries.arff")
    user.open_file(tmp_path / "salaries.arff")
    user.run("Classify")
    user.open_sample("iris")
    user.answer_file_dialogs(tmp_path / "homework.workbench")
    user.press("Ctrl+S")
    assert isinstance(user.front, QMessageBox) and "salaries" in user.front.text()
    assert user.front.defaultButton().text() == "Delete those results"
    user.click(answer)
    assert len(wb.open_project(tmp_path / "homework.workbench").results) == results
