"""What the Classify tab makes of a scene's example."""

from workbench.analyses.classify.runner import classify
from workbench.lessons.lesson import open_example
from workbench.plugins.progress import SILENT


def explored(scene, test=None, refit="class-aware"):
    return classify(open_example(scene.example, SILENT).prepared, scene.example.scheme, test, refit)
