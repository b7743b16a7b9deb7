"""The format of docs/plugins.md, dropped into the plugin folder, serves everywhere."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QFileDialog, QPushButton

from tests.formats.plugin_formats import SCORES, documented_format, plugins_in
from tests.sharing.test_reports import Page
from tests.ui.test_sharing import share
from tests.ui.user import cells
from ui.widgets.table import Table
from workbench import open_project
from workbench.formats import formats
from workbench.jobs import WorkerPool


@pytest.fixture
def pool(tmp_path):
    """Workers of its own, which find the plugin by themselves."""
    with plugins_in(tmp_path / "home", scores=documented_format()):
        workers = WorkerPool(spare=False)
        yield workers
        workers.close()


def answer(monkeypatch, dialog, path, kind=""):
    """Returns a list, which gets the filters that the dialog offers."""
    offered = []

    def ask(parent, title, folder, filters):
        offered.extend(filters.split(";;"))
        return str(path), kind

    monkeypatch.setattr(QFileDialog, dialog, ask)
    return offered


def test_a_plugin_format_in_the_window_the_report_the_script_and_a_project(user, tmp_path, monkeypatch):
    (path := tmp_path / "exam.scores").write_text(SCORES)
    offered = answer(monkeypatch, "getOpenFileName", path)
    user.press("Ctrl+O")
    assert "*.scores" in offered[0]
    assert "exam.scores" in user.window.windowTitle() and "20 instances" in user.text()

    user.click("Import settings…")
    raw = next(each for each in user.visible(Table) if each.accessibleName() == "As it stands in the file")
    assert [row[1] for row in cells(raw)[:2]] == ["SCORES", "0.5 -> fail"]
    assert "20 instances, 2 attributes" in user.text()
    user.click("Cancel")

    offered = answer(monkeypatch, "getSaveFileName", tmp_path / "copy", "List of scores (*.scores)")
    user.click(next(each for each in user.visible(QPushButton) if each.text() == "Save…"))
    assert "List of scores (*.scores)" in offered and (tmp_path / "copy.scores").read_text() == SCORES

    user.run("Classify", "OneR -B 2")
    share(user, "Export a report…")
    user.answer_file_dialogs(tmp_path / "report")
    user.click("Save as HTML…")
    report = Page(tmp_path / "report.html").text
    assert "exam.scores" in report and "20 instances, 2 attributes" in report
    user.click("Close")

    share(user, "Export a Python script…")
    script = user.front.script.toPlainText()
    assert "exam.scores" in script.partition("wb.open_table")[2]
    assert "exam.scores" in user.front.command.toPlainText()
    user.click("Close")
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert (
        printed.partition("=== Summary ===")[2].strip()
        == (user.window.classify.results.current.report.partition("=== Summary ===")[2].strip())
        != ""
    )

    user.answer_file_dialogs(tmp_path / "work")
    user.press("Ctrl+S")
    with plugins_in(tmp_path / "another computer"):
        assert ".scores" not in formats().open_suffixes()
        project = open_project(next(tmp_path.glob("work.*")))
    assert project.state.origin.path == path
    assert project.state.data.equals(user.window.workspace.state.data)
