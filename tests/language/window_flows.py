"""The main flows in the real window. `test_window.py` runs these in a process that speaks the made-up language."""

import re

import pytest
from PySide6.QtWidgets import QTabWidget

from tests.assignments.course import handed_in
from tests.language.made_up import english_words, made_up
from tests.language.on_screen import texts_on_screen
from tests.ui.conftest import qapp, user  # noqa: F401
from workbench.assignments import files
from workbench.assignments.shipped import shipped_key
from workbench.formats import save_table
from workbench.formats.samples import open_sample, samples
from workbench.jobs import WorkerPool
from workbench.plugins.progress import SILENT
from workbench.plugins.registry import registry
from workbench.project.coursework.work import Answer

_SAMPLES = "iris", "weather.nominal", "umbrella", "diabetes"
# Attributes that results add. Like all names of attributes, they are saved and exported.
_MADE_ATTRIBUTES = [
    "actual",
    "predicted",
    "probability",
    "sequence",
    "step",
    "seen:",
    "filtered:",
    "smoothed:",
    "Viterbi state",
    "true state",
]
# Flags, paths, and names that are cut short.
_NOT_WORDS = r"(?<!\S)(-|\w?:?[/\\])\S+|\w*…\w+"
_ENGLISH_FIGURE = re.compile(r"(?<![\w.])\d+\.\d+(?![\w.])")
_SCHEME_PART = re.compile(r"-[A-Za-z][\w-]* [-\d.]+|'[^']*'|\"[^\"]*\"")
_OTHER_NAMES = [
    "Explorer Workbench",
    "work.workbench",
    "work",
    "week.html",
    "torn.arff",
    "iris.arff",
    "/ Language",
    "Ctrl",
    "Shift",
]


@pytest.fixture(scope="session")
def pool():
    workers = WorkerPool(spare=False)
    yield workers
    workers.close()


class Reader:
    """Works the window by the English of its labels, and notes the English that is left on the screen."""

    def __init__(self, person):
        self.user, self.seen, self.english = person, set(), {}
        schemas = [open_sample(name).schema for name in _SAMPLES]
        names = [text for schema in schemas for each in schema for text in (each.name, *each.labels)]
        names += [text for plugin in registry().plugins() for text in (plugin.name, plugin.title())]
        names = sorted({*names, *samples(), *_MADE_ATTRIBUTES, *_OTHER_NAMES}, key=len, reverse=True)
        # Only whole names pass, or "weather.nominal" would excuse "nominal".
        self._names = re.compile(rf"{_NOT_WORDS}|(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)")
        options = {plugin.weka_name(name) for plugin in registry().plugins() for name in plugin.options()}
        either = "|".join(re.escape(name.lstrip("!").replace("/", ", ")) for name in options if name)
        self._weka_names = re.compile(rf"(?:^|(?<=: )|(?<=· )|(?<=óf ))({either})(?=⟧|$)", re.MULTILINE)

    def look(self):
        for widget, text in set(texts_on_screen()) - self.seen:
            self.seen.add((widget, text))
            rest = self._names.sub(" ", self._weka_names.sub(" ", text))
            if words := english_words(rest) | set(_ENGLISH_FIGURE.findall(_SCHEME_PART.sub(" ", text))):
                self.english[f"{widget}: {text[:150]}"] = sorted(words)

    def click(self, english):
        self.user.click(made_up(english))
        self.look()

    def tab(self, english):
        shown = self.user.tab(made_up(english))
        self.look()
        return shown

    def open_sample(self, name):
        self.user.open_sample(name, afresh=False)
        self.look()

    def run(self, tab, scheme=None):
        frame = self.tab(tab)
        if scheme:
            self.user.type(frame.editor.text, scheme)
        self.click("Start")
        return frame.page.content

    def turn_pages(self, tabs):
        """Every page, and the pages inside it."""
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            self.user.wait()
            self.look()
            for inner in self.user.visible(QTabWidget, tabs.currentWidget())[:1]:
                self.turn_pages(inner)


@pytest.fixture
def reader(user):  # noqa: F811
    reader = Reader(user)
    reader.look()
    yield reader
    assert len(reader.seen) > 100
    assert not reader.english, "\n".join(f"{words} in {place}" for place, words in reader.english.items())


def test_from_a_filter_to_a_saved_project_and_a_report(reader, tmp_path):
    person, window = reader.user, reader.user.window
    reader.open_sample("iris")
    reader.turn_pages(window.preprocess.pages)
    reader.click("Add a filter…")
    person.front.filters.go_to("Normalize")
    person.until(person.front.accept_button.isEnabled)
    reader.look()
    person.click(person.front.accept_button)
    assert len(window.workspace.state.prepared.stages) == 1
    for tab in ("Classify", "Cluster", "Select attributes"):
        reader.turn_pages(reader.run(tab))

    person.answer_file_dialogs(tmp_path / "work")
    person.press("Ctrl+S")
    reader.look()
    assert (tmp_path / "work.workbench").exists()
    person.press("Ctrl+E")
    reader.click("All")
    reader.click("Add text")
    person.answer_file_dialogs(tmp_path / "week")
    reader.click("Save as HTML…")
    assert (tmp_path / "week.html").exists()
    reader.click("Close")


def test_from_the_question_to_the_best_model_and_groups(reader, tmp_path):
    save_table(open_sample("iris").take(slice(None, None, 9)), tmp_path / "iris.arff")
    reader.user.open_file(tmp_path / "iris.arff", afresh=False)
    reader.look()
    reader.click("Find the best model")
    reader.user.window.classify.page.content.open("model")
    reader.user.wait()
    reader.look()
    reader.tab("Cluster")
    reader.click("Find groups")


def test_visualize(reader):
    reader.open_sample("iris")
    views = reader.tab("Visualize").list
    for row in range(views.count()):
        reader.user.click_item(views, row)
        reader.look()
    reader.click("Save…")
    reader.click("Close")


def test_associate_compare_and_a_failure(reader, tmp_path):
    reader.open_sample("weather.nominal")
    reader.turn_pages(reader.run("Associate"))
    (tmp_path / "torn.arff").write_text("@relation iris\n@attribute class {yes\n@data\n")
    reader.user.open_file(tmp_path / "torn.arff", afresh=False)
    reader.look()
    assert "torn.arff" in reader.user.text()
    reader.tab("Compare")
    reader.click("Try the usual learners")
    reader.user.type(reader.user.field(made_up("Runs")), "2")
    reader.click("Start")
    reader.turn_pages(reader.user.visible(QTabWidget, reader.user.window.compare)[0])


def test_sequences_and_a_lesson(reader):
    reader.open_sample("umbrella")
    reader.turn_pages(reader.run("Sequences"))
    reader.tab("Learn")
    reader.user.window.open_lesson("bayes-rule")
    reader.user.wait()
    reader.look()


def test_an_assignment_is_written_done_and_marked(reader, tmp_path):
    person, classroom = reader.user, reader.user.window.classroom
    reader.open_sample("iris")
    classroom.write()
    person.wait()
    writer = classroom.panel.content
    reader.turn_pages(writer.pages)
    questions = reader.tab("Questions")
    for action in questions.adder.menu().actions():
        action.trigger()
        person.wait()
        reader.look()
    reader.click("Save for a class…")
    classroom.open("honest-scores")
    person.wait()
    reader.click("Don't save")
    person.type(person.field(made_up("Student id")), "7")
    reader.look()
    reader.click("Attach a result…")
    reader.click("Cancel")
    (tmp_path / "1").mkdir()
    dialog = classroom.mark()
    key = shipped_key("groups-of-glass", SILENT)
    files.KEY.write(key, (folder := tmp_path / "1") / "7")
    (folder / "8").write_bytes(handed_in(key, "7", {"q5": Answer("7")}))
    (folder / "9").write_text("9")
    dialog.open_key(folder / "7")
    person.answer_file_dialogs(folder)
    person.wait()
    reader.click("Folder…")
    reader.turn_pages(dialog.page.content)
    dialog.close()


def test_more_options_and_drawing_a_tree(reader):
    person = reader.user
    reader.open_sample("iris")
    tab = person.window.classify
    person.window.tabs.setCurrentWidget(tab)
    person.type(tab.editor.text, "UserClassifier")
    for opener in ("More options…", "Draw the tree…"):
        reader.click(opener)
        reader.look()
        reader.click("Done")
