"""The analysis of docs/plugins.md, dropped into the plugin folder, serves everywhere."""

import json
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.formats.plugin_formats import PAGE, plugins_in
from tests.sharing.test_reports import Page
from tests.ui.test_sharing import share
from ui.plots.bars import BarsPlot
from workbench.analyses.contract import ANALYSES
from workbench.analyses.registry import load_analyses
from workbench.cli import main
from workbench.jobs import WorkerPool
from workbench.plugins.registry import registry
from workbench.storage.stored import STORED_TYPES

REPORT = "sepallength: 1.30\nsepalwidth: 0.50\npetallength: 3.50\npetalwidth: 1.50\n"


@contextmanager
def documented_analysis(home):
    code = re.search(r"## An analysis.*?```python\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1]
    with plugins_in(home, ranges=code):
        registry.cache_clear()
        load_analyses.cache_clear()
        try:
            yield
        finally:
            registry.cache_clear()
            ANALYSES.pop(STORED_TYPES.pop("mine.Ranges", None), None)


@pytest.fixture
def pool(tmp_path):
    """Workers of its own, which find the plugin by themselves."""
    with documented_analysis(tmp_path / "home"):
        workers = WorkerPool(spare=False)
        yield workers
        workers.close()


def test_a_plugin_analysis_in_the_window_the_report_the_command_the_script_and_a_project(
    user, tmp_path, capsys
):
    user.open_sample("iris")
    user.tab("Ranges")
    assert "Measure how far each number spreads." in user.text()
    page = user.run("Ranges", "Quantiles -T 0.25")
    assert page.titles() == ["Summary", "Widths", "Text report"]
    assert "Widest: petallength" in user.text()
    assert user.find(BarsPlot).view.values == pytest.approx([1.3, 0.5, 3.5, 1.5])

    share(user, "Export a report…")
    user.answer_file_dialogs(tmp_path / "report")
    user.click("Save as HTML…")
    report = Page(tmp_path / "report.html")
    assert all(
        text in report.text for text in ("Ranges of iris", "Widest: petallength", "mine.Quantiles -T 0.25")
    )
    assert [*report.pictures] == ["Widths"]
    user.click("Close")

    share(user, "Export a Python script…")
    user.choose(user.field("Shell"), "bash")
    script, words = user.front.script.toPlainText(), shlex.split(user.front.command.toPlainText())
    user.click("Close")
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == REPORT.strip()
    words = words[words.index("ranges") :]
    assert main(words) == 0 and capsys.readouterr().out.strip() == REPORT.strip()
    assert main([*words, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["widths"]["petallength"] == pytest.approx(3.5)

    user.tab("Widths")
    user.answer_file_dialogs(tmp_path / "work")
    user.press("Ctrl+S")
    tab = user.window.tabs.currentWidget()
    user.window.projects.new()
    user.wait()
    assert tab.results.runs == []
    user.open_file(next(tmp_path.glob("work.*")))
    assert tab.isVisible() and tab.page.content.current_name == "widths"
    assert str(tab.editor.scheme()) == "Quantiles -T 0.25" and tab.results.current.report == REPORT
