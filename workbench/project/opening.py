"""Jobs that bring data in, or write it out."""

from pathlib import Path

from workbench.data import Dataset, Note
from workbench.formats import ImportSettings, Opened, downloads, open_pasted, open_table, save_table
from workbench.formats.samples import open_sample
from workbench.language import tr
from workbench.models.background import open_like
from workbench.models.recipe import Prepared
from workbench.plugins import Progress, Scheme

from .document import Origin, State


def from_file(path: Path, settings: ImportSettings, progress: Progress) -> State:
    return first_state(Origin(path.name, open_table(path, settings), path=path, settings=settings))


def download(address: str, progress: Progress) -> Path:
    return downloads.download(address, progress)


def from_test_file(path: Path, training: Prepared, progress: Progress) -> State:
    """Read with what is known of the training data's columns."""
    opened = open_like(path, training.raw, training.habits.settings)
    return first_state(Origin(path.name, opened, path=path))


def from_pasted(text: str, settings: ImportSettings, progress: Progress) -> State:
    # English on purpose: the data's name is saved.
    return first_state(Origin("pasted table", open_pasted(text, settings), pasted=text, settings=settings))


def from_sample(name: str, progress: Progress) -> State:
    return first_state(Origin(name, Opened(open_sample(name)), sample=name))


def from_generator(scheme: Scheme, progress: Progress) -> State:
    opened = Opened(scheme.build().generate())
    # English on purpose: the data's name is saved.
    return first_state(Origin(f"{scheme.title} (generated)", opened, generator=scheme))


def from_table(data: Dataset) -> State:
    return first_state(Origin(data.name, Opened(data)))


def save(data: Dataset, path: Path, progress: Progress) -> tuple[Note, ...]:
    return save_table(data, path)


def first_state(origin: Origin) -> State:
    return State(
        origin,
        Prepared.of(origin.opened.data).read_with(origin.opened.settings),
        tr("Open {title}", title=origin.title),
    )
