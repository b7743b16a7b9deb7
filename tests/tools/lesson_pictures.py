"""Pictures of lessons, light and dark:  xvfb-run python tests/tools/lesson_pictures.py FOLDER [LESSON...]

With --trials, each thing to try is drawn too.
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ui.tasks import Background, Task
from ui.window import MainWindow
from workbench.jobs import WorkerPool
from workbench.lessons.texts import course


def save(window, path):
    QTest.qWait(100)
    while any(task.running for kind in (Task, Background) for task in window.findChildren(kind)):
        QTest.qWait(50)
    QTest.qWait(100)
    window.grab().save(str(path))


def main(folder, names, with_trials):
    application, pool = QApplication([]), WorkerPool()
    window = MainWindow(pool)
    window.showNormal()
    window.resize(1280, 720)
    for look in ("light", "dark"):
        window.set_appearance(look)
        for name in names or course():
            window.open_lesson(name)
            save(window, folder / f"{name}-{look}.png")
            page = window.learn.page.content
            for number, trial in enumerate(course()[name].trials if with_trials and look == "light" else ()):
                page.words.setCurrentIndex(1 if number else 2)
                page.experiment.set_up(trial.settings or {})
                save(window, folder / f"{name}-try{number + 1}.png")
    pool.close()
    application.quit()


if __name__ == "__main__":
    target, *wanted = (word for word in sys.argv[1:] if word != "--trials")
    Path(target).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["WORKBENCH_HOME"]:
        main(Path(target), wanted, "--trials" in sys.argv)
