"""The way to test of docs/plugins.md, dropped into the plugin folder, serves everywhere."""

import json
import re
import shlex
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtWidgets import QRadioButton

import workbench as wb
from tests.formats.plugin_formats import PAGE, plugins_in
from tests.sharing.test_reports import Page
from tests.ui.projects.acts import save
from tests.ui.test_compare import add_schemes
from tests.ui.test_sharing import share
from workbench.cli import main
from workbench.evaluation.folds import Fold
from workbench.evaluation.test_options.contract import WAYS
from workbench.jobs import WorkerPool
from workbench.plugins.registry import registry
from workbench.project.experiment_setup import Setup
from workbench.storage.stored import STORED_TYPES

BY_SITE = re.search(r"## A way to test.*?```python\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1]


@pytest.fixture
def plugin(tmp_path):
    ways = dict(WAYS)
    with plugins_in(tmp_path / "home", by_site=BY_SITE):
        registry.cache_clear()
        assert not registry().faults
        yield
    registry.cache_clear()
    STORED_TYPES.pop("mine.BySite")
    WAYS.clear()
    WAYS.update(ways)


@pytest.fixture
def pool(plugin):
    """Workers of its own, which find the plugin by themselves."""
    workers = WorkerPool(spare=False)
    yield workers
    workers.close()


@pytest.fixture
def sites(tmp_path):
    """The site tells the class, so only a test that keeps sites apart gets nothing right."""
    rows = (f"s{n % 6},{n % 5},c{n % 6}\n" for n in range(60))
    (path := tmp_path / "sites.csv").write_text("site,size,kind\n" + "".join(rows))
    return path


def offered(user):
    return [radio.text() for radio in user.visible(QRadioButton)]


def test_it_is_described_in_the_window_the_reports_the_script_and_a_project(user, sites, tmp_path, capsys):
    user.open_sample("iris")
    user.tab("Classify")
    assert "Cross-validation" in offered(user) and "By site" not in offered(user)
    chooser = user.window.classify.options.tests
    height = chooser.height()
    user.click("Percentage split")
    user.until(lambda: chooser.height() > height)
    user.open_file(sites)
    user.tab("Classify")
    user.click("By site")
    user.type(user.field("Folds"), "3")
    assert not user.field("Seed").isEnabled()
    user.run("Classify", "IBk")
    assert "for 0 of 60 instances held out of training (3 folds by site)" in user.text()
    report = user.window.classify.results.current.report
    assert "Test mode:    3 folds by site\n" in report and "=== Evaluation by 3 folds by site ===" in report

    share(user, "Export a report…")
    user.answer_file_dialogs(tmp_path / "report")
    user.click("Save as HTML…")
    page = Page(tmp_path / "report.html").text
    assert "3 folds by site" in page and "Seed of the test" not in page and "too hopeful" not in page
    user.click("Close")

    share(user, "Export a Python script…")
    script, command = user.front.script.toPlainText(), user.front.command.toPlainText()
    user.click("Close")
    assert 'wb.make_test("mine.BySite", folds=3)' in script and "--by-site --folds 3" in command
    figures = report.partition("=== Evaluation by")[2].strip()
    assert figures in subprocess.check_output([sys.executable, "-c", script], text=True)
    assert main(shlex.split(command[command.index("classify") :], posix=sys.platform != "win32")) == 0
    assert figures in capsys.readouterr().out

    user.tab("Select attributes")
    user.click("By site")
    user.run("Select attributes", "InfoGainAttributeEval")
    assert "=== Attribute selection by 10 folds by site ===" in user.window.select.results.current.report

    user.tab("Compare")
    bench = user.window.compare.bench
    bench.add_open_data()
    user.wait()
    add_schemes(user, "IBk")
    user.click("By site")
    assert user.field("Runs").value() == 1 and not user.field("Runs").isEnabled()
    user.click("Start")
    assert bench.comparison.cells[0].values.tolist() == [0] * 6

    save(user, tmp_path / "work")
    user.press("Ctrl+N")
    assert user.window.classify.options.test() == wb.CrossValidation()
    user.click("work.workbench")
    assert user.window.classify.results.current.report == report
    assert user.window.classify.options.test() == wb.make_test("mine.BySite", folds=3)
    assert bench.setup.test == "by site" and bench.comparison.cells[0].values.tolist() == [0] * 6


def test_it_has_a_flag_in_each_command(plugin, sites, capsys):
    def figures(*words):
        assert main([*map(str, words), "--by-site", "--folds", "3", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    classified = figures("classify", sites, "IBk")
    assert (classified["test"], classified["accuracy"]) == ("3 folds by site", 0)
    assert figures("select", sites, "InfoGainAttributeEval")["folds"] == 3
    assert not figures("diagnose", sites, "IBk", "importance")["warnings"]
    compared = figures("compare", "--data", sites, "--scheme", "IBk", "--cores", 1)
    assert (compared["test"], compared["cells"][0]["mean"]) == ("3 folds by site", 0)


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("classify sample:iris OneR --by-site", "no attribute called site"),
        ("classify sample:iris OneR --by-site --split 50", "not allowed with argument --by-site"),
        ("classify sample:iris OneR --by-site --in-order", "--in-order goes with --split"),
        ("compare --data sample:iris --scheme OneR --by-site --runs 2", "same figures"),
        ("cluster sample:iris SimpleKMeans --by-site", "unrecognized"),
    ],
)
def test_what_it_cannot_do_is_refused(plugin, capsys, words, fault):
    assert main(words.split()) == 1 and fault in capsys.readouterr().err


def test_folds_need_not_cover_the_rows_nor_train_on_the_rest(plugin, sites, monkeypatch):

    test = wb.make_test("mine.BySite")
    steps = [Fold(np.arange(start, start + 6), np.arange(start - 12, start).copy) for start in (30, 48)]
    monkeypatch.setattr(type(test), "draw", lambda self, data: steps)
    result = wb.classify(wb.open_table(sites).data, "IBk", test)
    assert result.predictions.row_ids.tolist() == [*range(30, 36), *range(48, 54)]
    assert result.metrics.total == 12


def test_the_keys_of_an_earlier_project_still_choose_the_test():
    setup = Setup.of({"is_split": True, "percent": 80, "folds": 1})
    assert setup.test_option() == Setup.of(setup.kept()).test_option() == wb.PercentageSplit(80)
    assert Setup.of({"is_split": False, "folds": 1}).test_option() == wb.CrossValidation(10)
    assert Setup.of({"test": "of a plugin that is gone", "folds": 4}).test_option() == wb.CrossValidation(4)
