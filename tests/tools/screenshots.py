"""Take the manual's pictures from the real window: `xvfb-run python -m tests.tools.screenshots`."""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"


class Camera:
    def __init__(self, pool):
        self._pool, self.window = pool, None

    def begin(self, sample, appearance="light"):
        """In a new window, which lists no earlier results and asks nothing about them."""
        from ui.window import MainWindow

        if self.window is not None:
            self.window.close_anyway()
            self.window.deleteLater()
        self.window = window = MainWindow(self._pool)
        window.set_appearance(appearance)
        window.showNormal()
        window.resize(1280, 800)
        window.files.open_sample(sample)
        self.settle()
        window.show_tab(window.tabs.indexOf(window.classify))
        self.settle()
        return window

    def settle(self):
        """Until nothing has run for two looks in a row, since one job may start the next."""
        from ui.tasks import Background, Task

        quiet = 0
        while quiet < 2:
            loop = QEventLoop()
            QTimer.singleShot(300, loop.quit)
            loop.exec()
            jobs = [*self.window.findChildren(Task), *self.window.findChildren(Background)]
            quiet = 0 if any(job.running for job in jobs) else quiet + 1

    def take(self, name, widget=None):
        self.settle()
        (widget or self.window).grab().save(str(IMAGES / f"{name}.png"))


def write_a_class(folder):
    """Twelve made-up students, some with a wrong or a blank answer. Gives the key and their folder."""
    from tests.assignments.course import a_key, handed_in, right_answers
    from workbench.assignments import files
    from workbench.project.coursework.work import Answer

    key = a_key()
    files.KEY.write(key, key_file := folder / "trees.answerkey")
    (hand_ins := folder / "hand-ins").mkdir()
    slips = {2: {"kappa": Answer("0.9")}, 4: {"choice": Answer("no")}, 5: {"accuracy": Answer("")}}
    for number in range(12):
        student = f"s{101 + number}"
        answers = right_answers(key, student) | slips.get(number % 7, {})
        (hand_ins / f"{student}.handin").write_bytes(handed_in(key, student, answers))
    return key_file, hand_ins


def take_all(camera, folder):
    window = camera.begin("iris")
    window.classify.start_button.click()
    camera.take("classify")
    window.show_tab(window.tabs.indexOf(window.preprocess))
    window.preprocess.attributes.go_to(2)
    camera.take("preprocess")
    window.open_lesson("boundaries")
    camera.take("learn")

    window = camera.begin("soybean", "dark")
    window.classify.start_button.click()
    camera.settle()
    window.classify.page.content.open("model")
    camera.take("tree")

    window = camera.begin("credit-g")
    window.classify.searching.begin()
    camera.settle()
    for page, name in (("model", "leaderboard"), ("why", "why")):
        window.classify.page.content.open(page)
        camera.take(name)

    key_file, hand_ins = write_a_class(folder)
    marking = window.classroom.mark()
    marking.open_key(key_file)
    camera.settle()
    with patch.object(QFileDialog, "getExistingDirectory", return_value=str(hand_ins)):
        next(each for each in marking.findChildren(QPushButton) if each.text() == "Folder…").click()
    camera.take("marking", marking)


def main(home):
    # Before the product is imported, so that none of the user's own settings shows.
    os.environ.update(WORKBENCH_HOME=home, WORKBENCH_LANGUAGE="en")
    from ui.garbage import Collector
    from workbench.jobs import WorkerPool

    application, pool = QApplication([]), WorkerPool()
    application.setQuitOnLastWindowClosed(False)
    try:
        Collector(application)
        take_all(Camera(pool), Path(home))
    finally:
        pool.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(home)
