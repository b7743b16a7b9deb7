"""What the tests of projects do again and again."""

import shutil

from PySide6.QtWidgets import QMessageBox

from workbench.locations import user_folder
from workbench.project import editing


def save(user, path):
    user.answer_file_dialogs(path)
    user.press("Ctrl+S")


def is_marked(user):
    user.wait()
    return user.window.isWindowModified()


def add_steps(user, *schemes):
    for scheme in schemes:
        user.window.workspace.change(editing.add_step, scheme)
    user.wait()


def steps(state):
    return [(step.scheme.title, step.enabled) for step in state.prepared.recipe.steps]


def question(user):
    return user.front.text() if isinstance(user.front, QMessageBox) else ""


def crash_and_recover(user):
    """The copy is left as a kill would leave it, and all in the window is dropped."""
    projects, folder = user.window.projects, user_folder() / "recovery"
    assert is_marked(user)
    projects.autosave.due.emit()
    user.wait()
    (about,) = folder.glob("*/about.json")
    shutil.copytree(about.parent, folder / "left behind")
    for dialog in user.visible(type(user.front), user.window):
        dialog.close()
    projects.new()
    user.click("Don't save", user.front)
    assert not is_marked(user)
    projects.recovery.offer_all()
    user.click("Recover it", user.window)
