"""Someone who works a lesson."""

from tests.ui.user import User
from ui.networks.editor import NetworkEditor


class Learner(User):
    @property
    def experiment(self):
        return self.window.learn.page.content.experiment

    def open(self, name, **settings):
        self.window.open_lesson(name)
        self.experiment.set_up(settings)
        self.wait()
        return self.experiment

    def chart(self):
        """The one that takes gestures. Its axes find their size as they are drawn, which moves every point."""
        (chart,) = [pane.picture.canvas for pane in self.experiment.stage.panes if pane.touchable]
        place = None
        while place != (place := chart.box.sceneBoundingRect()):
            self.experiment.repaint()
            self.wait()
        return chart

    def touch(self, x, y):
        chart = self.chart()
        self.click_at(chart.viewport(), chart.place_of(x, y))

    def stroke(self, start, end):
        chart = self.chart()
        self.drag(chart.viewport(), chart.place_of(*start), chart.place_of(*end))

    def open_editor(self):
        """What the network editor shows of the lesson: its evidence and probabilities."""
        self.click("Open in the editor")
        editor = self.find(NetworkEditor, self.window)
        shown = editor.viewer.canvas.evidence, editor.viewer.canvas.probabilities
        editor.close()
        return shown
