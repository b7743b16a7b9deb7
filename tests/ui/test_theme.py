import gc

from PySide6.QtWidgets import QWidget

from ui.theme import apply_theme


def test_no_garbage_is_collected_while_qt_restyles_its_widgets(qtbot):
    collecting = []

    class Watcher(QWidget):
        def changeEvent(self, event):
            collecting.append(gc.isenabled())

    apply_theme("light")
    qtbot.addWidget(watcher := Watcher())
    watcher.ensurePolished()
    collecting.clear()
    apply_theme("dark")
    apply_theme("light")
    assert set(collecting) == {False} and gc.isenabled()
