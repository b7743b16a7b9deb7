from PySide6.QtCore import QPointF


def opened(user, name):
    """The lesson's experiment, its first picture, and where a point of that picture's axes lies."""
    user.window.open_lesson(name)
    user.wait()
    experiment = user.window.learn.page.content.experiment
    chart = experiment.stage.panes[0].picture.canvas

    def place(x, y):
        return QPointF(chart.mapFromScene(chart.box.mapViewToScene(QPointF(x, y))))

    return experiment, chart.viewport(), place


def test_dragging_the_threshold(user):
    experiment, picture, place = opened(user, "roc")
    user.drag(picture, place(48, 0), place(35, 0.3))
    assert "Everyone who scores 35 or more" in experiment.reading.text()
    assert experiment.knobs.knobs["threshold"].heading.text() == "Threshold: 35"


def test_clicking_a_group_of_days_and_splitting_it(user):
    experiment, picture, place = opened(user, "entropy")
    user.click_at(picture, place(17, -10))
    assert experiment.knobs.knobs["node"].field.currentText() == "outlook = sunny"
    user.choose(experiment.knobs.knobs["question"].field, "humidity")
    user.wait()
    assert "from 0.971 bits to an average of 0.000" in experiment.reading.text()
