import shlex
import socket
import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLabel
from python_calamine import CalamineWorkbook

from tests.sharing.test_reports import Page
from tests.ui.test_sharing import share
from tests.ui.user import cells, headers
from ui.plots.bars import BarsPlot
from ui.widgets.table import Table
from workbench import CrossValidation, Scheme, compare, open_sample, text_report
from workbench.cli import main
from workbench.jobs.experiments import cluster
from workbench.project import editing


def pick(user, page, action):
    page.data.add_button.menu().popup(page.mapToGlobal(page.rect().center()))
    menu = page.data.add_button.menu()
    if isinstance(action, str):
        menu = page.data.samples
        menu.popup(page.mapToGlobal(page.rect().center()))
        (action,) = [each for each in menu.actions() if each.text() == action]
    user.click_at(menu, menu.actionGeometry(action).center())
    page.data.add_button.menu().close()


def add_schemes(user, *texts):
    for text in texts:
        user.click("Add…")
        user.type(user.field("Scheme text"), text)
        user.click("Add")


def set_size(user, runs, folds):
    user.type(user.field("Runs"), str(runs))
    user.type(user.field("Folds"), str(folds))


def results_of(report):
    return report.partition("=== Results")[2]


def test_an_experiment_with_no_data_open_is_judged_again_and_grows_without_running_again(user):
    assert user.window.compare.content is None
    user.click("Compare algorithms…")
    page, bench = user.window.compare.content, user.window.compare.bench
    assert "No experiment yet" in user.text() and not page.start_button.isEnabled()
    pick(user, page, "iris")
    add_schemes(user, "ZeroR", "OneR", "Id3")
    set_size(user, 2, 3)
    assert "Models to train and test: 18" in user.text()
    user.click("Start")
    (alone,) = compare(open_sample("iris"), ["OneR"], CrossValidation(3), 2, cores=1).cells
    assert cells(user.find(Table)) == [
        ["ZeroR (baseline)", "32.00 ± 0.00", ""],
        ["OneR", f"{alone.mean:.2f} ± {alone.deviation:.2f} ▲", "1 / 0 / 0"],
        ["Id3", "failed", ""],
    ]
    user.click_item(user.find(Table), 1, 1)
    assert "points better than ZeroR on the same folds, which is significant" in user.text()
    user.click_item(user.find(Table), 2, 1)
    assert "Id3 cannot use numeric attributes" in page.results.content.overview.failure.text()

    first = bench.outcomes
    user.choose(user.field("Baseline"), "OneR")
    user.choose(user.field("Metric"), "Error rate")
    user.choose(user.field("Significance"), "1%")
    assert cells(user.find(Table))[0] == ["ZeroR", "68.00 ± 0.00 ▼", "0 / 0 / 1"]
    assert "at the 1% level" in user.text() and bench.outcomes is first

    user.click("Remove", page.schemes)
    pick(user, page, "weather.nominal")
    user.choose(user.field("Class"), "windy")
    user.type(user.field("Runs"), "3")
    user.click("Resume")
    assert len(bench.outcomes) == 12 and len(set(first) & set(bench.outcomes)) == 4
    assert "All runs are done" in user.text() and not page.start_button.isEnabled()
    user.click("Swap")
    assert headers(user.find(Table)) == ["Data set", "ZeroR", "OneR (baseline)"]
    user.tab("Box plots")
    user.choose(user.field("Data set"), "weather")
    assert "of each fold on 'weather.nominal'" in user.text()
    assert [len(spread.values) for spread in page.results.content.boxes.content.view.spreads] == [9, 9]
    user.tab("Ranks")
    assert sorted(user.find(BarsPlot).view.names) == ["OneR", "ZeroR"] and "over 2 data sets" in user.text()
    user.tab("Every fold")
    assert len(cells(user.find(Table))) == 36
    user.tab("Report")
    assert "weather.nominal: 14 instances, class 'windy'" in page.results.content.report.content.text
    user.click("Clear")
    assert "No experiment yet" in user.text()
    user.click("Bring it back")
    assert "All runs are done" in user.text()


def test_the_usual_learners_suit_the_open_data_and_a_changed_recipe_is_pointed_out(user):
    user.open_sample("cpu")
    page = user.tab("Compare").content
    user.click("Try the usual learners")
    assert [row[0] for row in cells(page.schemes.list)][:2] == ["ZeroR", "LinearRegression"]
    assert user.field("Metric").currentText() == "Mean absolute error" and page.start_button.isEnabled()
    user.click_item(page.schemes.list, 4)
    user.click("Edit…")
    user.type(user.field("Scheme text"), "IBk -K 3")
    user.click("Apply")
    assert cells(page.schemes.list)[4] == ["IBk -K 3"]
    user.window.workspace.change(editing.add_step, "Normalize")
    user.wait()
    user.click("Compare both")
    assert cells(page.data.list) == [["cpu"], ["cpu + Normalize"]] and not page.data.outdated.isVisible()


def test_a_stopped_experiment_is_saved_and_resumes_after_opening(user, tmp_path):
    user.open_sample("weather.nominal")
    page, bench = user.tab("Compare").content, user.window.compare.bench
    pick(user, page, page.data.open_data)
    add_schemes(user, "ZeroR", "OneR")
    set_size(user, 1000, 2)
    user.click("Start", wait=False)
    user.until(lambda: user.find(Table) and "of 1000)" in cells(user.find(Table))[1][1])
    user.click("Stop")
    done = {(run.cell, run.seed): run.figures.tobytes() for run in bench.outcomes}
    runs = max(seed for _, seed in done) + 1
    user.type(user.field("Runs"), str(runs))
    user.choose(user.field("Metric"), "Kappa")
    shown = cells(user.find(Table))
    assert "still to do" in user.text()
    user.answer_file_dialogs(tmp_path / "half.workbench")
    user.press("Ctrl+S")
    user.press("Ctrl+N")
    assert not bench.outcomes and not bench.setup.data
    user.open_file(tmp_path / "half.workbench")
    assert cells(user.find(Table)) == shown and not user.window.isWindowModified()
    user.click("Resume")
    after = {(run.cell, run.seed): run.figures.tobytes() for run in bench.outcomes}
    # Times are among the figures, so a repeated run would differ.
    assert len(bench.outcomes) == 2 * runs and done.items() < after.items()


def test_hostile_names_stay_text_and_the_script_and_command_repeat_the_table(
    user, tmp_path, monkeypatch, capsys
):
    path, name = tmp_path / "=1+2 & 'x' &lt;i&gt;.csv", "<img src=x>=A1"
    path.write_text(f"x,{name}\n" + "".join(f"{n},{'ab'[n % 5 > 1]}\n" for n in range(20)))
    monkeypatch.setattr(
        QFileDialog, "getOpenFileNames", lambda *_: ([str(path), str(tmp_path / "gone.csv")], "")
    )
    user.click("Compare algorithms…")
    page = user.window.compare.content
    pick(user, page, page.data.files)
    assert "gone.csv: There is no such file" in page.fault.text()
    user.window.compare.bench.choose(
        schemes=tuple(map(Scheme.parse, ("ZeroR", "OneR -B 2", "LinearRegression")))
    )
    set_size(user, 2, 2)
    user.click("Start")
    assert headers(user.find(Table))[1] == path.name and f"'{name}' is nominal" in user.text()
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in user.visible(QLabel, page))
    assert "&lt;img" in page.data.list.item(0).toolTip()
    for suffix in (".csv", ".xlsx"):
        user.answer_file_dialogs(tmp_path / f"table{suffix}")
        user.click("Export…")
    assert (tmp_path / "table.csv").read_text("utf-8-sig").startswith(f"Algorithm,'{path.name},")
    assert (
        CalamineWorkbook.from_path(tmp_path / "table.xlsx").get_sheet_by_index(0).to_python()[0][1]
        == path.name
    )

    wanted = results_of(text_report(user.window.compare.bench.comparison)).strip()
    share(user, "Export a Python script…")
    user.choose(user.field("Shell"), "bash")
    user.click("Copy the command")
    words = shlex.split(QGuiApplication.clipboard().text())
    assert main([*words[words.index("compare") :], "--cores", "1"]) == 0
    assert results_of(capsys.readouterr().out).strip() == wanted
    user.answer_file_dialogs(tmp_path / "again.py")
    user.click("Save the script…")
    user.click("Close")
    printed = subprocess.run(
        [sys.executable, "-X", "utf8", tmp_path / "again.py"], capture_output=True, check=True
    )
    assert results_of(printed.stdout.decode()).strip().splitlines() == wanted.splitlines()

    share(user, "Export a report…")
    user.answer_file_dialogs(tmp_path / "report")
    user.choose(user.front.length, "Full")
    user.click("Save as HTML…")
    user.click("Close")
    report = Page(tmp_path / "report.html")
    assert f"Box plots: {path.name}" in report.text and f"'{name}' is nominal" in report.text
    assert "corrected resampled t-test" in report.text and len(report.pictures) == 1


def test_a_scheduler_that_does_not_answer_is_a_message_and_stays_out_of_the_project(user, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    user.open_sample("weather.nominal")
    page = user.tab("Compare").content
    user.click("Try the usual learners")
    user.click("A cluster")
    user.click("Start")
    assert "No scheduler's address is given" in page.fault.text()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        user.type(page.options.address, address := f"127.0.0.1:{closed.getsockname()[1]}")
        user.click("Start")
    assert f"No Dask scheduler answers at {address}" in page.fault.text() and page.start_button.isEnabled()
    assert address not in repr(user.window.compare.keep())
