"""The controls that say which columns make a series or a picture, and which class to show."""

from PySide6.QtWidgets import QComboBox

from workbench.analyses.explore.runs import likely_run, plain_numbers, run_between

from ..plots.groups import groups_of
from ..widgets.text import shortened
from .scene import Scene, tr


class RunChoice:
    def __init__(self, scene: Scene, key: str) -> None:
        self._schema = schema = scene.data.schema
        run, numbers = likely_run(schema) or [0], plain_numbers(schema)
        self.first = scene.attribute_box(f"{key} from", tr("From"), run[0], numbers)
        self.last = scene.attribute_box(f"{key} to", tr("To"), run[-1], numbers)
        self.groups = groups_of(scene.data, scene.usual_colour)
        classes = [(shortened(name, 40), code) for code, name in enumerate(self.groups.names)]
        options = [(tr("All classes"), None), *(classes if len(classes) > 1 else [])]
        self.only: QComboBox = scene.option_box(f"{key} class", tr("Show"), options, of_data=dict(classes))
        self.only.setMinimumContentsLength(9)

    @property
    def indices(self) -> list[int]:
        return run_between(self._schema, self.first.currentData(), self.last.currentData())
