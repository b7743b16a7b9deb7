import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSlider

from workbench.lessons.texts import course


def work(user, knob):
    """Takes the control to each of its ends, and to every choice of a short list."""
    field, key = knob.field, user.qtbot.keyClick
    if isinstance(field, QComboBox) and field.count() <= 6:
        moves = [Qt.Key.Key_Home, *[Qt.Key.Key_Down] * (field.count() - 1)]
    elif isinstance(field, QSlider | QComboBox):
        moves = [Qt.Key.Key_Home, Qt.Key.Key_End]
    elif isinstance(field, QLineEdit):
        field.selectAll()
        key(field, Qt.Key.Key_Delete)
        yield
        user.qtbot.keyClicks(field, "<b>free</b> & 'zzz' $1")
        yield
        return
    else:
        moves = [Qt.Key.Key_Space] * (2 if isinstance(field, QCheckBox) else 1)
    for move in moves:
        key(field, move)
        yield


@pytest.mark.parametrize("name", course())
def test_every_control_goes_to_both_ends(user, name):
    user.window.open_lesson(name)
    user.wait()
    experiment = user.window.learn.page.content.experiment
    knobs, worked = experiment.knobs.knobs, set()

    def look():
        user.wait()
        assert experiment.fault.text() == ""
        assert experiment.reading.text() == experiment.scene.reading != ""
        assert len(experiment.scene.figures) <= len(experiment.figures)
        assert all(pane.picture.isVisible() for pane in experiment.stage.panes)
        assert "nan" not in user.text().lower().replace("%", " ").split()
        assert (user.window.width(), user.window.height()) == (1280, 720)

    def work_through(names):
        """A control that appears on the way is worked while it is there."""
        worked.update(names)
        for each in names:
            before, start = experiment.lesson, getattr(experiment.lesson, each)
            seen = {before}
            for _ in work(user, knobs[each]):
                look()
                seen.add(experiment.lesson)
                work_through([other for other in knobs if other not in worked and knobs[other].isVisible()])
            assert len(seen) > 1 or knobs[each].control.kind == "action", f"{each} does nothing"
            if not callable(start):
                experiment.knobs.moved.emit(each, start)

    look()
    work_through([each for each in knobs if knobs[each].isVisible()])
    assert worked == set(knobs)
