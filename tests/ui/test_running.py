"""The shared frame, on the Classify tab."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressBar, QTableWidget

from tests.plugins.cases import schemes
from tests.ui.user import cells
from ui.widgets.schemes.editor import SchemeEditor
from ui.widgets.summary import FigureCard
from ui.widgets.text import ElidedLabel
from ui.widgets.text_page import TextPage
from workbench import save_table


@pytest.fixture
def tab(user):
    user.open_sample("iris")
    return user.tab("Classify")


@pytest.mark.parametrize("scheme", schemes())
def test_every_plugins_form_gives_back_its_scheme(qtbot, scheme):
    editor = SchemeEditor(scheme.plugin.kind, scheme, lambda: None)
    qtbot.addWidget(editor)
    assert editor.form.scheme() == scheme
    assert editor.text.text() == str(scheme)


def test_the_chooser_searches_and_the_form_and_text_follow_each_other(user, tab):
    chooser = tab.editor.form.chooser
    user.click_at(chooser, chooser.rect().center())
    assert chooser.popup.list.tree.topLevelItem(0).text(0) == "Good first choices"
    user.type(chooser.popup.list.search, "ibk")
    user.type(user.field("Neighbours (k)"), "5")
    assert tab.editor.text.text() == "IBk -K 5"
    user.type(tab.editor.text, "weka.classifiers.trees.J48 -U")
    assert user.field("Leave unpruned").isChecked()
    assert not user.field("Confidence").isEnabled()
    user.click("Copy", tab.editor)
    assert QGuiApplication.clipboard().text() == "weka.classifiers.trees.J48 -U -M 2"


def test_a_bad_option_is_named_and_does_not_run(user, tab):
    user.type(user.field("Confidence"), "7")
    assert "Confidence (-C) must be a number, above 0 and at most 0.5" in user.text()
    user.click("Start")
    assert tab.results.runs == []
    user.type(user.field("Confidence"), "0,1")
    assert tab.editor.text.text() == "J48 -C 0.1 -M 2"


def test_nested_schemes_edit_in_nested_forms(user, tab):
    user.type(
        tab.editor.text,
        "weka.classifiers.meta.Bagging -P 100 -S 1 -num-slots 1 -I 10 -W weka.classifiers.trees.J48 -- -C 0.25 -M 2",
    )
    user.type(user.field("Least per leaf"), "7")
    assert tab.editor.text.text().endswith("-W J48 -- -C 0.25 -M 7")
    user.type(tab.editor.text, "Vote -B OneR")
    user.click("Add another")
    assert tab.editor.text.text().count("-B ") >= 2
    user.type(tab.editor.text, "CVParameterSelection -W IBk")
    menu = tab.editor.form.options.fields["searches"].menu
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    assert '-P "K 1,2,5,10"' in tab.editor.text.text()


def test_the_cost_matrix_editor(user, tab):
    user.type(tab.editor.text, "CostSensitiveClassifier")
    user.click("Edit…", tab.editor)
    user.find(QTableWidget).item(2, 1).setText("lots")
    user.click("OK")
    assert "'lots' is not a number" in user.text()
    user.find(QTableWidget).item(2, 1).setText("9")
    user.click("OK")
    assert "[0 1 1; 1 0 1; 1 9 0]" in tab.editor.text.text()


def test_each_test_option_and_the_result_list(user, tab, iris, tmp_path):
    save_table(iris.take(slice(60, 80)), tmp_path / "some.csv")
    for option in ("Percentage split", "Use training set", "Leave one out"):
        user.click(option)
        user.press("F5")
    user.click("Supplied test set")
    user.click("Start")
    assert "No test set is open yet" in user.text()
    user.answer_file_dialogs(tmp_path / "some.csv")
    tab.options.file_button.menu().actions()[0].trigger()
    user.wait()
    user.click("Start")
    assert [row[-1] for row in cells(tab.results.list)] == ["95%", "95.33%", "98%", "96.08%"]
    user.click_item(tab.results.list, 2)
    assert "too hopeful" in user.text()
    tab.results.list.setFocus()
    user.press("Del")
    assert len(cells(tab.results.list)) == 3
    assert "96.1% right" in user.text()


def test_the_text_report_lists_predictions_on_request(user, tab):
    user.run("Classify")
    user.tab("Text report")
    editor = user.find(TextPage).editor
    assert "Number of Leaves" in editor.toPlainText() and "inst#" not in editor.toPlainText()
    user.click("List the predictions")
    assert "inst#" in editor.toPlainText()


def test_stop_ends_a_long_run_and_the_next_run_works(user, tab):
    user.type(tab.editor.text, "MultilayerPerceptron -N 1000000")
    with user.qtbot.waitSignal(tab.task.progressed, timeout=60_000):
        user.click("Start", wait=False)
    assert not tab.start_button.isEnabled()
    user.click(tab.stop_button, wait=False)
    assert tab.start_button.isEnabled() and tab.results.runs == []
    user.run("Classify", "J48")
    assert "96% right" in user.text()


def test_stop_stays_in_its_place_when_progress_appears(user, tab):
    def settled_place():
        # Each nested layout asks its parent for room in a round of its own.
        for _ in range(20):
            user.qtbot.wait(1)
        return tab.stop_button.pos()

    user.type(tab.editor.text, "MultilayerPerceptron -N 1000000")
    place = settled_place()
    user.click("Start", wait=False)
    user.until(lambda: user.visible(QProgressBar, tab))
    assert settled_place() == place
    user.click(tab.stop_button, wait=False)


def test_an_unsuitable_class_says_why_and_one_click_mends_it(user, tab):
    user.choose(user.field("Class"), "petalwidth")
    assert "J48 predicts a label, but the class 'petalwidth' is numeric" in user.text()
    assert not tab.start_button.isEnabled()
    assert "NumericToNominal" not in user.text()
    user.click("Use LinearRegression")
    user.click("Start")
    assert "LinearRegression is off by" in user.text()
    user.choose(user.field("Class"), "class")
    user.click("Use J48")
    assert tab.start_button.isEnabled()


def test_a_class_of_codes_is_made_nominal_and_nothing_is_asked_about_refitting(user, tmp_path):
    (tmp_path / "codes.csv").write_text("a,ill\n" + "".join(f"{n % 7},{n % 2}\n" for n in range(20)))
    user.open_file(tmp_path / "codes.csv")
    tab = user.tab("Classify")
    user.click("Apply NumericToNominal")
    assert tab.start_button.isEnabled() and "Refit in each fold" not in user.text()


def test_choosing_the_outcome_keeps_the_page_in_view(user):
    user.open_sample("diabetes")
    user.run("Classify", "NaiveBayes")
    user.tab("Curves")
    before = user.window.classify.results.current
    user.choose(user.field("Outcome that matters"), "tested_negative")
    assert user.window.classify.results.current is not before
    assert user.window.classify.page.content.current_name == "curves"


def test_a_small_screen_shows_every_page_and_each_figures_name(user):
    user.window.resize(1024, 768)
    for sample, scheme in (("iris", "J48"), ("cpu", "LinearRegression")):
        user.open_sample(sample)
        bar = user.run("Classify", scheme).tabBar()
        user.until(lambda bar=bar: bar.tabRect(bar.count() - 1).right() <= bar.width())
        names = [card.name for card in user.visible(FigureCard)]
        assert len(names) >= 4
        assert [name.text() for name in names if name.width() < name.sizeHint().width()] == []


def test_a_small_screen_shows_the_whole_name_of_each_sample(user):
    user.window.resize(1024, 768)
    user.wait()
    lines = user.visible(ElidedLabel, user.window.welcome)
    assert lines and [line.text() for line in lines if line.width() < line.sizeHint().width()] == []
