"""Following a handout that was written for Weka."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from ui.widgets.text_page import TextPage


def shown_names(tree):
    groups = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return [g.child(n).text(0) for g in groups if g.isExpanded() for n in range(g.childCount())]


def test_options_are_shown_and_found_by_wekas_names(user):
    user.open_sample("iris")
    editor = user.tab("Classify").editor
    assert "minNumObj" in user.text(editor) and "subtreeRaising" not in user.text(editor)
    user.type(user.field("Find an option"), "subtreeRaising")
    assert "subtreeRaising" in user.text(editor)
    user.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    user.type(user.field("Find an option"), "minnumobj")
    marked = [each.text() for each in user.visible(QLabel, editor) if each.property("found")]
    assert marked == ["Least per leaf", "minNumObj"]
    user.type(QApplication.focusWidget(), "15")
    assert editor.text.text() == "J48 -C 0.25 -S -M 15"

    editor.form.chooser.showPopup()
    popup = editor.form.chooser.popup
    user.type(popup.list.search, "bagSizePercent", enter=False)
    assert shown_names(popup.list.tree) == ["Bagging", "RandomForest"]
    user.type(popup.list.search, "forest breakTies")
    assert editor.scheme().title == "RandomForest" and "breakTiesRandomly" in user.text(editor)


def test_the_chooser_is_short_and_opens_where_weka_has_things(user):
    user.open_sample("iris")
    editor = user.tab("Classify").editor
    editor.form.chooser.showPopup()
    tree = editor.form.chooser.popup.list.tree
    assert shown_names(tree) == ["NaiveBayes", "IBk", "Logistic", "J48", "RandomForest"]
    groups = tree.findItems("functions", Qt.MatchFlag.MatchExactly, 1)
    assert [group.text(0) for group in groups] == ["Kernels", "Linear", "Networks"]
    user.click_at(tree.viewport(), tree.visualItemRect(groups[0]).center())
    assert "SMO" in shown_names(tree)
    user.click_at(tree.viewport(), tree.visualItemRect(groups[0].child(1)).center())
    assert editor.scheme().title == "SMO"


def test_the_search_box_takes_a_pasted_scheme_and_says_what_stands_for_an_absent_one(user):
    user.open_sample("iris")
    editor = user.tab("Classify").editor
    editor.form.chooser.showPopup()
    popup = editor.form.chooser.popup
    user.type(popup.list.search, "weka.classifiers.trees.J48 -Z 1", enter=False)
    assert "J48 cannot honour the flag '-Z'" in user.text(popup)
    user.type(popup.list.search, "libsv")
    assert "Weka's LibSVM is not here. Use SMO" in user.text(popup)
    assert shown_names(popup.list.tree) == ["SMO", "SMOreg"] and editor.scheme().title == "J48"
    user.type(popup.list.search, "weka.classifiers.trees.J48 -C 0.1 -M 15")
    assert editor.text.text() == "J48 -C 0.1 -M 15"

    user.tab("Preprocess")
    user.click("Add a filter…")
    dialog = user.front
    user.type(dialog.filters.search, "weka.filters.unsupervised.attribute.ClassAssigner -C last", enter=False)
    assert "Choose the class in Preprocess" in user.text() and not dialog.accept_button.isEnabled()
    user.type(dialog.filters.search, "weka.filters.unsupervised.attribute.RandomProjection -N 2", enter=False)
    user.until(dialog.accept_button.isEnabled)
    user.click("Apply")
    assert user.window.workspace.schema().names == ("K1", "K2", "class")


def test_more_options_shape_the_report_of_a_result_that_is_there(user, tmp_path):
    user.open_sample("weather.numeric")
    user.run("Classify", "ZeroR")
    user.tab("Text report")
    user.click("More options…", user.window.classify.options)
    for name in ("Output model", "Output entropy evaluation measures", "Output predictions"):
        user.click(name)
    user.choose(user.field("Format"), "CSV")
    user.type(user.field("Attributes to list too"), "outlook", enter=False)
    user.click("Done")
    text = user.find(TextPage).editor.toPlainText()
    assert "K&B Information Score" in text and "Classifier model" not in text
    user.answer_file_dialogs(tmp_path / "answers")
    user.click("Save the list…")
    saved = (tmp_path / "answers.csv").read_text()
    assert saved.startswith("inst#,actual,predicted,error,prediction,outlook\n") and saved in text
