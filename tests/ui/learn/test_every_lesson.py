import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSlider

from ui.plots.sketch import Words
from ui.widgets.text import ElidedLabel
from workbench.bayesnets.network import BayesianNetwork
from workbench.lessons.texts import course


def work(learner, knob):
    """Takes the control to each of its ends, and to every choice of a short list."""
    field, key = knob.field, learner.qtbot.keyClick
    if isinstance(field, QComboBox) and field.count() <= 6:
        moves = [Qt.Key.Key_Home, *[Qt.Key.Key_Down] * (field.count() - 1)]
    elif isinstance(field, QSlider | QComboBox):
        moves = [Qt.Key.Key_Home, Qt.Key.Key_End]
    elif isinstance(field, QLineEdit):
        field.selectAll()
        key(field, Qt.Key.Key_Delete)
        yield
        learner.qtbot.keyClicks(field, "<b>free</b> & 'zzz' $1")
        yield
        return
    else:
        moves = [Qt.Key.Key_Space] * (2 if isinstance(field, QCheckBox) else 1)
    for move in moves:
        key(field, move)
        yield


def assert_whole(experiment):
    """No label is cut short, and no words run out of their picture."""
    labels = [each for each in experiment.findChildren(ElidedLabel) if each.isVisible()]
    cut = [
        each.text() for each in labels if each.fontMetrics().horizontalAdvance(each.text()) > each.width() + 1
    ]
    for pane in experiment.stage.panes:
        chart = getattr(pane.picture, "canvas", None)
        for item in chart.plotItem.items if hasattr(chart, "plotItem") else ():
            if isinstance(item, Words):
                place = item.deviceTransform(chart.viewportTransform()).mapRect(item.boundingRect())
                if not chart.box.sceneBoundingRect().adjusted(-2, -2, 2, 2).contains(place):
                    cut.append(item.text())
    assert cut == []


@pytest.fixture(scope="module", params=course())
def lesson(request, classroom):
    """It is opened once, for both tests."""
    classroom.open_lesson(request.param)


def test_the_example_opens_in_the_explorer_and_runs(learner, lesson):
    learner.wait()
    window, example = learner.window, learner.experiment.scene.example
    if isinstance(example.data, BayesianNetwork):
        evidence, probabilities = learner.open_editor()
        assert evidence == example.evidence and len(probabilities) == len(example.data.nodes)
        return
    before, tab = window.workspace.state, getattr(window, example.tab)
    learner.click("Open in the Explorer")
    assert tab.isVisible() and window.workspace.state is not before
    assert len(window.workspace.state.prepared.stages) == len(example.steps)
    if example.scheme:
        count = len(tab.results.runs)
        learner.click("Start")
        assert tab.fault.text() == "" and len(tab.results.runs) == count + 1
        assert tab.editor.scheme().title == example.scheme.split()[0]
    learner.tab("Learn")


def test_every_control_goes_to_both_ends(learner, lesson):
    window, experiment = learner.window, learner.experiment
    knobs, worked, looked_at = experiment.knobs.knobs, set(), set()

    def look():
        if experiment.lesson in looked_at:
            return
        looked_at.add(experiment.lesson)
        learner.wait()
        assert experiment.fault.text() == ""
        assert experiment.reading.text() == experiment.scene.reading != ""
        assert experiment.reading.isVisible()
        assert len(experiment.scene.figures) <= len(experiment.figures)
        assert all(pane.picture.isVisible() for pane in experiment.stage.panes)
        assert not {"nan", "inf"} & set(learner.text(experiment).lower().replace("%", " ").split())
        assert (window.width(), window.height()) == (1280, 720)
        # A busy machine may not have laid it all out yet.
        learner.qtbot.waitUntil(lambda: assert_whole(experiment))

    def work_through(names):
        """A control that appears on the way is worked while it is there."""
        worked.update(names)
        for each in names:
            before, start = experiment.lesson, getattr(experiment.lesson, each)
            seen = {before}
            for _ in work(learner, knobs[each]):
                look()
                seen.add(experiment.lesson)
                work_through([other for other in knobs if other not in worked and knobs[other].isVisible()])
            assert len(seen) > 1 or knobs[each].control.kind == "action", f"{each} does nothing"
            if not callable(start):
                experiment.knobs.moved.emit(each, start)

    look()
    work_through([each for each in knobs if knobs[each].isVisible()])
    assert worked == set(knobs)
    # Closing a lesson in the middle of a job would cost the warm worker.
    learner.wait()
