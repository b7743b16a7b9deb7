import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QLabel

from ui.guiding.walk import Walk
from ui.learn.experiment import Experiment
from ui.learn.glossary import Glossary
from ui.learn.prose import Prose
from ui.settings import Settings
from ui.widgets.summary import FigureCard
from workbench.lessons.glossary import look_up


@pytest.fixture
def page(user):
    user.click("Lessons")
    user.click(user.window.learn.page.content.tiles["boundaries"])
    return user.window.learn.page.content


def test_a_lesson_opens_without_data_and_shows_its_formulas(user, page):
    tabs = user.window.tabs
    assert not tabs.isTabEnabled(0) and tabs.isTabEnabled(tabs.currentIndex())
    prose = user.find(Prose)
    assert "$" not in prose.toPlainText() and prose.toPlainText().count("\ufffc") == 7
    assert "Error on unseen points" in user.text()
    assert prose.font().pointSizeF() > 1.25 * user.window.font().pointSizeF()


def test_a_term_explains_itself_on_hover(user, page, monkeypatch):
    said = []
    monkeypatch.setattr("ui.learn.prose.QToolTip.showText", lambda _, text, *rest: said.append(text))
    prose = user.find(Prose)
    cursor = prose.textCursor()
    cursor.setPosition(5)
    user.click_at(prose.viewport(), prose.cursorRect(cursor).center())
    assert look_up("classifier").meaning in said[-1]


def test_painting_adds_points_and_reset_takes_them_away(user, page):
    user.choose(user.field("Brush"), "C")
    chart = page.experiment.stage.panes[0].picture.canvas
    user.drag(chart.viewport(), chart.place_of(1, 1), chart.place_of(9, 1))
    assert "For these 124 points" in user.text()
    assert page.experiment.lesson.points[-1] == pytest.approx((9, 1, 2), abs=0.1)
    assert [entry.text for entry in page.experiment.stage.panes[0].picture.legend.entries] == ["A", "B", "C"]
    user.click("Reset")
    assert "For these 120 points" in user.text()


def test_show_me_sets_the_controls(user, page):
    user.tab("Things to try")
    user.click(next(b for b in user.visible(type(page.reset_button)) if b.text() == "Show me"))
    assert "Neighbours, k: 1" in user.text() and "0.0%" in user.text()


def test_right_answers_mark_the_lesson_done_for_good(user, page):
    user.tab("Questions")
    first, second = page.questions
    user.click(first.buttons[0])
    assert first.feedback.text().startswith("Not quite. Compare")
    user.click(first.buttons[1])
    assert first.feedback.text().startswith("Right.") and not user.window.learn.done_box.isChecked()
    user.click(second.buttons[1])
    assert user.window.learn.done_box.isChecked()
    user.click("← Lessons")
    assert "✓ Points and boundaries" in user.text() and ": 1 of " in user.text()
    assert Settings().lessons_done == {"boundaries"}


def test_the_text_can_be_enlarged(user, page):
    before = user.find(Prose).font().pointSize()
    user.click("A+")
    assert user.find(Prose).font().pointSize() == before + 1 == Settings().lesson_points


def test_the_whole_stage_is_copied(user, page):
    user.click("Copy")
    image, stage = QGuiApplication.clipboard().image(), page.experiment.stage
    assert image.width() == 2 * stage.width()
    assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 10


def test_the_explorer_gives_the_lessons_figure_and_leads_back(user, page):
    error = page.experiment.scene.facts["unseen"]
    user.click("Open in the Explorer")
    assert user.window.classify.editor.text.text().startswith("IBk -K 9")
    user.click("Start")
    assert f"{100 - error:.1f}%" in user.text()
    user.click(user.window.classify.editor.form.lesson_link)
    assert user.find(Experiment).lesson.classifier == "IBk"


def test_a_figure_has_its_meaning_and_its_lesson(user):
    user.open_sample("iris")
    user.run("Classify")
    card = next(card for card in user.visible(FigureCard) if card.figure.name == "Kappa")
    assert any(look_up("Kappa").meaning in label.toolTip() for label in card.findChildren(QLabel))
    user.click(card.lesson_link)
    assert "ROC and costs" in user.text()


def test_the_glossary_is_searched_and_leads_to_a_lesson(user):
    user.press("Ctrl+G")
    glossary = user.find(Glossary, user.window)
    user.type(glossary.search, "zebra", enter=False)
    assert "Nothing found" in user.text(glossary)
    user.type(glossary.search, "knn", enter=False)
    assert "Nearest neighbours" in user.text(glossary)
    user.click("Lesson: Points and boundaries")
    assert user.front is user.window and "Neighbours, k: 9" in user.text()


def at_step(user, number):
    user.until(lambda: f"{number} of 9" in user.text(user.window))


def test_the_walk_is_followed_by_clicking_in_its_ring(user):
    user.click("Guided walk")
    walk = user.find(Walk)
    for number in range(1, 9):
        at_step(user, number)
        walk._look()
        if number == 5:
            assert "named 96% of the unseen flowers rightly, where guessing gets 33.3%" in walk.words.text()
        if number == 7:
            user.type(user.window.classify.editor.text, "OneR")
            continue
        centre = walk.ring.mapToGlobal(walk.ring.rect().center())
        under = user.window.childAt(user.window.mapFromGlobal(centre))
        user.click_at(under, QPointF(under.mapFromGlobal(centre)))
    at_step(user, 9)
    assert "OneR gets 92%" in walk.words.text()
    assert user.window.height() == 720
    user.click("Back to the lesson")
    assert "A first model" in user.text() and not user.window.findChildren(Walk)


def test_the_walk_can_do_each_step_itself(user):
    user.open_sample("cpu")
    user.run("Classify", "LinearRegression")
    user.window.start_walk()
    for number in range(1, 9):
        at_step(user, number)
        user.click("Do it for me")
        user.start_afresh()
    at_step(user, 9)
    assert [run.result.scheme.title for run in user.window.classify.results.runs] == [
        "OneR",
        "J48",
        "LinearRegression",
    ]
    user.click("End the walk")
    assert QApplication.activeModalWidget() is None and "9 of 9" not in user.text()


def test_the_walk_starts_again_when_other_data_is_opened(user):
    user.window.start_walk()
    user.click("Do it for me")
    at_step(user, 2)
    user.open_sample("cpu")
    at_step(user, 1)
    user.click("Do it for me")
    at_step(user, 2)
    assert user.window.workspace.state.origin.title == "iris"
