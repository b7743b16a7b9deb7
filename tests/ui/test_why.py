"""Reasons, the regression table and ranges, as the window shows them."""

from tests.ui.projects.acts import crash_and_recover
from tests.ui.user import cells, headers
from ui.plots.bars import BarsPlot
from ui.widgets.table import Table


def shown_table(user):
    return user.find(Table, user.window.classify.page)


def test_why_the_regression_table_and_each_rows_reasons(user):
    user.open_sample("weather.numeric")
    user.run("Classify", "Logistic")
    user.tab("Why")
    user.wait()
    assert "no single attribute matters" in user.text() and "outlook" in str(user.find(BarsPlot).view.names)
    user.tab("Model")
    user.tab("Regression table")
    user.wait()
    assert cells(shown_table(user))[0][:2] == ["outlook: overcast", "sunny"]
    user.choose(user.field("Reference label"), "rainy")
    user.wait()
    assert cells(shown_table(user))[0][:2] == ["outlook: sunny", "rainy"]
    assert user.window.classify.results.current.result.references == (("outlook", "rainy"),)
    user.tab("Predictions")
    user.click("Main reasons")
    assert headers(shown_table(user))[-3] == "reason 1" and "points for yes" in str(cells(shown_table(user)))


def test_ranges_and_rows_from_a_file_that_outlast_a_crash(user, tmp_path):
    user.open_sample("cpu")
    user.run("Classify", "LinearRegression")
    user.tab("Use")
    user.tab("What if")
    user.wait()
    assert "90% range: " in user.text()
    user.tab("New rows")
    (tmp_path / "new.csv").write_text("MYCT,MMIN,MMAX,CACH,CHMIN,CHMAX\n29,8000,32000,32,8,32\n")
    user.answer_file_dialogs(tmp_path / "new.csv")
    user.click("Predict new rows…")
    user.choose(user.field("Range"), "80% range")
    user.click("Main reasons")
    assert headers(shown_table(user))[1:4] == ["lower 80%", "upper 80%", "reason 1"]
    before = cells(shown_table(user))
    (tmp_path / "new.csv").unlink()
    crash_and_recover(user)
    user.tab("Use")
    user.wait()
    assert cells(shown_table(user)) == before
