"""Write an assignment, do it and mark it, by clicks."""

import csv
import json
import re
import zipfile

import pytest
from PIL import Image, PngImagePlugin
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QPlainTextEdit, QWidget

from tests.assignments.course import a_key, handed_in, right_answers
from tests.ui.user import cells, headers
from ui.classroom.task_text import TaskText
from ui.widgets.honesty import AsWekaBox
from ui.widgets.summary import Summary
from ui.widgets.table import Table
from workbench.analyses.readings_switch import have_readings
from workbench.assignments import drafts, files, shipped
from workbench.assignments.publishing import publish
from workbench.assignments.variants import Variant
from workbench.plugins.progress import SILENT
from workbench.project.saved.autosave import read_autosave


def menu(user, *titles):
    """Items of the Classroom menu. Unsaved work is let go."""
    actions = user.window.menuBar().actions()
    for title in ("Classroom", *titles):
        action = next(each for each in actions if each.text().replace("&", "") == title)
        actions = action.menu().actions() if action.menu() else []
    action.trigger()
    user.wait()
    if isinstance(user.front, QMessageBox):
        user.click("Don't save")


def fill(user, name, text, within=None):
    user.type(user.field(name, within), text, enter=False)


def press(user, text, within=None):
    """Scrolling does not matter to a click that is sent to the button itself."""
    buttons = user.visible(QAbstractButton, within)
    user.click(next(each for each in buttons if text in (each.text(), each.accessibleName())))


def add_question(user, kind, text):
    (adder,) = [each for each in user.visible(QAbstractButton) if each.text() == "Add a question"]
    next(action for action in adder.menu().actions() if action.text() == kind).trigger()
    user.wait()
    fill(user, "The question", text)


def pick_figure(user, words):
    press(user, "Pick from a result…")
    fill(user, "Find a figure", words)
    user.click("Use it")


def write_by_clicks(user, folder):
    user.open_sample("cpu")
    menu(user, "Write an assignment")
    fill(user, "Title", "Speed")
    fill(user, "The task", "Fit a line, $y = ax + b$. It costs \\$5.")
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "SECRET in a picture")
    Image.new("RGB", (40, 20), "red").save(folder / "kept.png", pnginfo=notes)
    user.answer_file_dialogs(folder / "kept.png")
    press(user, "File…")
    user.run("Classify", "LinearRegression")
    user.tab("Rules")
    user.choose(user.field("Each student gets"), "Their own sample")
    user.click("Plain-language readings")
    user.tab("Questions")
    add_question(user, "A number", "The mean absolute error?")
    pick_figure(user, "mean absolute")
    assert "Mean absolute error = 41.089" in user.text()
    fill(user, "Tolerance, either way", "0,0617")
    add_question(user, "A number", "The root mean squared error?")
    pick_figure(user, "root mean")
    # A plot of the teacher's result goes in, and is taken out of the text again.
    press(user, "Plot in view")
    fill(user, "The question", "The root mean squared error?")
    add_question(user, "A choice", "Which is larger?")
    fill(user, "The right choice", "The second")
    wrong = user.field("Wrong choices, one on each line")
    user.type(wrong, "The first")
    user.qtbot.keyClicks(wrong, "Neither")
    fill(user, "Explanation, for the feedback", "SECRET squares")
    add_question(user, "An attached result", "Attach it.")
    press(user, "Require a result like mine…")
    user.click("Use it")
    add_question(user, "Free text", "Why?")
    user.answer_file_dialogs(folder / "speed")
    user.click("Save for a class…")
    assert "Give speed.assignment to the students. Keep speed.answerkey to yourself." in user.text()


def begin(user, path, student):
    user.answer_file_dialogs(path)
    menu(user, "Open an assignment…")
    fill(user, "Student id", student)
    user.click("Begin")
    return user.window.classroom.panel.content


def shown_errors(user, scheme):
    user.run("Classify", scheme)
    report = user.find(QPlainTextEdit, user.tab("Text report")).toPlainText()
    user.tab("Summary")
    return re.findall(r"^(?:Mean absolute|Root mean squared) error +(\S+)", report, re.MULTILINE)


def answer(user, panel, numbers, choice, path):
    for number, text in enumerate(numbers, 1):
        fill(user, f"Answer {number}", text)
    press(user, choice, panel)
    press(user, "Attach a result…")
    user.click("Use it")
    fill(user, "Answer 5", "=1+1 <b>because</b>")
    user.answer_file_dialogs(path)
    user.click("Hand in…")
    assert "Now send this file to your teacher." in user.text()


def test_write_answer_as_three_students_and_mark(user, tmp_path):
    write_by_clicks(user, tmp_path)
    students_file, folder = tmp_path / "speed.assignment", tmp_path / "class"
    with zipfile.ZipFile(students_file) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
        types = {row.get("type") for row in json.loads(archive.read("manifest.json"))["content"]["values"]}
    assert types == {None, "Assignment", "AssignmentQuestion", "Dataset", "Schema", "Attribute"}
    for secret in (b"SECRET", b"LinearRegression", b"41.08", b"69.55", b"0.0617", b"mae"):
        assert secret not in content
    assert content.count(b"\x89PNG") == 1

    folder.mkdir()
    panel = begin(user, students_file, "Ann 1")
    assert len(user.window.workspace.state.data) == 167
    anns = shown_errors(user, "LinearRegression")
    assert "Always guessing" not in user.text()
    answer(user, panel, [anns[0].replace(".", ","), anns[1]], "The second", folder / "ann")
    panel = begin(user, students_file, "bob")
    answer(user, panel, shown_errors(user, "ZeroR"), "The first", folder / "bob")
    panel = begin(user, students_file, "cat")
    assert shown_errors(user, "LinearRegression") != anns
    answer(user, panel, anns, "The second", folder / "cat")

    menu(user, "Mark hand-ins…")
    user.answer_file_dialogs(tmp_path / "speed.answerkey")
    user.click("Key…")
    user.answer_file_dialogs(folder)
    user.click("Folder…")
    table = user.find(Table)
    assert headers(table)[:10] == [
        "Student id",
        "Name",
        "Q1",
        "Q2",
        "Q3",
        "Q4",
        "Q5",
        "Total",
        "To mark",
        "Remarks",
    ]
    assert [row[:10] for row in cells(table)] == [
        ["Ann 1", "", "1", "1", "1", "1", "", "4", "1", ""],
        ["bob", "", "0", "0", "0", "0", "", "0", "1", ""],
        ["cat", "", "0", "0", "1", "1", "", "2", "1", "The numbers are those that are right for 'Ann 1'."],
    ]

    user.tab("Answers")
    assert user.field("The student's answer").toPlainText() == "=1+1 <b>because</b>"
    fill(user, "Comment for the student", "Good <i>")
    user.type(user.field("Points"), "0,5")
    user.type(user.field("Points"), "7")
    assert "This mark is not saved. Give from 0 to 1 points." in user.text()
    user.type(user.field("Points"), "0")
    user.click("Mark again")
    assert [row[6] for row in cells(user.find(Table))] == ["0.5", "0", ""]
    user.tab("What went wrong")
    assert [row[1] for row in cells(user.find(Table))] == ["25", "33", "33", "67", "67"]
    user.answer_file_dialogs(tmp_path / "marks.csv")
    user.click("Export marks…")
    rows = [*csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())]
    assert [float(row[7]) for row in rows[1:]] == [4.5, 0, 2]
    user.answer_file_dialogs(tmp_path / "pages")
    user.click("Save feedback…")
    assert "Good &lt;i&gt;" in (tmp_path / "pages" / "feedback-ann1.html").read_text("utf-8")
    assert "Ann" not in (tmp_path / "pages" / "feedback-cat.html").read_text("utf-8")
    user.front.close()


@pytest.fixture
def strict(tmp_path):
    """With a seed each, as in Weka, and without readings."""
    key = drafts.changed(a_key("seed", as_weka=True), has_readings=False)
    publish(key, path := tmp_path / "strict.assignment", False, SILENT)
    return path


def every_text(window):
    texts = [text for w in window.findChildren(QWidget) for text in (w.toolTip(), w.accessibleDescription())]
    return "\n".join(texts)


def test_the_rules_hold_while_the_assignment_is_open(user, strict, tmp_path):
    panel = begin(user, strict, "S-007")
    seed = Variant(panel.work.assignment, "s007").seed
    assert f"Your seed is {seed}." in user.text()
    page = user.run("Classify", "J48")
    run, box = user.window.classify.results.current, user.find(AsWekaBox)
    assert (run.result.test.seed, run.result.as_weka, box.isChecked(), box.isEnabled()) == (
        seed,
        True,
        True,
        False,
    )
    whole = run.analysis.read()
    sentences = [*whole.text.split(". "), *(figure.explanation for figure in whole.figures)]
    seen = user.text() + every_text(user.window)
    assert not [sentence for sentence in sentences if sentence in seen]
    assert "why" not in page.names

    user.press("Ctrl+E")
    user.answer_file_dialogs(tmp_path / "report")
    user.click("Save as HTML…")
    report = (tmp_path / "report.html").read_text("utf-8")
    assert whole.score in report
    assert "Always guessing" not in report and "The share of test instances" not in report
    user.click("Close")

    user.type(user.field("Seed"), "1")
    user.click("Start")
    press(user, "Attach a result…")
    assert f"The result has the seed 1, and should have {seed}." in user.text()
    user.click("Cancel")

    menu(user, "Close the assignment")
    assert (
        have_readings() and not user.window.workspace.as_weka and not user.window.classroom.dock.isVisible()
    )


def test_answers_are_autosaved_and_slips_are_told(user, strict, tmp_path):
    user.answer_file_dialogs(strict)
    user.press("Ctrl+O")
    user.click("Begin")
    assert "A student id needs letters or digits" in user.text()
    user.type(user.field("Student id"), "dee")
    user.type(user.field("Answer 1"), "1,234")
    assert "'1,234' could mean 1234 or 1.234." in user.text()
    user.click("Hand in…")
    assert "Questions 2, 3, 4, 5 have no answer." in user.text()
    projects = user.window.projects
    projects.autosave.due.emit()
    user.wait()
    saved = read_autosave(projects.autosave._claim.folder, SILENT).tabs["classroom"]["work"]
    assert (saved.student, [each.text for each in saved.answers.values()]) == ("dee", ["1,234"])

    user.answer_file_dialogs(tmp_path / "mine")
    user.press("Ctrl+S")
    user.press("Ctrl+N")
    user.open_file(tmp_path / "mine.workbench")
    assert user.field("Answer 1").text() == "1,234" and not have_readings()
    user.open_sample("iris")
    user.click("Open my data")
    user.start_afresh()
    assert "is not open" not in user.text()


def test_practice_answers_at_once_and_joins_the_learn_tab(user, tmp_path):
    publish(a_key("none"), tmp_path / "mine.assignment", True, SILENT)
    (lesson,) = shipped.own_lessons()
    user.window.show_lessons()
    press(user, "Trees")
    boxes = user.window.classroom.panel.content.boxes
    user.type(user.field("Answer 1"), "50")
    assert boxes[0].notice.text() == "Not quite."
    press(user, "Show the answer")
    assert boxes[0].notice.text() == "The right answer: 73.828%."
    user.type(user.field("Answer 1"), "73,8 %")
    press(user, "yes", boxes[2])
    assert (boxes[0].notice.text(), boxes[2].notice.text()) == ("Right.", "Right. Because.")
    user.click("List it in the Learn tab")
    assert not lesson.exists() and "Added on this computer" not in user.text()


def test_a_shipped_assignment_fits_beside_the_tabs_and_takes_keys(user):
    user.window.resize(1024, 768)
    menu(user, "Practice", "How good is the tree?")
    user.type(user.field("Student id"), "eve")
    user.run("Classify", "J48")
    assert user.window.width() == 1024 and user.find(Summary)
    panel = user.window.classroom.panel.content
    reached, start = [], user.field("Answer 1")
    start.setFocus()
    for _ in range(30):
        user.qtbot.keyClick(user.window.focusWidget(), Qt.Key.Key_Tab)
        if panel.isAncestorOf(focused := user.window.focusWidget()):
            reached.append(focused.accessibleName() or focused.text())
    assert all(reached)
    assert [name for name in reached if name.startswith("Answer")][:3] == ["Answer 2", "Answer 3", "Answer 6"]


def test_a_task_shows_no_file_and_survives_a_bad_formula(user, tmp_path):
    Image.new("RGB", (200, 200), "red").save(private := tmp_path / "private.png")
    text = TaskText(f"![]({private.as_uri()}) ![]({private}) <img src='{private}'> \\$1 $\\frac{{$", {}, "")
    user.window.guide.hold(text)
    user.wait()
    assert text.document().size().height() < 150
    assert "$1 $\\frac{$" in text.toPlainText()


def test_the_other_hand_in_of_a_student_can_be_made_to_count(user, tmp_path):
    files.KEY.write(key := a_key("none"), tmp_path / "k.answerkey")
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("first.handin", handed_in(key, "ann", right_answers(key, "ann")))
        archive.writestr("second.handin", handed_in(key, "ANN", {}))
    user.open_file(tmp_path / "k.answerkey")
    user.answer_file_dialogs(tmp_path / "class.zip")
    user.click("Zip…")
    assert cells(user.find(Table))[0][7] == "0"
    user.tab("Set aside (1)")
    user.click_item(user.find(Table), 0)
    user.click("Count this one")
    user.tab("Marks")
    assert cells(user.find(Table))[0][7] == "4"
    user.front.close()
