import pytest


def opened(user, name, show=None):
    user.window.open_lesson(name)
    user.wait()
    if show:
        user.choose(user.field("Show"), show)
    return user.window.learn.page.content.experiment


def drag(user, experiment, start, end):
    (chart,) = [pane.picture.canvas for pane in experiment.stage.panes if pane.touchable]
    user.drag(chart.viewport(), chart.place_of(*start), chart.place_of(*end))


def test_the_newcomer_is_moved_and_a_stroke_is_drawn(user):
    experiment = opened(user, "better-features", "Scales")
    drag(user, experiment, (40, 40_000), (60, 70_000))
    assert experiment.lesson.newcomer == pytest.approx((60, 70_000), rel=0.02)
    user.choose(user.field("Show"), "A pen")
    drag(user, experiment, (0.2, 0.5), (0.8, 0.5))
    assert user.field("Stroke").currentText() == "Your own"
    assert experiment.scene.facts["right"] == pytest.approx(1)


def test_the_axis_is_turned(user):
    drag(user, opened(user, "pca"), (1, 2), (-2, 2))
    assert user.field("Angle").value() == pytest.approx(135, abs=1)


def test_a_wave_is_dragged(user):
    drag(user, opened(user, "fourier", "Add two"), (12, 15), (20, 40))
    assert "µV at 20 Hz" in user.text()


def test_an_input_is_picked_and_a_curve_is_drawn(user):
    experiment = opened(user, "hidden-layers")
    drag(user, experiment, (0, 2), (0, 2))
    assert "Input 6 sets" in user.text() and "output 6 answers" in user.text()
    user.choose(user.field("Show"), "Fit")
    drag(user, experiment, (-5, 0.9), (5, 0.9))
    assert user.field("Curve").currentText() == "Your own"
    assert experiment.lesson.heights[10:31] == pytest.approx([0.9] * 21, abs=0.02)


def test_a_point_is_dragged_among_the_other_class(user):
    experiment = opened(user, "margins")
    place, _ = experiment.lesson.points[0]
    drag(user, experiment, (place.real, place.imag), (-2, -1.5))
    assert "On the wrong side\n1" in user.text()
