"""From a column of text to a result, by clicks."""

from PySide6.QtWidgets import QTableView

from tests.ui.user import cells


def test_a_learner_offers_to_turn_text_into_words_and_results_show_the_texts(user):
    user.open_sample("spam")
    user.tab("Classify")
    assert "cannot use the text" in user.text()
    user.click("Turn text into words")
    assert "cannot use the text" not in user.text()
    messages = user.window.workspace.state.prepared.source.column(0)
    for tab, scheme in (("Classify", "OneR"), ("Cluster", "SimpleKMeans")):
        user.run(tab, scheme)
        user.tab("Texts")
        table = user.find(QTableView)
        user.click_item(table, 0, 0)
        assert [cells(table)[0][-1]] == messages[user.window.workspace.selection.row_ids].tolist()


def test_the_page_of_a_text_attribute_has_the_offer(user):
    user.open_sample("spam")
    user.click("Turn text into words")
    assert "prize" in user.window.workspace.schema() and "the" not in user.window.workspace.schema()
