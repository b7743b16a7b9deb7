"""Zoom, full screen and small screens."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QTabWidget, QWidget

from tests.ui.fitting import cut_off
from tests.ui.tour import PARTS, Tour
from ui.plots.figure import Figure, Look
from ui.plots.frame import PlotFrame
from ui.plots.full_screen import FullScreen
from ui.plots.tree.viewer import TreeViewer
from ui.settings import Settings
from ui.widgets.layout import button, column, flow, row
from ui.widgets.table import Table
from ui.widgets.text import ElidedLabel


@pytest.fixture
def zooming(user):
    yield user
    user.window.set_zoom(100)


def figure_of(plot):
    return Figure(plot.canvas, plot.legend, Look("A title")).image(60)


def inked(plot):
    """How many pixels of a scatter plot have its first class's colour."""
    image, colour = plot.canvas.grab().toImage(), plot.legend.entries[0].colour
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, 2::-1].astype(int)
    return (np.abs(pixels - colour.getRgb()[:3]).max(axis=1) < 70).sum()


@pytest.mark.parametrize("part", PARTS)
def test_nothing_is_cut_on_a_small_screen(user, monkeypatch, tmp_path, part):
    tour = Tour(user, monkeypatch, tmp_path)
    # Painting would take a third of the time.
    user.window.setUpdatesEnabled(False)
    getattr(tour, part)()
    assert tour.faults == {}


def test_the_checker_finds_each_kind_of_cut(qtbot):
    qtbot.addWidget(window := QWidget())
    tabs, baseline, count = (
        QTabWidget(window),
        QLabel("guessing: 0.517", window),
        ElidedLabel("It has 150 rows"),
    )
    for title in ("Summary", "Confusion matrix", "Predictions"):
        tabs.addTab(QWidget(), title)
    count.setParent(window)
    for place, widget in enumerate((tabs, baseline, count)):
        widget.setGeometry(0, 60 * place, 62, 50)
    QLabel("Far", window).move(500, 0)
    window.resize(300, 200)
    window.show()
    found = "\n".join(cut_off(window, window.size() / 2))
    for fault in ("too large", "has arrows", "0.517” is too narrow", "lost a figure", "“Far” sticks out"):
        assert fault in found
    assert "1" not in count.shown_text()


def test_a_row_of_buttons_wraps_and_unwraps(qtbot):
    qtbot.addWidget(window := QWidget())
    buttons = [button("A long caption", print) for _ in range(4)]
    window.setLayout(column(row(*buttons), None))
    window.show()
    for width, lines in ((260, 2), (700, 1)):
        window.resize(width, 200)
        qtbot.waitUntil(lambda lines=lines: len({each.y() for each in buttons}) == lines)
        assert cut_off(window) == []


def test_a_row_within_a_wrapped_row_stays_clear_of_what_is_below(qtbot):
    qtbot.addWidget(window := QWidget())
    first, *tools = buttons = [button("A long caption", print) for _ in range(4)]
    first.setMinimumWidth(3 * first.sizeHint().width())
    window.setLayout(column(flow(first, row(*tools)), (below := QWidget(), 1)))
    window.resize(first.minimumWidth() + 60, 300)
    window.show()
    qtbot.waitUntil(lambda: first.y() < tools[0].y() == tools[-1].y())
    qtbot.waitUntil(lambda: max(each.geometry().bottom() for each in buttons) < below.y())


def test_zoom_scales_text_tables_and_plots_but_no_saved_figure(zooming):
    user, window = zooming, zooming.window
    user.open_sample("iris")
    pages = user.run("Classify")
    user.tab("Tree")
    tree = user.find(TreeViewer)
    tree_figure = figure_of(tree)
    user.tab("Predictions")
    table = user.find(Table)
    user.tab("Visualize").open_view("scatter")
    user.wait()
    scatter = user.find(PlotFrame)

    def sizes():
        user.wait()
        text = window.classify.start_button.fontMetrics().height()
        return [
            text,
            table.rowHeight(0),
            table.columnWidth(0),
            scatter.legend.height(),
            inked(scatter) ** 0.5,
        ]

    before, scatter_figure = sizes(), figure_of(scatter)
    for keys in ("Ctrl++", "Ctrl+=", "Ctrl+=", "Ctrl+=", "Ctrl+-"):
        user.press(keys)
    assert Settings().zoom == 150
    assert sizes() == pytest.approx([1.5 * size for size in before], rel=0.15)
    assert figure_of(scatter) == scatter_figure
    user.tab("Classify")
    pages.open("model")
    user.wait()
    assert tree.canvas.font().pointSizeF() == pytest.approx(QApplication.font().pointSizeF() / 1.5)
    assert figure_of(tree) == tree_figure
    user.tab("Visualize")
    user.press("Ctrl+0")
    assert Settings().zoom == 100 and sizes() == pytest.approx(before, rel=0.02)


def test_a_plot_goes_full_screen_and_comes_back(user):
    user.open_sample("iris")
    user.press("F11")
    assert user.front.windowTitle() == "sepallength"
    user.click("Back (Esc)")
    user.run("Classify")
    user.tab("Tree")
    tree = user.find(TreeViewer)
    size, text = tree.canvas.size(), tree.legend.height()
    user.click(user.field("Full screen"))
    screen = user.front
    assert isinstance(screen, FullScreen) and screen.isFullScreen() and screen.isAncestorOf(tree.canvas)
    assert tree.legend.height() > 1.3 * text
    user.click("Collapse")
    user.qtbot.keyClick(tree.canvas, Qt.Key.Key_Escape)
    user.wait()
    assert user.front is user.window and tree.isAncestorOf(tree.canvas) and tree.canvas.isVisible()
    user.until(lambda: (tree.canvas.size(), tree.legend.height()) == (size, text))
    assert len(tree.canvas.nodes) == 3
