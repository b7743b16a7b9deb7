"""From one's own spreadsheet to the best model, its reasons, scored new rows and a short report."""

import re

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.best.tables import customers, written
from tests.ui.user import cells, headers
from ui.widgets.table import Table


class Clicks(QObject):
    """Counts every press of the mouse anywhere, once however many widgets it passes through."""

    count, _is_down = 0, False

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.MouseButtonPress:
            self.count, self._is_down = self.count + (not self._is_down), True
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._is_down = False
        return False


def test_the_churn_job_takes_ten_clicks_at_most(user, tmp_path):
    new_rows, report = customers(20, seed=1).drop(columns="Churn"), tmp_path / "churn.pdf"
    clicks, files = Clicks(), []

    def click_and_choose(text, path):
        files.append(path)
        user.answer_file_dialogs(path)
        user.click(text)

    QApplication.instance().installEventFilter(clicks)
    try:
        click_and_choose("Open a file…", written(tmp_path, customers(98)))
        user.click("Find the best model")
        assert "for the whole search" in user.text() and "learned something real" in user.text()
        user.click("See why")
        assert re.search(r"most likely where .*'Monthly'", user.text())
        click_and_choose("Score new rows…", written(tmp_path, new_rows, "new.csv"))
        table = user.find(Table)
        column = next(n for n, name in enumerate(headers(table)) if name.startswith("predicted"))
        answers = new_rows.assign(answer=[row[column] for row in cells(table)])
        assert set(answers.answer[answers.Contract == "Yearly"]) == {"No"} and "Yes" in set(answers.answer)
        user.tab("Summary")
        click_and_choose("Save a short report…", report)
    finally:
        QApplication.instance().removeEventFilter(clicks)
    assert 1 <= len(re.findall(rb"/Type /Page\b", report.read_bytes())) <= 2
    # The system's file dialogs are answered for the user, and count as a click each.
    assert clicks.count >= len(files) and clicks.count + len(files) <= 10
