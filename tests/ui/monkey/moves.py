"""What the monkey does in one step. A move yields the milliseconds for which the window is left alone."""

import psutil
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton, QTabBar
from shiboken6 import isValid

from tests.ui.monkey.hands import Hands
from tests.ui.monkey.sandbox import AWKWARD
from ui.preprocess.filter_dialog import FilterDialog
from ui.widgets.class_chooser import ClassChooser
from ui.widgets.run_frame import RunFrame
from workbench.formats.samples import samples
from workbench.lessons.texts import course
from workbench.plugins.registry import registry


def workers():
    """This window's own, without the helper that multiprocessing keeps for the life of a process."""
    found = []
    for child in psutil.Process().children(recursive=True):
        try:
            if "spawn_main" in " ".join(child.cmdline()):
                found.append(child)
        except psutil.Error:
            continue
    return found


class Moves:
    def __init__(self, session):
        self._session, self.window, self.say = session, session.window, session.say
        self.hands = Hands(session)

    @property
    def random(self):
        return self._session.random

    def next(self):
        if self._blocker() is not None:
            weights = {self.poke: 12, self.press: 2, self.dismiss: 2, self.kill_workers: 0.1}
        elif self._dialogs():
            weights = {self.poke: 14, self.press: 2, self.dismiss: 1, self.disturb: 1}
        elif self.window.workspace.state is None:
            weights = {self.open_data: 4, self.poke: 4, self.use_menu: 1}
        else:
            weights = {self.poke: 30, self.explore: 16, self.press: 3, self.go_to_tab: 5, self.use_menu: 5}
            weights |= {self.run: 7, self.run_disturbed: 4, self.open_data: 2, self.add_filter: 3}
            weights |= {self.disturb: 2, self.open_lesson: 0.5, self.save_and_reopen: 0.5, self.resize: 0.3}
        (move,) = self.random.choices(list(weights), list(weights.values()))
        yield from move() or ()

    def poke(self):
        front = self._front()
        self._use_one(front if front is not self.window else self._page_or_window())

    def explore(self):
        """Results and views lie deep, where poking at everything would seldom get."""
        tab = self.window.tabs.currentWidget()
        part = tab.page if isinstance(tab, RunFrame) and tab.results.runs else tab
        if bars := [each for each in self.hands.controls(part) if isinstance(each, QTabBar)]:
            self.hands.use(self.random.choice(bars))
        for _ in range(3):
            yield from self._session.pause()
            if self._blocker() is None:
                self._use_one(part)

    def press(self):
        front = self._front()
        self.hands.press(front.focusWidget() or front)

    def dismiss(self):
        front = self._front()
        buttons = [b for b in self.hands.controls(front) if b.property("role") == "primary"]
        if buttons and self.random.random() < 0.7:
            self.hands.click(buttons[0])
        else:
            self.say(f"close {type(front).__name__}")
            front.close()

    def go_to_tab(self, tab=None):
        tabs = self.window.tabs
        index = self.random.randrange(tabs.count()) if tab is None else tabs.indexOf(tab)
        if self.window.can_show(index):
            self.say(f"go to {tabs.tabText(index)}")
            self.window.show_tab(index)

    def use_menu(self):
        menus = self.window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
        menus = [menu for menu in menus if menu.title()]
        self.hands.pick_from(self.random.choice([*menus, menus[0], menus[0]]))

    def open_data(self):
        way, files = self.random.random(), self.window.files
        if way < 0.5:
            name = self.random.choice(list(samples()))
            self.say(f"open sample {name}")
            files.open_sample(name)
        elif way < 0.9:
            self.say("open a file")
            files.ask_and_open()
        else:
            name = self.random.choice(list(AWKWARD))
            self.say(f"paste {name}")
            QGuiApplication.clipboard().setText(AWKWARD[name])
            files.paste()

    def open_lesson(self):
        name = self.random.choice(list(course()))
        self.say(f"open lesson {name}")
        self.window.open_lesson(name)

    def resize(self):
        size = self.random.choice([(1280, 720), (640, 400), (1900, 1000)])
        self.say(f"resize to {size}")
        self.window.resize(*size)

    def add_filter(self):
        self.go_to_tab(self.window.preprocess)
        self._click("Add a filter…")
        if isinstance(dialog := self._blocker(), FilterDialog):
            item = self.random.choice(dialog.filters.items())
            self.say(f"pick {item.text(0)}")
            dialog.filters.tree.setCurrentItem(item)
            yield 200
            yield from self._session.settle()
            if isValid(dialog) and dialog.accept_button.isEnabled() and self.random.random() < 0.6:
                self.hands.click(dialog.accept_button)

    def run(self):
        yield from self.start()
        yield from self._session.settle()

    def start(self):
        window = self.window
        tabs = [window.classify] * 3 + [window.cluster, window.associate, window.select, window.sequences]
        tab = self.random.choice([*tabs, window.compare])
        self.go_to_tab(tab)
        if tab is window.compare:
            self._click("Try the usual learners")
            yield from self._session.settle()
        elif self.random.random() < 0.7:
            plugin = self.random.choice(registry().plugins(tab.editor.last_valid.plugin.kind))
            self.hands.type(tab.editor.text, registry().short_name(plugin))
        yield 0
        self._click("Start", "Resume")

    def run_disturbed(self):
        yield from self.start()
        for _ in range(self.random.randint(1, 3)):
            if not self._session.patient:
                yield self.random.choice([0, 5, 30, 100, 400])
            if self._blocker() is None:
                self.disturb()

    def disturb(self):
        ways = [self.open_data, self.choose_class, self.choose_class, self.undo, self.undo, self.redo]
        self.random.choice([*ways, self.stop, self.stop, self.kill_workers, self.change_colours])()

    def choose_class(self):
        choosers = [each for each in self.window.findChildren(ClassChooser) if each.isVisible()]
        if not choosers:
            self.go_to_tab(self.window.preprocess)
        if (box := (choosers or [self.window.preprocess.class_chooser])[0].box).isVisible():
            self.hands.use(box)

    def undo(self):
        self.say("undo")
        self.window.menus.undo.trigger()

    def redo(self):
        self.say("redo")
        self.window.menus.redo.trigger()

    def stop(self):
        self._click("Stop")

    def change_colours(self):
        look = self.random.choice(["light", "dark"])
        self.say(f"colours {look}")
        self.window.menus.looks[look].trigger()

    def kill_workers(self):
        self.say("kill the workers")
        for worker in workers():
            try:
                worker.kill()
            except psutil.NoSuchProcess:
                continue

    def save_and_reopen(self):
        projects = self.window.projects
        self.say("save the project, and open it again")
        projects.save()
        yield from self._session.settle()
        if projects.path is not None and self._blocker() is None:
            self.window.files.open_path(projects.path)

    def close_in_mid_job(self):
        for _ in range(10):
            if (front := self._front()) is not self.window:
                front.close()
                yield 20
        if self.window.workspace.state is not None:
            yield from self.start()
        self.say("quit")
        for _ in range(300):
            if (blocker := self._blocker()) is None:
                self.window.close()
            elif not self._click("Don't save"):
                blocker.close()
            yield 100

    def _use_one(self, within):
        if controls := self.hands.controls(within):
            self.hands.use(self.random.choice(controls))

    def _click(self, *texts):
        buttons = [
            each
            for each in self.hands.controls(self._blocker() or self.window)
            if isinstance(each, QPushButton) and each.text() in texts
        ]
        if buttons:
            self.hands.click(buttons[0])
        return bool(buttons)

    def _page_or_window(self):
        return self.window.pages.currentWidget() if self.random.random() < 0.85 else self.window

    def _blocker(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget()

    def _dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def _front(self):
        return self._blocker() or [self.window, *self._dialogs()][-1]
