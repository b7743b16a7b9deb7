"""Goes through every tab, page and main dialog, and has each looked at. In any language."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QTabWidget

from tests.assignments.course import handed_in
from tests.ui.fitting import cut_off
from tests.ui.naming import out_of_reach, unnamed
from ui.compare.page import ComparePage
from ui.plots.frame import PlotFrame
from ui.widgets import dialog
from workbench.assignments import files
from workbench.assignments.shipped import shipped_key
from workbench.formats import save_table
from workbench.formats.samples import open_sample
from workbench.language import tr
from workbench.plugins.progress import SILENT
from workbench.project.coursework.work import Answer

# Screens of 1024 by 768, and of 1280 by 800 at 150%, less a title bar and a task bar.
PROJECTOR, SMALL_LAPTOP = QSize(1024, 690), QSize(853, 455)


class Tour:
    """`faults` has what was cut at any of the `sizes`, and what the keyboard or a screen reader would miss."""

    def __init__(self, user, monkeypatch, folder, sizes=(PROJECTOR, SMALL_LAPTOP)):
        self.user, self.window, self.faults = user, user.window, {}
        self._folder, self._sizes = folder, list(sizes)
        monkeypatch.setattr(dialog, "room_on_screen", lambda _: self.window.size())
        self.window.resize(sizes[-1])

    def look(self, place):
        self.user.wait()
        # The size that the window has comes first, which saves laying it out once.
        for size in sorted(self._sizes, key=lambda size: size != self.window.size()):
            self.window.resize(size)
            self.inspect(place, self.window, size)

    def look_at_dialog(self, place, open_it):
        for size in self._sizes:
            self.window.resize(size)
            open_it()
            self.user.wait()
            front = self.user.front
            assert front is not self.window
            self.inspect(place, front, size)
            for tabs in self.user.visible(QTabWidget, front)[:1]:
                for index in range(1, tabs.count()):
                    tabs.setCurrentIndex(index)
                    self.user.wait()
                    self.inspect(f"{place} {index}", front, size)
            front.reject()
            self.user.wait()

    def inspect(self, place, window, size):
        # Each turn of Qt's lays out one level.
        for _ in range(12):
            QApplication.processEvents()
        faults = cut_off(window, size)
        if size == self._sizes[0]:
            faults += [f"{each} has no name" for each in unnamed(window)]
            faults += [f"{each} is missed by Tab, or keeps it" for each in out_of_reach(window)]
        for fault in faults:
            self.faults.setdefault(fault, f"{place} at {size.width()}")

    def turn_pages(self, place, tabs, without=()):
        for index in range(tabs.count()):
            if without and tabs.names[index] in without:
                continue
            tabs.setCurrentIndex(index)
            self.user.wait()
            if inner := self.user.visible(QTabWidget, tabs.currentWidget()):
                self.turn_pages(f"{place} {index}", inner[0])
            else:
                self.look(f"{place} {index}")

    def show(self, tab):
        self.window.show_tab(self.window.tabs.indexOf(tab))
        self.user.wait()

    def run(self, place, tab, scheme=None, without=()):
        self.show(tab)
        if scheme:
            self.user.type(tab.editor.text, scheme)
        self.user.click(tab.start_button)
        self.turn_pages(place, tab.page.content, without)

    def first_steps(self):
        window = self.window
        self.look("welcome")
        save_table(open_sample("iris").take(slice(None, None, 9)), self._folder / "flowers.csv")
        self.user.open_file(self._folder / "flowers.csv")
        self.turn_pages("preprocess", window.preprocess.pages)
        self.look_at_dialog("import", window.files.review_import)
        self.look_at_dialog("filter", window.preprocess.recipe.add_button.click)
        self.user.click(window.preprocess.question.find_button)
        self.look("best model")
        window.classify.page.content.open("model")
        self.look("leaderboard")

    def classifiers(self):
        window = self.window
        self.user.open_sample("diabetes")
        self.run("tree", window.classify, "J48")
        window.classify.page.content.open("model")
        self.look_at_dialog("figure", self.user.find(PlotFrame).save_button.click)
        self.look_at_dialog("report", lambda: self.user.press("Ctrl+E"))

    def regression(self):
        self.user.open_sample("cpu")
        self.run("regression", self.window.classify, "LinearRegression", without=("diagnose", "use"))

    def other_tabs(self):
        window = self.window
        self.user.open_sample("iris")
        self.run("cluster", window.cluster)
        self.run("select", window.select)
        self.user.open_sample("weather.nominal")
        self.run("associate", window.associate)
        self.show(window.compare)
        self.look("compare")
        page = window.compare.findChild(ComparePage)
        self.user.click(page.usual_button)
        self.user.type(page.options.runs, "2")
        self.user.click(page.start_button)
        self.turn_pages("compare", page.results.content.tabs)
        self.user.open_sample("umbrella")
        self.run("sequences", window.sequences)

    def plots(self):
        self.user.open_sample("iris")
        self.show(self.window.visualize)
        views = self.window.visualize.list
        for row in range(views.count()):
            views.setCurrentRow(row)
            self.look(f"visualize {row}")

    def lessons(self, names=("boundaries", "bayes-rule")):
        self.window.show_lessons()
        self.look("lessons")
        for name in names:
            self.window.open_lesson(name)
            self.look(name)

    def classroom(self):
        window, classroom = self.window, self.window.classroom
        classroom.open("honest-scores")
        self.look("assignment")
        self.user.open_sample("iris")
        self.look("assignment and data")
        self.show(window.classify)
        self.user.click(window.classify.start_button)
        self.look("assignment and result")

    def teaching(self):
        classroom = self.window.classroom
        self.user.open_sample("iris")
        classroom.write()
        self.user.wait()
        self.turn_pages("writing", classroom.panel.content.pages)
        key = shipped_key("groups-of-glass", SILENT)
        (folder := self._folder / "class").mkdir()
        files.KEY.write(key, self._folder / "key")
        (folder / "8").write_bytes(handed_in(key, "7", {"q5": Answer("7")}))

        def mark():
            marking = classroom.mark()
            marking.open_key(self._folder / "key")
            self.user.wait()
            self.user.answer_file_dialogs(folder)
            self.user.click(tr("Folder…"))

        self.look_at_dialog("marking", mark)


PARTS = [
    "first_steps",
    "classifiers",
    "regression",
    "other_tabs",
    "plots",
    "lessons",
    "classroom",
    "teaching",
]
