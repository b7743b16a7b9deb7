"""The window's side of window.py:  window_side.py PART [ARGUMENT...].

It starts the application as its command does, and works it once its event loop runs.
"""

import sys
import time
import traceback
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication
from window_driver import Driver, spin
from window_endurance import repeating, stopping
from window_pages import classroom, searches

from ui import application
from ui.preprocess.filter_dialog import FilterDialog
from ui.visualize.job_page import JobPage
from ui.widgets.notice import EmptyPane
from workbench.evaluation.testing import MAX_CLASSES
from workbench.locations import user_folder
from workbench.plugins import Scheme

# About what it takes to find the Classify tab and Start.
_HAND_SECONDS = 1.0
# And to read the welcome page, while the rest of the program is imported.
_LOOKING_MILLISECONDS = 1500


def first_result(driver):
    window = driver.window
    driver.activity = "Opening"
    with driver.step("iris"):
        window.welcome.tiles["iris"].click()
        driver.until(lambda: window.workspace.state)
        spin(_HAND_SECONDS / 2)
        window.show_tab(window.tabs.indexOf(window.classify))
        spin(_HAND_SECONDS / 2)
        start = time.perf_counter()
        window.classify.start_button.click()
        driver.until(lambda: window.classify.results.current)
        window.repaint()
        print(time.perf_counter() - start, flush=True)


def opening(driver, file):
    with driver.step("the file and its question"):
        driver.window.files.open_path(file)


def filtering(driver, name):
    window = driver.window
    with driver.step("the dialog"):
        window.preprocess.recipe.add_button.click()
    (dialog,) = driver.visible(FilterDialog, window.preprocess.recipe)
    with driver.step("the preview"):
        dialog.filters.go_to(name)
    driver.turn_pages(dialog.tabs)
    with driver.step("Apply"):
        driver.click("Apply", dialog)
    for action in ("Undo", "Redo"):
        with driver.step(action):
            driver.click(action, window.preprocess)


def plotting(driver):
    window = driver.window
    preprocess, visualize = window.preprocess, window.visualize
    with driver.step("the class's histogram"):
        preprocess.attributes.go_to(window.workspace.schema().class_index)
    driver.turn_pages(preprocess.pages)
    with driver.step("Table again"):
        preprocess.pages.setCurrentWidget(preprocess.table_page)
    table = preprocess.table_page.content.table
    with driver.step("sorting the table"):
        table.sortByColumn(0, Qt.SortOrder.DescendingOrder)
    with driver.step("Visualize"):
        window.show_tab(window.tabs.indexOf(visualize))
    for index in range(visualize.list.count()):
        title = visualize.list.item(index).text()
        with driver.step(title):
            visualize.list.setCurrentRow(index)
        view = visualize.shown
        if isinstance(view, JobPage) and isinstance(view.page.content, EmptyPane):
            with driver.step(f"{title}, its result"):
                view.start_button.click()
    with driver.step("back to the table"):
        window.show_tab(0)
    with driver.step("picking all rows"):
        table.selectAll()
    with driver.step("Visualize, all picked"):
        window.show_tab(window.tabs.indexOf(visualize))
    for index in range(visualize.list.count()):
        with driver.step(f"{visualize.list.item(index).text()}, all picked"):
            visualize.list.setCurrentRow(index)
    with driver.step("picking none"):
        driver.click("Clear", window.status)


def classifying(driver, scheme):
    window, tab = driver.window, driver.window.classify
    with driver.step("the tab"):
        window.show_tab(window.tabs.indexOf(tab))
    with driver.step("the scheme"):
        tab.editor.set_scheme(Scheme.parse(scheme))
    is_too_many = len(window.workspace.schema().class_attribute.labels) > MAX_CLASSES
    with driver.step("Start, which is refused" if is_too_many else "Start", may_refuse=is_too_many):
        driver.click("Start", tab)
    if is_too_many:
        tab.fault.hide()
    else:
        driver.turn_pages(tab.page.content)


def saving(driver):
    window, folder = driver.window, user_folder()
    with driver.step("autosave"):
        # It is due now, and not in half a minute.
        window.projects.current.note_copied(None)
        window.projects.autosave.due.emit()
    saves = {"data": window.files.ask_and_save, "project": window.projects.save_as}
    if window.classify.results.current is not None:
        with driver.step("Use"):
            window.classify.page.content.open("use")
        saves["model"] = lambda: driver.click("Save model…", window.classify.page)
    for name, save in saves.items():
        with driver.step(f"the {name}"):
            driver.save_to(folder / name)
            save()
        if not any(folder.glob(f"{name}*")):
            raise RuntimeError(f"{name} was not written")


def reopening(driver):
    window = driver.window
    path = window.projects.path
    with driver.step("a new project"):
        window.projects.new()
    with driver.step("the project"):
        window.projects.open(path)
    if window.workspace.state is None:
        raise RuntimeError("The project was not opened")
    for tab, name in ((window.preprocess, "Preprocess"), (window.visualize, "Visualize")):
        with driver.step(name):
            window.show_tab(window.tabs.indexOf(tab))


def session(driver, file, filter_name, scheme):
    for driver.activity, act, *arguments in (
        ("Opening", opening, Path(file)),
        ("Filtering", filtering, filter_name),
        ("Plotting", plotting),
        ("Classifying", classifying, scheme),
        ("Saving", saving),
        ("Reopening", reopening),
    ):
        act(driver, *arguments)


def work(window):
    try:
        parts = {"iris": first_result, "stalls": session, "stop": stopping, "leaks": repeating}
        parts |= {"searches": searches, "classroom": classroom}
        parts[sys.argv[1]](Driver(window), *sys.argv[2:])
    except Exception:
        traceback.print_exc()
        QApplication.exit(1)
    else:
        QApplication.exit(0)


class WorkedWindow(application.MainWindow):
    def __init__(self, pool):
        super().__init__(pool)
        QTimer.singleShot(_LOOKING_MILLISECONDS, lambda: work(self))


if __name__ == "__main__":
    application.MainWindow = WorkedWindow
    sys.exit(application.run(None))
