import shlex

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QPushButton

from tests.sharing import results
from tests.sharing.test_reports import Page
from workbench.cli import main


def share(user, title):
    (button,) = [each for each in user.visible(QPushButton) if each.text() == "Share"]
    button.menu().popup(button.mapToGlobal(button.rect().bottomLeft()))
    (action,) = [each for each in button.menu().actions() if each.text().replace("&", "") == title]
    user.click_at(button.menu(), button.menu().actionGeometry(action).center())


def test_results_of_two_tabs_make_one_light_report_in_a_dark_window(user, tmp_path):
    user.window.set_appearance("dark")
    user.open_sample("weather.nominal")
    user.press("Ctrl+E")
    assert "no result to report yet" in user.window.banner.text()
    user.run("Associate")
    user.run("Classify", "ZeroR")
    user.run("Classify", "OneR")
    share(user, "Export a report…")
    dialog = user.front
    assert [str(run.result.scheme) for run in dialog.chosen()] == ["OneR -B 6"]
    user.click("None")
    assert not any(each.isEnabled() for each in user.visible(QPushButton) if each.text().startswith("Save"))
    user.click("All")
    user.type(user.field("Author"), "Ada", enter=False)
    user.answer_file_dialogs(tmp_path / "absent" / "week")
    user.click("Save as HTML…")
    assert "could not be saved" in dialog.notice.text()
    user.answer_file_dialogs(tmp_path / "week")
    user.click("Save as HTML…")
    assert dialog.notice.text() == "Saved week.html."
    page = Page(tmp_path / "week.html")
    assert "Results on weather.nominal | Ada" in page.text
    assert page.text.index("ZeroR got") < page.text.index("OneR got") < page.text.index("Apriori found")
    assert {image.pixelColor(1, 1).name() for image in page.pictures.values()} == {"#ffffff"}
    user.click("Close")
    user.window.set_appearance("light")


def test_the_script_and_the_command_of_awkward_data(user, tmp_path, capsys):
    path = results.awkward_file(tmp_path)
    user.open_file(path)
    user.run("Classify", "ZeroR")
    run = user.window.classify.results.current
    share(user, "Copy the command line")
    assert "Copied the command line" in user.window.status.message.text()
    share(user, "Export a Python script…")
    user.choose(user.field("Shell"), "bash")
    user.click("Copy the command")
    words = shlex.split(QGuiApplication.clipboard().text())
    assert main(words[words.index("classify") :]) == 0
    assert results.figures(capsys.readouterr().out).startswith(results.figures(run.report))
    user.click("Copy the script")
    assert path.as_posix() in QGuiApplication.clipboard().text().partition("wb.open_table")[2]
    user.click("Close")

    path.unlink()
    share(user, "Export a Python script…")
    dialog = user.front
    assert f"'{results.FILE}' is gone. A command needs a file" in dialog.no_command.text()
    user.answer_file_dialogs(tmp_path / "mine")
    user.click("Save the script…")
    assert "saved beside the script as mine.data.arff" in dialog.notice.text()
    assert (tmp_path / "mine.py").read_text("utf-8") == dialog.script.toPlainText()
    assert "mine.data.arff" in dialog.command.toPlainText() and not dialog.no_command.text()
    user.click("Close")


def test_awkward_names_are_plain_text_in_every_page_of_a_result(user, tmp_path):
    run = results.awkward_run(results.awkward_file(tmp_path))
    user.open_sample("iris")
    frame = user.tab("Classify")
    frame.results.add(run)
    shown = []
    for name in frame.page.content.names:
        frame.page.content.open(name)
        user.wait()
        shown += [(each.text(), each.textFormat()) for each in user.visible(QLabel) if "<" in each.text()]
    assert shown and {form for _, form in shown} == {Qt.TextFormat.PlainText}
    for link in (frame.results.share_button, frame.results.reuse_button, frame.results.delete_button):
        assert link.width() >= link.sizeHint().width()
