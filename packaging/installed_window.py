"""Run by an installed copy's own Python: from iris to J48's tree by clicks. Screenshots go to PREFIX-*.png.

python installed_window.py PREFIX [--large]
"""

import sys
import tempfile
import time
import traceback
from pathlib import Path

STARTED = time.monotonic()
PATIENCE_SECONDS = 600


def visit(window, prefix, large):
    """Each step yields what it waits for."""

    def visible(kind):
        return [widget for widget in window.findChildren(kind) if widget.isVisible()]

    def says(text):
        return lambda: any(text in label.text() for label in visible(QLabel))

    def click(widget, *place):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, *place)

    def tabs(title):
        bars = visible(QTabBar)
        return [
            (bar, bar.tabRect(at).center())
            for bar in bars
            for at in range(bar.count())
            if bar.tabText(at) == title
        ]

    def photograph(name):
        settled = time.monotonic() + 1
        yield lambda: time.monotonic() > settled
        assert window.grab().save(f"{prefix}-{name}.png")

    opened = time.monotonic()
    click(window.welcome.tiles["iris"])
    yield lambda: tabs("Classify")
    click(*tabs("Classify")[0])
    yield window.classify.start_button.isEnabled
    click(window.classify.start_button)
    yield says("96% right")
    scale, ended = window.devicePixelRatio(), time.monotonic()
    print(
        f"at {scale:.0%}: the window after {opened - STARTED:.1f} s, the result after {ended - STARTED:.1f} s"
    )
    processes = [psutil.Process(), *psutil.Process().children()]
    print(
        f"  {sum(sum(process.cpu_times()[:2]) for process in processes):.1f} s of CPU, the workers' included"
    )
    click(*tabs("Tree")[0])
    yield lambda: any(type(widget).__name__ == "TreeViewer" for widget in visible(QWidget))
    yield from photograph("tree")
    click(*tabs("Preprocess")[0])
    yield from photograph("iris")
    assert window.screen().availableGeometry().contains(window.geometry()), (
        "The window is larger than the screen."
    )
    if large:
        # Only large arrays reach the workers through temporary files.
        window.projects.would_lose_work = lambda: False
        Path("large.csv").write_text(
            "x,y\n" + "".join(f"{row % 977},{'ab'[row % 2]}\n" for row in range(100_000))
        )
        window.files.open_path(Path("large.csv").absolute())
        yield lambda: len(window.workspace.state.data) == 100_000
        click(*tabs("Classify")[0])
        yield window.classify.start_button.isEnabled
        click(window.classify.start_button)
        yield lambda: any(window.workspace.pool.folder.glob("*.npy"))


def follow(_):
    """In place of the event loop, so that the application starts and ends as it does for a user."""
    (window,) = [widget for widget in QApplication.topLevelWidgets() if hasattr(widget, "classify")]
    steps, awaited = visit(window, PREFIX, LARGE), [lambda: True]

    def step():
        try:
            if awaited[0]():
                awaited[0] = next(steps)
            assert time.monotonic() - STARTED < PATIENCE_SECONDS, f"Stuck at line {steps.gi_frame.f_lineno}."
        except StopIteration:
            QApplication.exit(0)
        except Exception:
            traceback.print_exc()
            window.grab().save(f"{PREFIX}-failed.png")
            QApplication.exit(1)

    timer = QTimer(interval=50)
    timer.timeout.connect(step)
    timer.start()
    return event_loop()


if __name__ == "__main__":
    import psutil
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QLabel, QTabBar, QWidget

    from workbench.__main__ import main

    PREFIX, LARGE, sys.argv = sys.argv[1], "--large" in sys.argv, ["workbench"]
    event_loop, QApplication.exec = QApplication.exec, follow
    status = main()
    left = list(Path(tempfile.gettempdir()).glob("explorer-workbench*"))
    sys.exit(f"Temporary files were left: {left}" if left else status)
