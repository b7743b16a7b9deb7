import pytest


def test_the_threshold_is_dragged(learner):
    learner.open("roc")
    learner.stroke((48, 0), (35, 0.3))
    assert "Everyone who scores 35 or more" in learner.text() and "Threshold: 35" in learner.text()


def test_the_newcomer_is_moved_and_a_stroke_is_drawn(learner):
    experiment = learner.open("better-features", show="scales")
    learner.stroke((40, 40_000), (60, 70_000))
    assert experiment.lesson.newcomer == pytest.approx((60, 70_000), rel=0.02)
    learner.choose(learner.field("Show"), "A pen")
    learner.stroke((0.2, 0.5), (0.8, 0.5))
    assert learner.field("Stroke").currentText() == "Your own"
    assert experiment.scene.facts["right"] == pytest.approx(1)


def test_the_axis_is_turned(learner):
    learner.open("pca")
    learner.stroke((1, 2), (-2, 2))
    assert learner.field("Angle").value() == pytest.approx(135, abs=1)


def test_a_wave_is_dragged(learner):
    learner.open("fourier", show="waves")
    learner.stroke((12, 15), (20, 40))
    assert "µV at 20 Hz" in learner.text()


def test_a_group_of_days_is_clicked_and_split(learner):
    learner.open("entropy")
    learner.touch(17, -10)
    assert learner.field("Days").currentText() == "outlook = sunny"
    learner.choose(learner.field("Split by"), "humidity")
    assert "from 0.971 bits to an average of 0.000" in learner.text()


def test_an_input_is_picked_and_a_curve_is_drawn(learner):
    experiment = learner.open("hidden-layers")
    learner.touch(0, 2)
    assert "Input 6 sets" in learner.text() and "output 6 answers" in learner.text()
    learner.choose(learner.field("Show"), "Fit")
    learner.stroke((-5, 0.9), (5, 0.9))
    assert learner.field("Curve").currentText() == "Your own"
    assert experiment.lesson.heights[10:31] == pytest.approx([0.9] * 21, abs=0.02)


def test_a_point_is_dragged_among_the_other_class(learner):
    place, _ = learner.open("margins").lesson.points[0]
    learner.stroke((place.real, place.imag), (-2, -1.5))
    assert "On the wrong side\n1" in learner.text()


def test_the_measured_level_is_dragged(learner):
    learner.open("bayes-rule", show="level")
    learner.stroke((6, 0.2), (8, 0.2))
    assert "Measured level: 8" in learner.text() and "The posterior favours\nill" in learner.text()


def test_a_cell_of_the_joint_table_is_clicked(learner):
    learner.open("generative", show="tables")
    learner.touch(1.5, -2.5)
    assert "P(no play | rainy)\n40%" in learner.text()
    assert learner.field("Cell").currentText() == "rainy, no play"


def test_play_goes_through_the_steps_and_stops(learner):
    experiment = learner.open("hidden-states", day=12)
    learner.click("Play")
    learner.until(lambda: "On day 14" in experiment.reading.text())
    assert not experiment.knobs.knobs["day"].play_button.isChecked()
