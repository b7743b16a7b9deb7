"""The project that is open: what it holds, which file is its own, and what in it is unsaved."""

from dataclasses import dataclass, field

from workbench.formats import ImportSettings
from workbench.language import tr

from .document import State
from .runs import Run
from .saved.on_disk import ProjectFile
from .saved.project import OPENED_MODELS, RESULTS, VIEW, Project, Tabs, are_alike


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The data with its recipe, and each tab's values, at one moment."""

    state: State | None = None
    tabs: Tabs = field(default_factory=dict)

    def is_like(self, other: "Snapshot | None") -> bool:
        return other is not None and self.state is other.state and self.has_tabs_of(other)

    def has_tabs_of(self, other: "Snapshot", besides: tuple[str, ...] = (VIEW,)) -> bool:
        blank = dict.fromkeys(besides)
        mine, theirs = ({tab: {**v, **blank} for tab, v in each.tabs.items()} for each in (self, other))
        return are_alike(mine, theirs)


class CurrentProject:
    """It is told of each change through `now`. `blank` is what a new project holds.

    A file belongs to the data that was saved in it. With other data the project has no file, so that
    saving cannot replace that data, and it has its file again if Undo brings the data back.
    """

    def __init__(self) -> None:
        self.blank = self.now = Snapshot()
        self.begin(Project())

    def begin(self, project: Project, file: ProjectFile | None = None, is_saved: bool = True) -> None:
        """`now` shows this project. One that was recovered has a file, and is not saved in it."""
        self._opened, self._at_first = project, self.now.tabs
        self._example: State | None = None
        self._copied = None if is_saved else self.now
        self.note_saved(self.now, file)
        self._saved = self.now if file and is_saved else None

    def note_saved(self, snapshot: Snapshot, file: ProjectFile | None) -> None:
        self._file, self._saved = file, snapshot
        self._data_in_file = {snapshot.state.origin.key} if snapshot.state else set()

    def note_copied(self, snapshot: Snapshot | None) -> None:
        self._copied = snapshot

    def note_read_again(self, state: State) -> None:
        """`state` is about to replace the data, and comes from the same source, so the file stays."""
        if self.file is not None and self._data_in_file:
            self._data_in_file.add(state.origin.key)

    def note_example(self, state: State) -> None:
        """Its steps are a lesson's, and no work of the user's."""
        self._example = state

    @property
    def file(self) -> ProjectFile | None:
        state, known = self.now.state, self._data_in_file
        return self._file if state is None or not known or state.origin.key in known else None

    @property
    def title(self) -> str:
        state = self.now.state
        return self.file.path.stem if self.file else state.origin.title if state else tr("untitled")

    @property
    def has_own_steps(self) -> bool:
        """Steps or import settings, which go with the data."""
        state = self.now.state
        if state is None or state is self._example:
            return False
        return bool(state.prepared.recipe.steps) or state.origin.settings != ImportSettings()

    @property
    def is_modified(self) -> bool:
        """Without a file, only opening data or models and looking at them is no change."""
        if self.file is not None:
            return not self.now.is_like(self._saved)
        safe = filter(None, (self.blank, self._saved))
        return self.has_own_steps or not any(self.now.has_tabs_of(s, (VIEW, OPENED_MODELS)) for s in safe)

    @property
    def needs_copy(self) -> bool:
        return self.is_modified and not self.now.is_like(self._copied)

    def results_on_data(self) -> list[tuple[str, Run]]:
        """Those made on the open data, each with its tab's name."""
        key = self.now.state and self.now.state.origin.key
        return [(tab, run) for tab, run in self._results() if run.origin_key == key]

    def results_on_other_files(self) -> list[tuple[str, Run]]:
        """Those that would bring an earlier table of the user's own into a project that has no file yet."""
        if self.file is not None or (state := self.now.state) is None:
            return []
        return [
            (tab, run)
            for tab, run in self._results()
            if run.origin and run.origin.is_users_own and not run.origin.has_source_of(state.origin)
        ]

    def _results(self) -> list[tuple[str, Run]]:
        runs = ((tab, run) for tab, values in self.now.tabs.items() for run in values.get(RESULTS) or ())
        return [(tab, run) for tab, run in runs if isinstance(run, Run)]

    def other_data_drops_work(self, keeps_steps: bool) -> bool:
        """Results and forms stay whatever data comes. The steps may go, and a file is left behind."""
        if self.file is not None and self._data_in_file:
            return self.is_modified
        return self.has_own_steps and not keeps_steps

    def to_save(self, tab_in_view: str) -> Project:
        return self._opened.revised(self.now.state, self.now.tabs, tab_in_view, self._at_first)
