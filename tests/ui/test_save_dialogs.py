"""No Save dialog replaces a file that the window has read, but with a whole new version of it."""

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from ui.widgets.saving import ask_save_path
from ui.widgets.supplied_test import SuppliedTestButton
from workbench import open_table

PLAIN = "x,y,kind\n" + "".join(f"{n},{n % 3}.50,{'ab'[n % 2]}\n" for n in range(20))


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "a.csv").write_text(PLAIN)
    return path


def test_data_replaces_its_file_only_while_that_holds_no_more(user, path):
    user.open_file(path)
    path.write_text(grown := PLAIN + "20,1,a\n")
    user.press("Ctrl+Shift+D")
    assert "holds more than was read" in user.window.banner.text()
    assert path.read_text() == grown
    path.write_text(PLAIN)
    user.press("Ctrl+Shift+D")
    assert path.read_text() != PLAIN and open_table(path).data.equals(user.window.workspace.state.data)


def test_a_table_replaces_neither_the_open_data_nor_the_rows_to_predict(user, path):
    (new := path.with_name("new.csv")).write_text(PLAIN)
    user.open_file(path)
    user.run("Classify", "ZeroR")
    user.tab("Use")
    user.answer_file_dialogs(new)
    user.click("Predict new rows…")
    for each in (path, new, new.with_suffix("")):
        user.answer_file_dialogs(each)
        user.click("Export…")
        assert f"{each.stem}.csv is not replaced, because it is an input" in user.text()
    assert path.read_text() == new.read_text() == PLAIN


def test_data_replaces_neither_the_test_set_nor_a_compared_file(user, path, monkeypatch):
    (other := path.with_name("other.csv")).write_text(PLAIN)
    user.open_sample("iris")
    user.tab("Classify")
    user.click("Supplied test set")
    user.answer_file_dialogs(path)
    user.find(SuppliedTestButton).menu().actions()[0].trigger()
    user.wait()
    user.tab("Compare")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(other)], ""))
    user.window.compare.content.data.files.trigger()
    user.wait()
    for each in (path, other):
        user.answer_file_dialogs(each)
        user.press("Ctrl+Shift+D")
        assert f"{each.name} is not replaced" in user.window.banner.text()
        assert each.read_text() == PLAIN


def test_a_project_that_has_become_read_only_is_not_saved_over(user, tmp_path):
    user.open_sample("iris")
    user.answer_file_dialogs(path := tmp_path / "work.workbench")
    user.press("Ctrl+S")
    before = path.read_bytes()
    path.chmod(0o444)
    user.run("Classify", "ZeroR")
    user.press("Ctrl+S")
    assert "read-only" in user.window.banner.text()
    assert path.read_bytes() == before and user.window.isWindowModified()


def test_the_name_with_its_added_ending_is_the_one_that_is_asked_about(user, tmp_path, monkeypatch):
    (path := tmp_path / "plot.png").write_bytes(b"earlier")
    asked = []
    monkeypatch.setattr(QMessageBox, "question", lambda *words: asked.append(words[2]) or words[-1])
    user.answer_file_dialogs(tmp_path / "plot")
    assert ask_save_path(user.window, "Save", "plot", {".png": "Picture"}) is None
    assert "plot.png exists" in asked.pop()
    path.chmod(0o444)
    assert ask_save_path(user.window, "Save", "plot", {".png": "Picture"}) is None
    assert "plot.png is not replaced, because it is read-only" in user.front.text() and not asked
    user.click("OK")
