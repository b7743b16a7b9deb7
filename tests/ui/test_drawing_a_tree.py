"""The exercise of Weka's course: draw a tree on segment-challenge, and test it on segment-test."""

from PySide6.QtCore import Qt

import workbench as wb


def test_a_tree_is_drawn_undone_tested_and_kept(user, tmp_path):
    user.open_sample("segment-challenge")
    tab = user.tab("Classify")
    user.type(tab.editor.text, "UserClassifier")
    user.click("Draw the tree…")
    dialog, chart = user.front, user.front.plot.canvas
    user.choose(user.field("X axis"), "region-centroid-row")
    user.choose(user.field("Y axis"), "intensity-mean")

    def leaves():
        return [text for text in dialog.tree.view.node_texts if "×" not in text]

    def click_node(node):
        user.click_at(dialog.tree, dialog.tree.to_widget(dialog.tree.box(node).center()))

    user.drag(chart.viewport(), chart.place_of(5, 148), chart.place_of(130, 80))
    assert leaves()[0] == "sky" and dialog.tree.view.counts[1].sum() == 220
    assert len(dialog.plot.drawn) == 1280
    user.click("Polygon")
    for corner in [(150, 28), (255, 28), (255, 0), (150, 0), (150, 28)]:
        user.click_at(chart.viewport(), chart.place_of(*corner))
    assert leaves()[:2] == ["sky", "grass"]
    user.click("Undo")
    assert len(leaves()) == 2
    user.click("Redo")

    user.click_at(chart.viewport(), chart.place_of(100, 40))
    user.qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert dialog.isVisible() and len(leaves()) == 3
    click_node(1)
    assert len(dialog.plot.drawn) == 220
    click_node(4)
    user.click("Put a learner at this leaf")
    user.type(user.field("The leaf's learner"), "NaiveBayes")
    assert leaves() == ["sky", "grass", "NaiveBayes"]
    user.click("Done")
    assert "2 regions" in user.text(tab.editor)

    user.click("Start")
    assert "A supplied test set is the fair test." in user.text() and "expect about" not in user.text()
    scheme = tab.editor.scheme()
    user.answer_file_dialogs(path := tmp_path / "drawn.workbench")
    user.press("Ctrl+S")
    assert [result.scheme for result in wb.open_project(path).results] == [scheme]

    test = wb.SuppliedTest(wb.open_sample("segment-test"))
    result = wb.classify(wb.open_sample("segment-challenge"), tab.editor.text.text(), test)
    assert result.metrics.accuracy > 70 and result.metrics.by_class["recall"][1] == 1


def test_data_without_numbers_is_told_so(user):
    user.open_sample("weather.nominal")
    user.type(user.tab("Classify").editor.text, "UserClassifier")
    user.click("Draw the tree…")
    assert user.front is user.window and "this data has none" in user.text()
