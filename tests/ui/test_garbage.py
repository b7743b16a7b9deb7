import threading
import weakref
from functools import partial

from PySide6.QtCore import QObject
from shiboken6 import delete

from ui.plots.chart import Chart, pg
from ui.tasks import Background


def freed_on(value):
    threads = []
    weakref.finalize(value, lambda: threads.append(threading.current_thread()))
    return threads


def test_a_discarded_item_is_freed_on_the_windows_thread_between_events(qtbot):
    qtbot.addWidget(chart := Chart())
    chart.addItem(item := pg.TextItem("gone"))
    item.cycle, threads, made = item, freed_on(item), []
    chart.clear()
    del item
    busy = threading.Thread(target=lambda: made.extend([] for _ in range(100_000)))
    busy.start()
    busy.join()
    assert threads == []
    qtbot.waitUntil(lambda: bool(threads), timeout=60_000)
    assert threads == [threading.main_thread()]


def test_work_that_outlives_its_widget_frees_nothing_on_its_thread(qtbot):
    owner, item, may_end, made = QObject(), pg.ScatterPlotItem(), threading.Event(), []
    threads = freed_on(item)
    Background(owner).run(partial(lambda _: may_end.wait(), item), print)
    delete(owner)
    del owner, item
    may_end.set()
    qtbot.waitUntil(lambda: made.extend([] for _ in range(1000)) or bool(threads), timeout=60_000)
    assert threads == [threading.main_thread()]
