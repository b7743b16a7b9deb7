"""The menu, the restart, and Chinese on the screen."""

from unittest.mock import Mock

from PySide6.QtCore import QByteArray
from PySide6.QtSvg import QSvgRenderer

from tests.ui.conftest import qapp, user  # noqa: F401
from ui import language_menu
from ui.projects import restart
from ui.window import MainWindow
from workbench.language.choice import chosen
from workbench.lessons.formulas import typeset


def choose(window, name):
    menu = window.menus.language
    menu.aboutToShow.emit()
    (action,) = [each for each in menu.actions() if each.text() == name]
    action.trigger()


def test_a_restart_in_another_language_keeps_unsaved_work(speak, user, pool, monkeypatch):  # noqa: F811
    user.open_sample("weather.nominal")
    user.run("Classify", "ZeroR")
    choose(user.window, "Español")
    assert chosen() == "es"
    user.click("Restart now")
    assert not user.window.isVisible()
    monkeypatch.setattr(restart, "QProcess", process := Mock())
    user.window.menus.language.restart.start_again()
    process().startDetached.assert_called_once()
    (variables,) = process().setProcessEnvironment.call_args.args
    assert not variables.contains("WORKBENCH_LANGUAGE")

    monkeypatch.setenv("WORKBENCH_RESUME", variables.value("WORKBENCH_RESUME"))
    user.window = again = MainWindow(pool)
    again.projects.recovery.offer_all(restart.copy_to_resume())
    user.wait()
    assert [run.title for run in again.classify.results.runs] == ["ZeroR"]
    assert again.projects.would_lose_work()
    again.close_anyway()
    again.deleteLater()


def test_a_language_without_a_font_is_refused_with_advice(speak, user, monkeypatch):  # noqa: F811
    monkeypatch.setattr(language_menu, "can_draw", lambda text: max(text) < "\u0250")
    choose(user.window, "zh_CN")
    assert "install Noto Sans CJK" in user.text()
    assert chosen() == ""


def test_a_formula_has_its_chinese_words_as_text(qapp):  # noqa: F811
    (drawing,) = typeset(r"$$\frac{\text{答对的 x}}{\text{全部}}$$", 20, "#111111")
    assert [each for each in drawing if not each.isascii()] == [*"答对的全部"]
    assert QSvgRenderer(QByteArray(drawing.encode())).isValid()
