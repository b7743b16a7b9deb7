"""A report is arranged, annotated and previewed, is kept in the project, and is never out of date."""

from PySide6.QtWidgets import QLabel

from tests.ui.test_report_contents import saved
from tests.ui.test_sharing import share
from tests.ui.user import cells


def click_part(user, title, tick=False):
    parts = user.field("Parts")
    user.click_item(parts, cells(parts).index([title]), tick=tick)


def test_parts_are_chosen_ordered_and_written_and_the_project_keeps_them(user, tmp_path):
    user.open_sample("weather.nominal")
    user.run("Classify", "OneR")
    user.answer_file_dialogs(tmp_path / "work")
    user.press("Ctrl+S")
    user.press("Ctrl+E")
    user.until(
        lambda: [each for each in user.visible(QLabel, user.front.preview) if not each.pixmap().isNull()]
    )
    assert not user.window.isWindowModified()
    click_part(user, "Confusion matrix", tick=True)
    click_part(user, "By class", tick=True)
    click_part(user, "The answer")
    user.click("Add text")
    user.type(user.field("Heading"), "Advice", enter=False)
    user.type(user.field("Your text"), "Play <b>more</b>.", enter=False)
    user.click("Up")
    first = saved(user, tmp_path / "first.html")
    assert "0 | Advice | Play <b>more</b>. | " in first.text and "By class | Class" in first.text
    assert "Confusion matrix" not in first.pictures and "Attributes" not in first.parts

    user.until(user.window.isWindowModified)
    user.press("Ctrl+S")
    user.press("Ctrl+N")
    user.open_file(tmp_path / "work.workbench")
    user.press("Ctrl+E")
    assert saved(user, tmp_path / "again.html").text == first.text

    # The text may be about the first result, so another one is only offered it.
    user.run("Classify", "ZeroR")
    user.press("Ctrl+E")
    assert ["Advice"] in cells(user.field("Parts"))
    assert "Advice" not in saved(user, tmp_path / "other.html").text


def test_what_ends_behind_the_dialog_is_in_the_report(user, tmp_path):
    user.open_sample("weather.nominal")
    user.run("Classify", "ZeroR")
    user.tab("Diagnose")
    user.tab("Learning curve")
    user.click("Run", wait=False)
    # No event is handled in between, so the dialog opens before the curve has come.
    user.window.menus.sharing.report.trigger()
    assert ["Learning curve"] not in cells(user.front.parts.list)
    user.wait()
    assert "Learning curve" in saved(user, tmp_path / "report.html").pictures


def test_a_short_report_takes_two_clicks(user, tmp_path):
    user.open_sample("weather.nominal")
    user.run("Associate")
    user.answer_file_dialogs(tmp_path / "rules")
    share(user, "Save a short report…")
    assert user.window.banner.text() == "Saved rules.pdf."
    assert (tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")
