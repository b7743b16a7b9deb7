"""From the question that a file opens with to an answer."""

import pandas as pd

from tests.best.tables import customers, written
from tests.ui.projects.acts import save
from tests.ui.test_compare import add_schemes, set_size
from tests.ui.user import cells
from ui.classify.leaderboard import Leaderboard, LiveSearch


def test_a_file_opens_on_its_table_with_the_question_and_a_sample_does_not(user, tmp_path):
    tab = user.window.preprocess
    user.open_file(written(tmp_path, customers(60)))
    assert tab.table_page.isVisible() and not tab.class_chooser.isVisible()
    assert (
        "What do you want to predict?" in user.text() and "'customerID' seems to name the rows" in user.text()
    )
    assert user.field("Outcome that matters").currentText() == "Yes"
    user.choose(user.field("Class"), "customerID")
    assert not tab.question.find_button.isEnabled() and "Choose a column of labels or numbers" in user.text()
    user.click("Undo")
    user.click("Or find groups of similar rows")
    assert user.window.cluster.isVisible() and "'Churn' is 'Yes' for" in user.text()
    user.tab("Preprocess")
    assert not tab.question.isVisible() and tab.class_chooser.isVisible()
    user.open_sample("iris")
    assert tab.attribute_page.isVisible() and not tab.question.isVisible()


def test_things_that_go_together(user, tmp_path):
    user.open_file(written(tmp_path, customers(60)[["Backup", "Security", "Contract"]]))
    user.click("Or find things that go together")
    assert user.window.associate.isVisible() and "No internet" in user.window.associate.results.current.report


def test_zeros_and_ones_are_outcomes_and_a_saved_leaderboard_gives_an_ordinary_result(user, tmp_path):
    tab = user.window.classify
    user.open_file(
        written(tmp_path, pd.DataFrame({"dose": [n % 7 + n / 99 for n in range(18)], "ill": [1, 1, 0] * 6}))
    )
    assert "'ill' has only 0 and 1" in user.text() and "coded as numbers" not in user.text()
    user.click("Find the best model")
    assert "for the whole search" in user.text() and "that are '1'" in user.text()
    board = tab.results.current.result.leaderboard
    save(user, tmp_path / "work")
    user.open_sample("iris")
    user.open_file(next(tmp_path.glob("work.*")))
    tab.page.content.open("model")
    user.wait()
    table = user.find(Leaderboard).grid.table
    assert [row[0] for row in cells(table)] == [row[0] for row in board.rows]
    user.click_item(table, board.names.index("Small tree"))
    user.click("Use this one")
    assert tab.results.current.result.scheme.title == "J48" and len(tab.results.runs) == 2
    assert "picked from several" in user.text()


def test_stop_leaves_the_leaderboard_to_pick_from(user):
    tab = user.window.classify
    user.open_sample("credit-g")
    user.tab("Classify")
    user.click("Find the best model", wait=False)
    user.until(
        lambda: (
            isinstance(tab.page.content, LiveSearch)
            and "Small tree" in str(cells(tab.page.content.board.grid.table))
        )
    )
    user.click("Stop")
    assert "The search was stopped" in user.text() and not tab.results.runs
    table = user.find(Leaderboard).grid.table
    user.click_item(table, [row[0] for row in cells(table)].index("Guessing (baseline)"))
    user.click("Use this one")
    assert "ZeroR got 70% right" in user.text()


def test_a_cell_of_an_experiment_becomes_an_ordinary_result(user):
    user.open_sample("iris")
    user.tab("Compare")
    user.window.compare.bench.add_open_data()
    user.wait()
    add_schemes(user, "ZeroR", "J48")
    set_size(user, 2, 3)
    user.click("Start")
    user.click_item(user.window.compare.content.results.content.overview.grid.table, 1, 1)
    user.click("Use this one")
    result = user.window.classify.results.current.result
    assert user.window.classify.isVisible() and (result.scheme.title, result.test.folds) == ("J48", 3)
