"""Run by the Python of an installed wheel: iris to 96% by the command and in the window, and a plugin checked."""

import json
import subprocess
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QLabel

    import workbench.__main__
    from workbench.checks import check_plugin
    from workbench.locations import resource

    iris = resource("samples", "iris.arff")
    assert Path(sys.prefix) in iris.parents, "this is not the installed wheel"
    command = [Path(sys.executable).with_name("workbench"), "classify", iris, "J48", "--json"]
    assert json.loads(subprocess.check_output([*command, "--report", "iris.html"]))["accuracy"] == 96
    assert 'alt="Tree"' in Path("iris.html").read_text("utf-8")
    assert Path(workbench.__file__).with_name("py.typed").exists()
    check_plugin("NaiveBayes")
    deadline = time.monotonic() + 300

    def act():
        (window,) = [widget for widget in QApplication.topLevelWidgets() if hasattr(widget, "classify")]
        if any("96% right" in label.text() for label in window.findChildren(QLabel)):
            print("The installed wheel got 96% on iris, at the command line and in the window.")
            QApplication.exit(0)
        elif time.monotonic() > deadline:
            print("The window showed no result.")
            QApplication.exit(1)
        elif window.classify.start_button.isEnabled():
            window.show_tab(1)
            window.classify.start_button.click()

    def run_and_watch(_):
        timer = QTimer(interval=200)
        timer.timeout.connect(act)
        timer.start()
        return event_loop()

    # The application starts as a user starts it; only its event loop gets a watcher.
    event_loop, QApplication.exec = QApplication.exec, run_and_watch
    sys.argv = ["workbench", str(iris)]
    sys.exit(workbench.__main__.main())
