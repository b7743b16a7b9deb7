"""The main window: the tabs, with the menus and the guides that work them."""

from workbench.jobs import WorkerPool
from workbench.language import tr

from .guiding.examples import ExampleOpener
from .guiding.walk import Walk
from .menus import Menus
from .tabbed_window import TabbedWindow


class MainWindow(TabbedWindow):
    def __init__(self, pool: WorkerPool) -> None:
        super().__init__(pool)
        self.menus = Menus(self, self.start_walk)
        self.learn.example_wanted.connect(ExampleOpener(self).open)
        self.learn.walk_wanted.connect(self.start_walk)
        self.welcome.walk_wanted.connect(self.start_walk)

    def start_walk(self) -> None:
        loss = tr("The walk puts other algorithms in the form of the Classify tab.")
        self.projects.before_discarding(
            lambda: self.guide.hold(Walk(self)), self.classify.holds_own_scheme, loss
        )
