"""Take the manual's pictures from the real window."""

import os
import tempfile
from pathlib import Path

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"

if __name__ == "__main__":
    home = tempfile.TemporaryDirectory()
    os.environ["WORKBENCH_HOME"] = home.name

    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from ui.tasks import Task
    from ui.window import MainWindow
    from workbench.jobs import WorkerPool

    application, pool = QApplication([]), WorkerPool()
    window = MainWindow(pool)
    window.resize(1280, 720)
    window.show()

    def settle():
        loop = QEventLoop()
        QTimer.singleShot(300, loop.quit)
        loop.exec()
        if any(task.running for task in window.findChildren(Task)):
            settle()

    def take(name):
        settle()
        settle()
        window.grab().save(str(IMAGES / f"{name}.png"))

    def classify(sample):
        window.files.open_sample(sample)
        settle()
        window.show_tab(1)
        window.classify.start_button.click()
        settle()

    window.set_appearance("light")
    classify("iris")
    take("classify")
    window.show_tab(0)
    window.preprocess.attributes.go_to(2)
    take("preprocess")
    window.open_lesson("boundaries")
    take("learn")
    window.set_appearance("dark")
    classify("soybean")
    window.classify.page.content.open("model")
    take("tree")
    pool.close()
