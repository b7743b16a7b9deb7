"""Two parts of window_side.py: how soon Stop takes hold, and what many runs leave behind."""

import gc
import time
from pathlib import Path

import psutil
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication
from window_driver import spin

from workbench import Scheme
from workbench.plugins.registry import registry
from workbench.project import editing

_RUNNING_SECONDS = 0.5
_WARM_ROUNDS, ROUNDS = 20, 200


def stopping(driver, file):
    """Prints the seconds from Stop until the worker is gone and Start is painted as ready, for each algorithm."""
    window, workspace = driver.window, driver.window.workspace
    window.files.open_path(Path(file))
    driver.wait()
    tabs = window.classify, window.cluster, window.associate, window.select, window.sequences
    left = {plugin: tab for tab in tabs for plugin in registry().plugins(tab.editor.last_valid.plugin.kind)}
    number = next(attribute.name for attribute in workspace.schema() if attribute.is_numeric)
    # Some algorithms need a numeric class, labels throughout, or nothing negative.
    filters = "unsupervised.attribute.Discretize", "Normalize"
    for change in (), (editing.choose_class, number), *((editing.add_step, name) for name in filters):
        if change:
            workspace.change(*change)
            driver.wait()
        for plugin, tab in list(left.items()):
            window.show_tab(window.tabs.indexOf(tab))
            tab.editor.set_scheme(Scheme.parse(plugin.name))
            driver.wait()
            if (seconds := _start_and_stop(window, tab)) is not None:
                print(seconds, registry().short_name(plugin), sep="\t", flush=True)
                del left[plugin]
        if change:
            workspace.undo()
    for plugin in left:
        print("nan", registry().short_name(plugin), sep="\t", flush=True)


def _start_and_stop(window, tab):
    """None where it does not start, or ends by itself."""
    tab.start_button.click()
    spin(_RUNNING_SECONDS)
    if not tab.task.running:
        return None
    (job,) = tab.task._jobs
    start = time.perf_counter()
    tab.stop_button.click()
    while not (tab.start_button.isEnabled() and job.wait(0)):
        spin(0.002)
    window.repaint()
    return time.perf_counter() - start


def repeating(driver):
    """Prints what there is after the first rounds, and after many more."""
    window = driver.window
    window.welcome.tiles["iris"].click()
    driver.wait()
    for rounds in _WARM_ROUNDS, ROUNDS:
        for _ in range(rounds):
            _run_and_undo(driver)
        driver.wait()
        gc.collect()
        workers = psutil.Process().children(recursive=True)
        print(
            f"{psutil.Process().memory_info().rss / 1e6:,.0f} MB",
            f"{max(each.memory_info().rss for each in workers) / 1e6:,.0f} MB",
            f"{len(QApplication.allWidgets()):,}",
            f"{len(window.findChildren(QObject)):,}",
            len(workers),
            psutil.Process().num_fds(),
            sep="\t",
            flush=True,
        )


def _run_and_undo(driver):
    window, workspace, tab = driver.window, driver.window.workspace, driver.window.classify
    window.show_tab(0)
    workspace.change(editing.add_step, "Normalize")
    driver.until(lambda: not workspace.task.running)
    window.show_tab(window.tabs.indexOf(tab))
    tab.start_button.click()
    driver.until(lambda: tab.results.runs)
    for page in "Tree", "Curves":
        tab.page.content.open(page)
        spin(0.005)
    tab.results.delete_button.click()
    workspace.undo()
    driver.let_go()
