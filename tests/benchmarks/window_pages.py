"""The steps of window_side.py that go beyond Weka's Explorer: searches, regression, reports and the classroom."""

from pathlib import Path

from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLineEdit, QTabWidget

from ui.sharing.report_dialog import ReportDialog
from workbench.plugins import Scheme
from workbench.project import editing


def run_and_read(driver, tab, title, press, scheme=None):
    """A run, with whatever it shows on the way, and then each page of its result."""
    window, before = driver.window, tab.results.current
    with driver.step(f"{title}, the tab"):
        window.show_tab(window.tabs.indexOf(tab))
    if scheme:
        with driver.step(f"{title}, the scheme"):
            tab.editor.set_scheme(Scheme.parse(scheme))
    with driver.step(title, may_refuse=True):
        driver.click(press, tab)
    tab.fault.hide()
    if tab.results.current is not before:
        driver.turn_pages(tab.page.content, f"{title}, ")


def searching(driver):
    window = driver.window
    schema = window.workspace.schema()
    run_and_read(driver, window.classify, "the best model", "Find the best model", "BestModel -T 3")
    run_and_read(driver, window.cluster, "groups", "Find groups")
    with driver.step("a number as the class"):
        window.workspace.change(editing.choose_class, next(each.name for each in schema if each.is_numeric))
    if len(schema) < 1000:
        run_and_read(driver, window.classify, "regression", "Start", "LinearRegression -S 1 -C")


def reporting(driver):
    window = driver.window
    with driver.step("the result"):
        window.show_tab(window.tabs.indexOf(window.cluster))
    with driver.step("the dialog and its preview"):
        window.menus.sharing.report.trigger()
    with driver.step("closing it"):
        driver.visible(ReportDialog)[0].reject()


def searches(driver, file):
    driver.activity = "Opening"
    with driver.step("the file and its question"):
        driver.window.files.open_path(Path(file))
    for driver.activity, act in (("Searching", searching), ("Reporting", reporting)):
        act(driver)


def doing(driver):
    window = driver.window
    with driver.step("an assignment"):
        window.classroom.open("honest-scores")
    panel = window.classroom.panel
    with driver.step("Begin"):
        for box in driver.visible(QLineEdit, panel)[:1]:
            box.setText("ann")
        for button in driver.visible(QAbstractButton, panel):
            if button.text() == "Begin":
                button.click()
                break
    for tabs in driver.visible(QTabWidget, panel)[:1]:
        driver.turn_pages(tabs)


def writing(driver):
    window = driver.window
    with driver.step("a new project"):
        window.projects.new()
    with driver.step("the iris sample"):
        window.welcome.tiles["iris"].click()
    with driver.step("a new assignment"):
        window.classroom.write()
    driver.turn_pages(driver.visible(QTabWidget, window.classroom.panel)[0])


def marking(driver, folder):
    """`folder` has the key, and the hand-ins in a folder of their own."""
    with driver.step("the dialog"):
        dialog = driver.window.classroom.mark()
    with driver.step("the key"):
        dialog.open_key(Path(folder, "key.answerkey"))
    QFileDialog.getExistingDirectory = lambda *_: str(Path(folder, "class"))
    with driver.step("the hand-ins"):
        driver.click("Folder…", dialog)
    driver.turn_pages(driver.visible(QTabWidget, dialog)[0])


def classroom(driver, folder):
    for driver.activity, act, *arguments in (
        ("Doing", doing),
        ("Writing", writing),
        ("Marking", marking, folder),
    ):
        act(driver, *arguments)
